"""Solved odds, shared by the board, the review and the Lab."""

from collections.abc import Callable
from typing import TypeVar

from pig.common.jobs import Job
from pig.game.rules import RULES
from pig.strategy.odds import USUAL_GOAL, Odds, solving
from pig.strategy.tables import table_file, unpack_table

T = TypeVar("T")
Key = tuple[int, str]  # the goal, and the rule set's key
# Asks for a file. The function is called with its content, if that ever comes.
FetchTable = Callable[[str, Callable[[bytes], None]], None]
_CACHE_SIZE = 3


class OddsCache:
    """Keeps solved odds. It starts no timers: a solve advances only while a caller runs its job."""

    def __init__(self, fetch_table: FetchTable) -> None:
        self._fetch_table = fetch_table
        self._solved: dict[Key, Odds] = {}
        self._begun: dict[Key, Job[Odds]] = {}

    def known(self, goal: int, rules: str) -> Odds | None:
        return self._solved.get((goal, rules))

    def solve(self, goal: int, rules: str) -> Job[Odds]:
        """Work out the odds. Callers that want the same ones share a solve, even a dropped one."""
        key = goal, rules
        while key not in self._solved:
            job = self._begun.get(key) or self._begin(key)
            try:
                yield next(job)
            except StopIteration as end:
                self._finish(key, end.value)
        return self._solved[key]

    def _begin(self, key: Key) -> Job[Odds]:
        """Start a solve, and fetch any shipped table too. Whichever is ready first is used."""
        goal, rules = key
        if goal == USUAL_GOAL:
            self._fetch_table(
                table_file(rules), lambda data: self._finish(key, unpack_table(RULES[rules], data))
            )
        return _add(self._begun, key, solving(goal, rules))

    def _finish(self, key: Key, odds: Odds) -> None:
        self._begun.pop(key, None)
        _add(self._solved, key, odds)


def _add(cache: dict[Key, T], key: Key, value: T) -> T:
    cache[key] = value
    if len(cache) > _CACHE_SIZE:
        del cache[next(iter(cache))]
    return value
