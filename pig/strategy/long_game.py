"""Where to hold in a game too long to solve, when a roll can wipe out the whole score.

The rivals are left out, and the aim is to reach the goal in the fewest turns on average.
"""

from functools import lru_cache
from math import isclose

from pig.game.rules import Chances
from pig.strategy.plans import hold_at, turn_for


@lru_cache(maxsize=2)
def hold_points(goal: int, chances: Chances, highest: int) -> list[int]:
    """List the total to hold at, by banked score: up to `highest`, or else all that is left."""
    guess, turns = -1.0, 0.0
    while not isclose(guess, turns, rel_tol=0.01):
        guess = turns
        points, turns = _plan(goal, chances, highest, after_a_wipe=guess)
    return points


def _plan(
    goal: int, chances: Chances, highest: int, after_a_wipe: float
) -> tuple[list[int], float]:
    """Choose the points, given a guess at the turns in a game. Return the true average too."""
    scores = goal + highest + len(chances.gains)
    points, turns_left, wiped = [0] * goal, [0.0] * scores, [0.0] * scores
    turns = [turn_for(hold_at(point), chances) for point in range(1, highest + 1)]
    for banked in reversed(range(goal)):
        left = goal - banked
        choices = dict(enumerate(turns[:left], start=1))
        if left <= 3 * highest:  # any further, and rolling for the win is hopeless
            choices[left] = turn_for(hold_at(left), chances)
        averages = {
            point: (1 + turn.after_banking(banked, turns_left) + turn.wipe * after_a_wipe)
            / (1 - turn.bust)
            for point, turn in choices.items()
        }
        best = points[banked] = min(averages, key=averages.__getitem__)
        turn, turns_left[banked] = choices[best], averages[best]
        wiped[banked] = (turn.after_banking(banked, wiped) + turn.wipe) / (1 - turn.bust)
    return points, (turns_left[0] - wiped[0] * after_a_wipe) / (1 - wiped[0])
