"""Solved odds, shared by the board, the review and the Lab."""

from typing import TypeVar

from pig.jobs import Job
from pig.strategy.odds import Odds, solving

T = TypeVar("T")
Key = tuple[int, str]  # the goal, and the rule set's key
_KEPT = 3


class OddsCache:
    """A solve goes on only while someone pulls at it."""

    def __init__(self) -> None:
        self._solved: dict[Key, Odds] = {}
        self._begun: dict[Key, Job[Odds]] = {}

    def known(self, goal: int, rules: str) -> Odds | None:
        return self._solved.get((goal, rules))

    def solve(self, goal: int, rules: str) -> Job[Odds]:
        """Callers that want the same odds share one solve, and a dropped one is resumed."""
        key = goal, rules
        while key not in self._solved:
            job = self._begun.get(key) or _keep(self._begun, key, solving(goal, rules))
            try:
                yield next(job)
            except StopIteration as end:
                del self._begun[key]
                _keep(self._solved, key, end.value)
        return self._solved[key]


def _keep(cache: dict[Key, T], key: Key, value: T) -> T:
    cache[key] = value
    if len(cache) > _KEPT:
        del cache[next(iter(cache))]
    return value
