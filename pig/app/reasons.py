"""The reason for a move, in words that carry over to the next game."""

from pig.game.turns import State
from pig.game.wording import N_
from pig.strategy.reasons import reason_to
from pig.text.messages import _

_LESSONS = {
    "little-to-lose": N_("Roll: with only {points} at risk, a roll gains on average."),
    "last-chance": N_("Roll: a rival needs only {points}, so this may be your last turn."),
    "behind": N_("Roll: holding leaves you {points} behind. When behind, risk more."),
    "nearly-there": N_("Roll: {points} more wins now. Near the goal, go for it."),
    "one-more": N_("Roll: a bigger bank now can save you a whole turn."),
    "much-to-lose": N_("Hold: with {points} at risk, a roll no longer gains on average."),
    "ahead": N_("Hold: that leaves you {points} ahead. When ahead, risk less."),
    "closer": N_("Hold: the last {points} are safer to get in another turn."),
}


def why(hold: bool, state: State) -> str:
    lesson, points = reason_to(hold, state)
    return _(_LESSONS[lesson], points=points)
