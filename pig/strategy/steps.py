"""Three steps for classic Pig that a player can remember, and that come close to perfect play.

1. Hold at 20.
2. Once anyone's banked score is within 30 of the goal, roll for the win.
3. Until then, hold at 25 when behind.

Other rule sets have one step: hold at the break-even number.
"""

from typing import Literal

from pig.game.rules import RuleSet
from pig.game.turns import State
from pig.strategy.bots import break_even, leading_rival

Step = Literal[1, 2, 3]
USUAL_HOLD = 20
NEAR_THE_GOAL = 30
HOLD_WHEN_BEHIND = 25


def has_steps(rules: RuleSet) -> bool:
    return rules.key == "classic"


def step_for(mine: int, theirs: int, goal: int) -> Step:
    if goal - max(mine, theirs) <= NEAR_THE_GOAL:
        return 2
    return 3 if mine < theirs else 1


def holds_by_steps(mine: int, theirs: int, total: int, goal: int) -> bool:
    step = step_for(mine, theirs, goal)
    return step != 2 and total >= (HOLD_WHEN_BEHIND if step == 3 else USUAL_HOLD)


def step_at(state: State) -> Step:
    """The step that decides this choice. With little at risk, the first is all that it takes."""
    mine, goal = state.scores[state.mover], state.setup.goal
    step = step_for(mine, leading_rival(state), goal) if has_steps(state.setup.rules) else 1
    return 1 if step == 3 and state.turn_total < USUAL_HOLD else step


def steps_hold(state: State) -> bool:
    """What the steps say at a choice, in any game."""
    mine, setup = state.scores[state.mover], state.setup
    if has_steps(setup.rules):
        return holds_by_steps(mine, leading_rival(state), state.turn_total, setup.goal)
    return state.turn_total >= break_even(setup.rules, mine)
