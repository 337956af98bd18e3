"""The Lab's strategies, each spelled out as a plan for every pair of scores."""

import re
from functools import lru_cache
from typing import NamedTuple

from pig.game.rules import Chances, RuleSet
from pig.jobs import Job, stage
from pig.strategy.odds import Odds, Plan, best_plan, solving

HOLD_POINTS = range(1, 201)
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


def check_strategy(name: object, goal: int, rules: RuleSet) -> None:
    if name == "keep-pace":
        if (rules.key, goal) != ("classic", 100):
            raise ValueError("The keep-pace strategy is only for classic rules to 100.")
    elif name != "optimal":
        found = re.fullmatch("hold-at-([0-9]{1,3})", name) if isinstance(name, str) else None
        if not found or int(found[1]) not in HOLD_POINTS:
            raise ValueError(
                f"Unknown strategy {name!r:.40}. Choose optimal, keep-pace, "
                f"or hold-at-N with N from {HOLD_POINTS[0]} to {HOLD_POINTS[-1]}."
            )


def plan_pair(
    first: str, second: str, goal: int, rules: RuleSet, odds: Odds | None = None
) -> Job[tuple[Plans, Plans]]:
    """The plans of two checked strategies. Solves the game if it must and `odds` is not given."""
    if odds is None and "optimal" in (first, second):
        odds = yield from stage(solving(goal, rules.key), 0, 0.6)
    a = yield from stage(plans_for(first, goal, odds), 0.6, 0.8)
    b = a if first == second else (yield from stage(plans_for(second, goal, odds), 0.8, 1))
    return a, b


def plans_for(name: str, goal: int, odds: Odds | None) -> Job[Plans]:
    plans: Plans = [[] for _ in range(goal)]
    shared: dict[Plan, Plan] = {}  # most positions play alike
    for theirs in range(goal):
        for mine in reversed(range(goal)):
            if name == "optimal" and odds:
                plan = best_plan(odds, mine, theirs)
            else:
                plan = hold_at(min(goal - mine, _target(name, mine, theirs)))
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


def _target(name: str, mine: int, theirs: int) -> int:
    if name != "keep-pace":
        return int(name.removeprefix("hold-at-"))
    # Neller and Presser's "keep pace and end race", with halves rounded up.
    return 100 if max(mine, theirs) >= 71 else 21 + (theirs - mine + 4) // 8
