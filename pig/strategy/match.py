"""The exact chance that one fixed strategy beats another."""

from operator import mul
from typing import NamedTuple

from pig.game.rules import Chances
from pig.game.setup import check_rules
from pig.jobs import Job, stage
from pig.strategy.equations import Vector, crossing, fixed_point
from pig.strategy.given import to_strategy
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
    """The plans of two strategies as a program gives them."""
    goal = check_number("goal", goal, EXACT_GOALS)
    chosen = check_rules(rules)
    pair = to_strategy(first), to_strategy(second)
    for strategy in pair:
        strategy.check_fit(goal, chosen)
    return plan_pair(*pair, goal, chosen)


def match(first: object, second: object, goal: int, rules: str) -> Job[MatchOdds]:
    a, b = yield from stage(checked_plans(first, second, goal, rules), 0, 0.5)
    return (yield from stage(match_plans(a, b, check_rules(rules).chances), 0.5, 1))


def match_plans(a: Plans, b: Plans, chances: Chances) -> Job[MatchOdds]:
    goal = len(a)
    turns_a, turns_b = (yield from turns_of(a, chances)), (yield from turns_of(b, chances))

    def sweep(wiped: Vector) -> Job[tuple[Vector, MatchOdds]]:
        """`wiped` guesses the win chance after a wipe: A's against each score, then B's."""
        # after_a[j][i]: A's chance once A has banked i against j. Past the goal it is a win.
        after_a, after_b = ([[1.0] * (goal + len(chances.gains)) for _ in a] for _ in "ab")
        for i in reversed(range(goal)):
            for j in reversed(range(goal)):
                x, y = crossing(
                    *_line(turns_a[i][j], i, after_a[j], wiped[j]),
                    *_line(turns_b[j][i], j, after_b[i], wiped[goal + i]),
                )
                after_a[j][i], after_b[i][j] = 1 - y, 1 - x
                if j % 10 == 0:
                    yield 1 - i / goal
        return [row[0] for row in after_a + after_b], MatchOdds(1 - after_b[0][0], after_a[0][0])

    guess = [0.5] * (2 * goal)
    if chances.wipe:
        return (yield from fixed_point(sweep, guess))
    return (yield from sweep(guess))[1]


def _line(turn: Turn, banked: int, after: Vector, wiped: float) -> tuple[float, float]:
    """The mover's win chance without a bust, and the chance of a bust."""
    first = banked + turn.totals[0]
    won: float = sum(map(mul, turn.in_a_row, after[first : first + len(turn.in_a_row)]))
    if banked == 0:  # with nothing to lose a wipe is a bust, and needs no guess
        return won, turn.bust + turn.wipe
    return won + turn.wipe * wiped, turn.bust
