"""A rule's marks: its rung on a ladder, its map, and where it loses most."""

from typing import NamedTuple

from pig.common.jobs import Job, stage
from pig.game.rules import RULES, RuleSet
from pig.screens.lab.policy import Policy
from pig.strategy.bots import STRATEGIES
from pig.strategy.costs import Weakness, weaknesses
from pig.strategy.match import match_plans
from pig.strategy.odds import USUAL_GOAL, Odds
from pig.strategy.plans import Plans, plan_pair, plans_for
from pig.strategy.strategies import KEEP_PACE, MY_RULE, OPTIMAL, Strategy, StrategyError

_MOST_ADVICE = 4
_WORTH_FIXING = 0.0005  # less would show as nothing
_FAR_BETTER = 0.1


class Comparisons(NamedTuple):
    """The same for every rule, so they are worked out once for a goal and a rule set."""

    perfect: Policy
    ladder: dict[Strategy, float]  # win chances against perfect play, taking turns to start


class Marks(NamedTuple):
    comparisons: Comparisons
    policy: Policy
    against_perfect: float
    weaknesses: list[Weakness]
    opposite: float | None  # see `better_opposite`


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


def mark(
    strategy: Strategy, plans: Plans, comparisons: Comparisons, against_perfect: float | None
) -> Job[Marks]:
    odds, perfect = comparisons.perfect.odds, comparisons.perfect.plans
    rules = RULES[odds.rules]
    if against_perfect is None:
        against_perfect = (
            yield from stage(match_plans(plans, perfect, rules.chances), 0, 0.3)
        ).overall
    found = yield from stage(weaknesses(plans, perfect, odds, rules.chances), 0.3, 0.8)
    opposite = yield from stage(better_opposite(strategy, against_perfect, perfect, rules), 0.8, 1)
    worth_fixing = [weakness for weakness in found if weakness.cost >= _WORTH_FIXING]
    return Marks(
        comparisons, Policy(odds, plans), against_perfect, worth_fixing[:_MOST_ADVICE], opposite
    )


def better_opposite(
    strategy: Strategy, chance: float, perfect: Plans, rules: RuleSet
) -> Job[float | None]:
    """The chance against perfect play with True and False swapped, if that is far better."""
    rule = strategy.rule
    if rule is None or chance + _FAR_BETTER > 0.5:
        return None
    swapped = MY_RULE._replace(rule=lambda *position: not rule(*position))
    try:
        plans, _same = yield from stage(plan_pair(swapped, swapped, len(perfect), rules), 0, 0.5)
    except StrategyError:  # it reaches positions that the rule itself never meets
        return None
    theirs = (yield from stage(match_plans(plans, perfect, rules.chances), 0.5, 1)).overall
    return theirs if theirs >= chance + _FAR_BETTER else None
