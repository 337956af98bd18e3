"""The reason for a move, and the step to remember it by, in words."""

from pig.common.wording import N_
from pig.game.rules import RuleSet
from pig.game.turns import State
from pig.strategy.bots import break_even, leading_rival
from pig.strategy.odds import Odds
from pig.strategy.reasons import reason_at
from pig.strategy.steps import (
    HOLD_WHEN_BEHIND,
    NEAR_THE_GOAL,
    USUAL_HOLD,
    Step,
    has_steps,
    step_for,
    steps_hold,
)
from pig.text.messages import _, sentences

_CAUSES = {
    "usual": N_("Here it is best to hold at {point}."),
    "near-usual": N_("Here it is best to hold at {point}, close to the usual {usual}."),
    "behind": N_("Here it is best to hold at {point}, not {usual}, because you are behind."),
    "ahead": N_("Here it is best to hold at {point}, not {usual}, because you are ahead."),
    "even-turns": N_(
        "Here it is best to hold at {point}, not {usual}: that splits your last {left} well."
    ),
    "rival-near": N_("Here it is best to roll for the win: your rival needs only {left}."),
    "nearly-there": N_("Here it is best to roll for the win: you need only {left} more."),
    "one-more": N_("Holding at {point} was best, but now a little more can save a whole turn."),
    "finish-now": N_("Holding at {point} was best, but now roll for the win: only {left} to go."),
}


def why(state: State, odds: Odds) -> str:
    cause, point, usual, left = reason_at(state, odds)
    return _(_CAUSES[cause], point=point, usual=usual, left=left)


def to_remember(state: State, odds: Odds, hold: bool) -> str:
    """Name the step that gives the right move here, or else say that this is a fine point.

    A step whose number is not the one in `why` says so, or the two would seem to disagree.
    """
    rules = state.setup.rules
    if not has_steps(rules):
        even = break_even(rules, state.scores[state.mover])
        usual = _("A roll stops paying, on average, at {point}.", point=even)
        return usual if steps_hold(state) == hold else _fine_point(even)
    if steps_hold(state) == hold:
        goal = state.setup.goal
        step = step_for(state.scores[state.mover], leading_rival(state), goal)
        words, point = step_in_words(step, goal), reason_at(state, odds).point
        is_exact = point == {1: USUAL_HOLD, 2: None, 3: HOLD_WHEN_BEHIND}[step]
        return words if is_exact else sentences(_("The simple way works too."), words)
    if hold:
        return _("A fine point: the three steps would roll.")
    return _("A fine point: the three steps would hold.")


def step_in_words(step: Step, goal: int) -> str:
    if step == 1:
        return _("Step 1: hold at {point}.", point=USUAL_HOLD)
    if step == 3:
        return _("Step 3: when behind, hold at {point}.", point=HOLD_WHEN_BEHIND)
    if goal > NEAR_THE_GOAL:
        return _("Step 2: once anyone has {score}, roll for the win.", score=goal - NEAR_THE_GOAL)
    return _("Step 2: this near the goal, roll for the win.")


def try_holding(rules: RuleSet) -> str:
    if rules.chances.wipe:
        return _("Try holding at {point}, and sooner as your score grows.", point=break_even(rules))
    return _("Try holding at {point}.", point=break_even(rules))


def _fine_point(even: int) -> str:
    return _("A fine point: on average, a roll stops paying at {point}.", point=even)
