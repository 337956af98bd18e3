"""A rule's marks: its rung on a ladder, its map, and where it loses most."""

from typing import NamedTuple

from pig.game.rules import RULES
from pig.jobs import Job, stage
from pig.screens.lab.policy import Policy
from pig.strategy.bots import STRATEGIES
from pig.strategy.costs import CostlyChoice, costliest
from pig.strategy.match import match_plans
from pig.strategy.odds import USUAL_GOAL, Odds
from pig.strategy.plans import Plans, plans_for
from pig.strategy.strategies import KEEP_PACE, OPTIMAL, Strategy

_CHOICES_SHOWN = 5


class Comparisons(NamedTuple):
    """The same for every rule, so they are worked out once for a goal and a rule set."""

    perfect: Policy
    ladder: dict[Strategy, float]  # win chances against perfect play, taking turns to start


class Marks(NamedTuple):
    comparisons: Comparisons
    policy: Policy
    against_perfect: float
    costliest: list[CostlyChoice]


def comparisons_for(odds: Odds, perfect: Plans | None) -> Job[Comparisons]:
    perfect = perfect or (yield from stage(plans_for(OPTIMAL, odds.goal, odds), 0, 0.2))
    rungs = [strategy for strategy in STRATEGIES.values() if strategy.point]
    rungs += [KEEP_PACE] if (odds.rules, odds.goal) == ("classic", USUAL_GOAL) else []
    ladder = {OPTIMAL: 0.5}
    for done, strategy in enumerate(rungs):
        start, end = 0.2 + done * 0.2, 0.4 + done * 0.2
        plans = yield from stage(plans_for(strategy, odds.goal, None), start, start)
        match = match_plans(plans, perfect, RULES[odds.rules].chances)
        ladder[strategy] = (yield from stage(match, start, end)).overall
    return Comparisons(Policy(odds, perfect), ladder)


def mark(plans: Plans, comparisons: Comparisons, against_perfect: float | None) -> Job[Marks]:
    odds, perfect = comparisons.perfect.odds, comparisons.perfect.plans
    chances = RULES[odds.rules].chances
    if against_perfect is None:
        against_perfect = (yield from stage(match_plans(plans, perfect, chances), 0, 0.4)).overall
    found = yield from stage(costliest(plans, perfect, odds, chances, _CHOICES_SHOWN), 0.4, 1)
    return Marks(comparisons, Policy(odds, plans), against_perfect, found)
