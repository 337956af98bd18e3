"""Three steps for classic Pig that a player can remember, and that come close to perfect play.

1. Hold at 20.
2. Once anyone's banked score is within 30 of the goal, roll for the win.
3. Until then, hold at 25 when behind.
"""

from typing import Literal

from pig.game.rules import RULES, RuleSet
from pig.game.turns import State
from pig.strategy.bots import break_even, leading_rival
from pig.strategy.odds import Odds
from pig.strategy.plans import hold_at, turn_for

Step = Literal[1, 2, 3]
USUAL_HOLD = 20
NEAR_THE_GOAL = 30
HOLD_WHEN_BEHIND = 25
_SAFE_COST = 0.01  # of a win


def has_steps(rules: RuleSet) -> bool:
    return rules.key == "classic"


def step_for(mine: int, theirs: int, goal: int) -> Step:
    if goal - max(mine, theirs) <= NEAR_THE_GOAL:
        return 2
    return 3 if mine < theirs else 1


def point_by_steps(mine: int, theirs: int, goal: int) -> int:
    """Return the turn total at which the steps hold, which may be all that is left."""
    points = {1: USUAL_HOLD, 2: goal - mine, 3: HOLD_WHEN_BEHIND}
    return points[step_for(mine, theirs, goal)]


def holds_by_steps(mine: int, theirs: int, total: int, goal: int) -> bool:
    return total >= point_by_steps(mine, theirs, goal)


def step_at(state: State) -> Step:
    """Find the step that decides this choice. With little at risk, the first is all it takes."""
    step = step_for(state.scores[state.mover], leading_rival(state), state.setup.goal)
    return 1 if step == 3 and state.turn_total < USUAL_HOLD else step


def usual_point(state: State) -> int:
    """Return where the steps hold, or in another rule set, where a roll stops paying."""
    mine, setup = state.scores[state.mover], state.setup
    if has_steps(setup.rules):
        return point_by_steps(mine, leading_rival(state), setup.goal)
    return min(break_even(setup.rules, mine), setup.goal - mine)


def steps_hold(state: State) -> bool:
    return state.turn_total >= usual_point(state)


def steps_are_safe(mine: int, theirs: int, total: int, odds: Odds) -> bool:
    """Say whether following the steps for the rest of this turn costs under one game in 100."""
    point = point_by_steps(mine, theirs, odds.goal)
    turn = turn_for(hold_at(max(0, point - total)), RULES[odds.rules].chances)
    ends = zip(turn.totals, turn.chances, strict=True)
    by_steps = sum(chance * odds.hold(mine, theirs, total + more) for more, chance in ends)
    by_steps += turn.bust * (1 - odds.opening(theirs, mine))
    return odds.win(mine, theirs, total) - by_steps < _SAFE_COST
