"""Advice: the better move, one total to aim for, and a picture of the two chances."""

from pig.app.drawing import Node, el
from pig.game.turns import State
from pig.strategy.bots import lean_to_hold
from pig.strategy.odds import Odds
from pig.text.messages import _, ngettext, sentences
from pig.text.numbers import percents


def best_move(state: State, odds: Odds) -> str:
    if lean_to_hold(state, odds) > 0:
        return _("Hold now.")
    return sentences(_("Roll."), what_to_aim_for(state, odds))


def what_to_aim_for(state: State, odds: Odds) -> str:
    """Name the next turn total at which holding is better."""
    to_win = state.setup.goal - state.scores[state.mover]
    for total in range(state.turn_total + 1, to_win):
        if lean_to_hold(state._replace(turn_total=total), odds) > 0:
            return _("Aim for a turn total of {point}.", point=total)
    return _("Keep going until you can win.")


def wrong_choices(holds: int, rolls: int) -> str:
    """Count the wrong choices in each direction."""
    held = ngettext("You held too early once.", "You held too early {count} times.", holds)
    rolled = ngettext(
        "You kept rolling too long once.", "You kept rolling too long {count} times.", rolls
    )
    return sentences(held if holds else "", rolled if rolls else "")


def two_chances(roll: float, hold: float) -> Node:
    """Draw the chance of winning after each move as a bar. The better one is marked."""
    moves = zip((_("Roll"), _("Hold")), (roll, hold), percents(roll, hold), strict=True)
    bars = (
        el(
            "div.better" if chance == max(roll, hold) else "div",
            el("dt", move),
            el("dd.bar", el("i", **{"--share": f"{chance:.3f}"}), aria_hidden="true"),
            el("dd", _("{chance} to win", chance=shown)),
        )
        for move, chance, shown in moves
    )
    return el("dl.two-chances", *bars)
