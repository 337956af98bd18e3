"""The times in records, in milliseconds since 1970, from clocks that can be wrong either way."""

TIMES = range(2**47)  # some four thousand years
_LAST_CLOCK = 2**46  # so that there is always a later time to give out
_CENTURY = 100 * 365 * 86_400_000


def stamp(clock: int, after: int = -1) -> int:
    """Return the clock's time, or just after `after` if the clock has been set back since then."""
    now = min(max(clock, 0), _LAST_CLOCK)
    return after + 1 if now <= after and is_believable(after, clock) else now


def is_believable(time: int, clock: int = _LAST_CLOCK) -> bool:
    """Say whether a time could be real. One over a century ahead comes from a broken clock."""
    return time < min(max(clock, 0), _LAST_CLOCK) + _CENTURY
