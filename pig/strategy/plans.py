"""The Lab's strategies, each spelled out as a plan for every pair of scores."""

from functools import lru_cache
from typing import NamedTuple

from pig.game.rules import Chances, RuleSet
from pig.jobs import Job, stage
from pig.strategy.odds import Odds, Plan, best_plan, solving
from pig.strategy.strategies import KEEP_PACE, OPTIMAL, Strategy

Plans = list[list[Plan]]  # plans[mine][theirs]


class Turn(NamedTuple):
    """How a turn played to a plan ends."""

    totals: tuple[int, ...]
    chances: tuple[float, ...]  # of banking each total
    bust: float
    wipe: float

    @property
    def average(self) -> float:
        return sum(total * chance for total, chance in zip(self.totals, self.chances, strict=True))


def plan_pair(
    first: Strategy, second: Strategy, goal: int, rules: RuleSet, odds: Odds | None = None
) -> Job[tuple[Plans, Plans]]:
    """The plans of two strategies. Solves the game if it must and `odds` is not given."""
    if odds is None and OPTIMAL in (first, second):
        odds = yield from stage(solving(goal, rules.key), 0, 0.6)
    a = yield from stage(plans_for(first, goal, odds), 0.6, 0.8)
    b = a if first == second else (yield from stage(plans_for(second, goal, odds), 0.8, 1))
    return a, b


def plans_for(strategy: Strategy, goal: int, odds: Odds | None) -> Job[Plans]:
    plans: Plans = [[] for _ in range(goal)]
    shared: dict[Plan, Plan] = {}  # most positions play alike
    for theirs in range(goal):
        for mine in reversed(range(goal)):
            if strategy == OPTIMAL and odds:
                plan = best_plan(odds, mine, theirs)
            else:
                plan = hold_at(min(goal - mine, _target(strategy, mine, theirs)))
            plans[mine].append(shared.setdefault(plan, plan))
            if mine % 20 == 0:
                yield theirs / goal
    return plans


def hold_at(total: int) -> Plan:
    return bytes(total)


@lru_cache(maxsize=4096)
def turn_for(plan: Plan, chances: Chances) -> Turn:
    gains = [(points, chance) for points, chance in enumerate(chances.gains) if chance]
    reached = [1.0] + [0.0] * (len(plan) + len(chances.gains))
    banked: dict[int, float] = {}
    rolls = 0.0
    for total, here in enumerate(reached):
        if not here:
            continue
        if total >= len(plan) or plan[total]:
            banked[total] = here
        else:
            rolls += here
            for points, chance in gains:
                reached[total + points] += here * chance
    return Turn(tuple(banked), tuple(banked.values()), rolls * chances.bust, rolls * chances.wipe)


def _target(strategy: Strategy, mine: int, theirs: int) -> int:
    if strategy != KEEP_PACE:
        return strategy.point
    # Neller and Presser's "keep pace and end race", with halves rounded up.
    return 100 if max(mine, theirs) >= 71 else 21 + (theirs - mine + 4) // 8
