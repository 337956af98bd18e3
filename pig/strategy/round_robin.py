"""Exact matches between many strategies. Those that play alike share their results."""

from collections.abc import Iterable

from pig.common.jobs import Job
from pig.game.rules import Chances
from pig.strategy.match import match_plans
from pig.strategy.odds import Plan
from pig.strategy.plans import Plans

_TIE = 1e-9


class RoundRobin:
    def __init__(self, chances: Chances) -> None:
        self.plans: list[Plans] = []  # by player
        self._chances = chances
        self._players: dict[tuple[tuple[Plan, ...], ...], int] = {}
        self._results: dict[tuple[int, int], float] = {}

    def enter(self, plans: Plans) -> int:
        """Add a player, and return their number. Those who play alike share one."""
        player = self._players.setdefault(tuple(map(tuple, plans)), len(self.plans))
        if player == len(self.plans):
            self.plans.append(plans)
            self._results[player, player] = 0.5
        return player

    def play(self, a: int, b: int) -> Job[float]:
        if (a, b) not in self._results:
            odds = yield from match_plans(self.plans[a], self.plans[b], self._chances)
            self._results[a, b], self._results[b, a] = odds.overall, 1 - odds.overall
        return self._results[a, b]


def rank_of(score: float, scores: Iterable[float]) -> int:
    return 1 + sum(other > score + _TIE for other in scores)
