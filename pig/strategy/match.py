"""The exact chance that one fixed strategy beats another."""

from typing import NamedTuple

from pig.common.jobs import Job, stage
from pig.game.rules import Chances
from pig.game.setup import check_rules
from pig.strategy.equations import Vector, crossing, fixed_point
from pig.strategy.given import check_given, to_strategy
from pig.strategy.odds import EXACT_GOALS, check_number
from pig.strategy.plans import Plans, Turn, plan_pair, turns_of


class MatchOdds(NamedTuple):
    """The first strategy's win chance."""

    starting: float
    following: float

    @property
    def overall(self) -> float:
        """When they take turns to start."""
        return (self.starting + self.following) / 2


def checked_plans(first: object, second: object, goal: int, rules: str) -> Job[tuple[Plans, Plans]]:
    """Return the plans of two strategies as a program gives them."""
    goal = check_number("goal", goal, EXACT_GOALS)
    chosen = check_rules(rules)
    pair = to_strategy(first), to_strategy(second)
    for strategy in pair:
        strategy.check_fit(goal, chosen)
    return plan_pair(*pair, goal, chosen)


def match(first: object, second: object, goal: int, rules: str) -> Job[MatchOdds]:
    a, b = yield from stage(checked_plans(first, second, goal, rules), 0, 0.5)
    chances = check_rules(rules).chances
    check_given(first, a, chances)
    check_given(second, b, chances)
    return (yield from stage(match_plans(a, b, chances), 0.5, 1))


def match_plans(a: Plans, b: Plans, chances: Chances) -> Job[MatchOdds]:
    goal = len(a)
    turns_a, turns_b = (yield from _turns(a, chances)), (yield from _turns(b, chances))

    def sweep(wiped: Vector) -> Job[tuple[Vector, MatchOdds]]:
        """Solve once. `wiped` guesses the win chance after a wipe: A's by score, then B's."""
        # after_a[j][i]: A's chance once A has banked i against j. Past the goal it is a win.
        after_a, after_b = ([[1.0] * (goal + len(chances.gains)) for _ in a] for _ in "ab")
        for i in reversed(range(goal)):
            for j in reversed(range(goal)):
                ours, theirs = turns_a[i][j], turns_b[j][i]
                x, y = crossing(
                    ours.after_banking(i, after_a[j]) + ours.wipe * wiped[j],
                    ours.bust,
                    theirs.after_banking(j, after_b[i]) + theirs.wipe * wiped[goal + i],
                    theirs.bust,
                )
                after_a[j][i], after_b[i][j] = 1 - y, 1 - x
            yield 1 - i / goal
        return [row[0] for row in after_a + after_b], MatchOdds(1 - after_b[0][0], after_a[0][0])

    guess = [0.5] * (2 * goal)
    if chances.wipe:
        return (yield from fixed_point(sweep, guess))
    return (yield from sweep(guess))[1]


def _turns(plans: Plans, chances: Chances) -> Job[list[list[Turn]]]:
    """Work out how each planned turn ends. With nothing banked, a wipe is only a bust."""
    at_zero, *others = yield from turns_of(plans, chances)
    return [[turn._replace(bust=turn.bust + turn.wipe, wipe=0) for turn in at_zero], *others]
