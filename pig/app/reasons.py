"""Advice in words: the move to make, the reason for it, and the three steps."""

from pig.app.drawing import Node, el
from pig.common.wording import N_
from pig.game.turns import State
from pig.strategy.bots import lean_to_hold
from pig.strategy.odds import Odds
from pig.strategy.reasons import best_point, cause_at
from pig.strategy.steps import HOLD_WHEN_BEHIND, NEAR_THE_GOAL, USUAL_HOLD, Step
from pig.text.messages import _
from pig.text.numbers import whole

_CAUSES = {
    "behind": N_("You are behind, so it pays to risk more."),
    "within-reach": N_("The goal is within reach."),
    "saves-a-turn": N_("A little more can save you a whole turn."),
    "ahead": N_("You are ahead, so it pays to play safe."),
    "too-far": N_("The goal is too far for one turn."),
}


def best_move(state: State, odds: Odds) -> str:
    """Give the action, and at most one number."""
    point = best_point(state, odds)
    if lean_to_hold(state, odds) > 0:
        return _("Hold. {point} is enough here.", point=point)
    if state.scores[state.mover] + point < state.setup.goal:
        return _("Roll. Keep going to {point}.", point=point)
    return _("Roll. Keep going for the win.")


def why(state: State, odds: Odds) -> str:
    """Give a reason, but only where the best move is far from the steps."""
    cause = cause_at(state, odds)
    return _(_CAUSES[cause]) if cause else ""


def steps_in_words(goal: int) -> dict[Step, str]:
    if goal > NEAR_THE_GOAL:
        near = _("Anyone on {score}? Roll for the win.", score=goal - NEAR_THE_GOAL)
    else:
        near = _("Short game? Roll for the win.")
    return {
        1: _("Hold at {point}.", point=USUAL_HOLD),
        2: near,
        3: _("Behind? Hold at {point}.", point=HOLD_WHEN_BEHIND),
    }


def three_steps(goal: int, missed: Step | None) -> Node:
    """Draw all three, since one alone can do harm, and mark the one that was missed."""
    items = []
    for step, words in steps_in_words(goal).items():
        marked = el("mark", el("span.unseen", _("Missed:"), " "), words)
        items.append(el("li", el("b", whole(step)), " ", marked if step == missed else words))
    return el("ol.three-steps", *items, aria_label=_("The three steps"))
