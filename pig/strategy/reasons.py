"""Why a move is right, as one of a few lessons that carry over to the next game."""

from typing import Literal, NamedTuple

from pig.game.turns import State
from pig.strategy.bots import break_even, leading_rival

_WITHIN_A_TURN = 30  # points


class Reason(NamedTuple):
    lesson: Literal[
        "little-to-lose", "last-chance", "nearly-there", "behind", "one-more",
        "much-to-lose", "ahead", "closer",
    ]  # fmt: skip
    points: int  # the figure on the board that shows it


def reason_to(hold: bool, state: State) -> Reason:
    """Each lesson is given only where the board bears it out."""
    total, goal, rival = state.turn_total, state.setup.goal, leading_rival(state)
    banked = state.scores[state.mover]
    reached, pays = banked + total, total < break_even(state.setup.rules, banked)
    if hold:
        if not pays:
            return Reason("much-to-lose", total)
        return (
            Reason("ahead", reached - rival)
            if reached > rival
            else Reason("closer", goal - reached)
        )
    if pays:
        return Reason("little-to-lose", total)
    if goal - rival <= min(_WITHIN_A_TURN, goal // 2):
        return Reason("last-chance", goal - rival)
    if reached < rival:
        return Reason("behind", rival - reached)
    if goal - reached <= _WITHIN_A_TURN:
        return Reason("nearly-there", goal - reached)
    return Reason("one-more", total)
