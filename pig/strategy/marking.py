"""A rule's mark: its exact chance against perfect play, taking turns to start."""

from typing import NamedTuple

from pig.common.jobs import Job, stage
from pig.game.rules import RULES
from pig.strategy.match import match_plans
from pig.strategy.odds import Odds
from pig.strategy.plans import Plans, plan_pair, plans_for
from pig.strategy.strategies import MY_RULE, OPTIMAL, Rule, Strategy, StrategyError

_VERY_LOW = 0.25


class Mark(NamedTuple):
    chance: float
    plans: Plans
    swapped: float | None  # the chance with True and False swapped, if only that is not very low


class Marker:
    """Marks rules for one goal and rule set."""

    def __init__(self, odds: Odds, perfect: Plans) -> None:
        self.odds = odds
        self.perfect = perfect
        self.known = {OPTIMAL: 0.5}  # the named strategies that have been marked
        self._rules = RULES[odds.rules]

    def mark(self, text: str, needs_our_names: bool = False) -> Job[Mark]:
        """Mark a rule. Raises a `StrategyError` that names the line at fault."""
        from pig.strategy.rule.running import rule_strategy  # only once there is a rule

        yield 0
        strategy = rule_strategy(text, needs_our_names)
        assert strategy.rule
        plans = yield from stage(self._plans_of(strategy), 0, 0.6)
        chance = yield from stage(self._against_perfect(plans), 0.6, 1)
        swapped = yield from stage(self._swapped(strategy.rule, chance), 1, 1)
        return Mark(chance, plans, swapped)

    def mark_named(self, strategy: Strategy) -> Job[None]:
        """Add one of the named strategies to `known`."""
        if strategy not in self.known:
            plans = yield from stage(self._plans_of(strategy), 0, 0)
            self.known[strategy] = yield from self._against_perfect(plans)

    def _plans_of(self, strategy: Strategy) -> Job[Plans]:
        return (yield from plan_pair(strategy, strategy, self.odds.goal, self._rules))[0]

    def _against_perfect(self, plans: Plans) -> Job[float]:
        return (yield from match_plans(plans, self.perfect, self._rules.chances)).overall

    def _swapped(self, rule: Rule, chance: float) -> Job[float | None]:
        """Mark the opposite of a rule whose own mark is very low."""

        def opposite(mine: int, theirs: int, total: int) -> bool | None:
            answer = rule(mine, theirs, total)
            return None if answer is None else not answer

        if chance >= _VERY_LOW:
            return None
        try:
            plans = yield from self._plans_of(MY_RULE._replace(rule=opposite))
        except StrategyError:
            return None  # it fails at a position that the rule itself never meets
        swapped = yield from self._against_perfect(plans)
        return swapped if swapped > _VERY_LOW else None


def marker_for(solving: Job[Odds], earlier: Marker | None) -> Job[Marker]:
    """Make a marker, unless the earlier one is for the same game."""
    odds = yield from stage(solving, 0, 0.7)
    if earlier and (earlier.odds.goal, earlier.odds.rules) == (odds.goal, odds.rules):
        return earlier
    return Marker(odds, (yield from stage(plans_for(OPTIMAL, odds.goal, odds), 0.7, 1)))
