"""Numbers and dates, as the player's language writes them."""

from pig.text import language
from pig.text.language import NumberStyle, cached_words

_ALWAYS_GROUPED = 10_000


def number(value: float, places: int = 0) -> str:
    return _written(round(value, places), NumberStyle(places))


def whole(value: int) -> str:
    """Write a score or a goal. 1000 gets no separator."""
    return _written(value, NumberStyle(grouped=value >= _ALWAYS_GROUPED))


def short(value: float) -> str:
    """Write a number with up to two decimal places, and no more than it needs."""
    return number(value, _places_in(value))


def signed(points: int) -> str:
    return _written(points, NumberStyle(signed=points != 0, grouped=False))


def signed_percent(change: float) -> str:
    shown = round(change, 2)
    return _written(shown, NumberStyle(percent=True, signed=shown != 0))


def percent(chance: float, places: int = 0) -> str:
    """Write a chance as a percentage. Only what is impossible or certain is 0% or 100%."""
    step, style = 10.0**-places, NumberStyle(places, percent=True)
    shown = round(chance * 100, places)
    if chance > 0 and shown < step:
        return "<" + _written(step / 100, style)
    if chance < 1 and shown > 100 - step / 2:
        return ">" + _written(1 - step / 100, style)
    return _written(shown / 100, style)


def short_percent(chance: float) -> str:
    return _written(chance, NumberStyle(_places_in(chance * 100), percent=True))


def percents(a: float, b: float) -> tuple[str, str]:
    """Write two chances, with a decimal place if that is needed to tell them apart."""
    places = int(percent(a) == percent(b))
    return percent(a, places), percent(b, places)


@cached_words(1000)
def date(ms: int) -> str:
    return language.formats.date(ms)


def weekday(day: str) -> str:
    """Return the short name of the day of the week, for a date such as 2026-12-25."""
    return language.formats.weekday(day)


@cached_words(2000)  # asking the browser costs a move more than looking it up
def _written(value: float, style: NumberStyle) -> str:
    return language.formats.number(value or 0, style).replace("-", "−")  # never −0


def _places_in(value: float) -> int:
    return next(places for places in range(3) if round(value, places) == round(value, 2))
