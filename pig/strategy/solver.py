"""Solve two-player Pig: the win chance at the start of every turn, when both play perfectly."""

from collections.abc import Sequence
from math import inf
from operator import itemgetter, mul

from pig.common.jobs import Job
from pig.game.rules import Chances
from pig.strategy.equations import Vector, crossing, fixed_point

WinChances = list[Vector]  # table[mine][theirs]
_TIE = 1e-14  # rounding must not flip a decision back and forth


class Ladder:
    """Every turn against one opponent's score, as a ladder of points to climb to the goal.

    A rung is banked score plus turn total. All that the banked score changes is `fall`: the chance
    of rolling badly on one roll and still winning. While the decisions stay the same, a rung's
    value is a straight line in `fall`. So each rung keeps its line, and the range of `fall` in
    which it and all above it decide rightly; a new `fall` reworks only the rungs it puts wrong.

    A line is stored as the complex number intercept + slope * 1j, so that one sum carries both.
    """

    def __init__(self, chances: Chances, replies: Sequence[float]) -> None:
        """Set up a ladder. `replies[rung]` is the opponent's win chance after a hold there."""
        goal = len(replies)
        gains = [points for points, chance in enumerate(chances.gains) if chance]
        self.holds = bytearray(goal)
        self._replies = replies
        self._weights = [complex(chances.gains[points]) for points in gains] + [0j]
        self._landings = itemgetter(*gains, 0)  # the 0 keeps the result a tuple
        self._reach = len(chances.gains)
        self._lines = [1 + 0j] * (goal + self._reach)
        self._ranges = [(-inf, inf)] * (goal + 1)
        self._lowest = goal  # rungs below this were not worked out from those now above them

    def fit(self, banked: int, fall: float) -> bool:
        """Decide every rung above `banked` for this `fall`. Returns whether any needed work."""
        ranges, lines, replies, holds = self._ranges, self._lines, self._replies, self.holds
        weights, landings, reach = self._weights, self._landings, self._reach
        top = max(banked + 1, self._lowest)
        low, high = ranges[top]
        while not low <= fall <= high:
            top += 1
            low, high = ranges[top]
        if top == banked + 1:
            return False
        self._lowest = banked + 1
        for rung in range(top - 1, banked, -1):
            line = sum(map(mul, weights, landings(lines[rung : rung + reach])), 1j)
            held = 1 - replies[rung]
            even = (held - line.real) / line.imag  # the fall at which roll and hold are equal
            if fall >= even:
                lines[rung], holds[rung] = line, False
                if even > low:
                    low = even - _TIE
            else:
                lines[rung], holds[rung] = held + 0j, True
                if even < high:
                    high = even + _TIE
            ranges[rung] = low, high
        return True

    def roll(self, rung: int) -> complex:
        """Return the line for rolling from a rung, once those above it are fitted."""
        landings = self._landings(self._lines[rung : rung + self._reach])
        line: complex = sum(map(mul, self._weights, landings), 1j)
        return line


def solve_table(goal: int, chances: Chances) -> Job[WinChances]:
    if not chances.wipe:
        return (yield from _sweep(goal, chances, [0.0] * goal))

    # A wipe leads back to scores that the sweep has yet to reach, so they are guessed and refined.
    def refine(after_wipe: Vector) -> Job[tuple[Vector, WinChances]]:
        table = yield from _sweep(goal, chances, after_wipe)
        return [1 - row[0] for row in table], table

    return (yield from fixed_point(refine, [0.5 * (1 - j / goal) for j in range(goal)]))


def _sweep(goal: int, chances: Chances, after_wipe: Vector) -> Job[WinChances]:
    """Work down from the high scores, solving each position together with its mirror image."""
    table = [[0.0] * goal for _ in range(goal)]
    ladders = [Ladder(chances, row) for row in table]
    wiped = [chances.wipe * chance for chance in after_wipe]
    falls = [chances.bust] * goal  # the latest against each score: a close guess for the next
    steps = [0.0] * goal
    bust = chances.bust
    for i in reversed(range(goal)):
        progress = ((goal - i) / goal) ** 2
        for j in reversed(range(i, goal)):
            mine, theirs = ladders[j], ladders[i]
            mine.fit(i, falls[j] + steps[j])
            if i != j:
                theirs.fit(j, falls[i] + steps[i])
            while True:
                a, b = mine.roll(i), theirs.roll(j)
                x, y = crossing(
                    a.real + a.imag * wiped[j],
                    a.imag * bust,
                    b.real + b.imag * wiped[i],
                    b.imag * bust,
                )
                my_fall, their_fall = wiped[j] + bust * (1 - y), wiped[i] + bust * (1 - x)
                # One side replies in full before the other changes, which cannot cycle.
                if not (mine.fit(i, my_fall) or theirs.fit(j, their_fall)):
                    break
            table[i][j], table[j][i] = x, y
            steps[j], steps[i] = my_fall - falls[j], their_fall - falls[i]
            falls[j], falls[i] = my_fall, their_fall
            yield progress
    return table
