"""The coach's advice. Percentages appear only where they are exact."""

from typing import NamedTuple

from pig.game.turns import State
from pig.play.table import computer_to_move
from pig.strategy.bots import break_even, leading_rival
from pig.strategy.odds import NEAR_TIE, Odds
from pig.strategy.review import position, win_chance
from pig.text.words import names_of, percent, percents

_STRIKING_DISTANCE = 20


class Advice(NamedTuple):
    sentence: str
    note: str = ""
    chances: tuple[str, ...] = ()  # per seat
    after_roll: str = ""
    after_hold: str = ""


def advice(state: State, odds: Odds | None) -> Advice:
    """`odds` is None for a game that has no exact ones."""
    if odds is None:
        sentence = _no_choice(state) or _rule_of_thumb(state)
        return Advice(sentence, "A rule of thumb: this game has no exact odds.")

    note = "Chances assume best play from here."
    chances = tuple(percent(win_chance(state, seat, odds)) for seat in (0, 1))
    if sentence := _no_choice(state):
        return Advice(sentence, note, chances)
    roll, hold = odds.roll(*position(state)), odds.hold(*position(state))
    if abs(roll - hold) < NEAR_TIE:
        sentence = f"It is close, but {'rolling' if roll >= hold else 'holding'} has the edge."
    elif roll > hold:
        sentence = "Roll: the points to be won are worth the risk."
    else:
        sentence = f"Hold: {state.turn_total} is too much to risk here."
    return Advice(sentence, note, chances, *percents(roll, hold))


def _no_choice(state: State) -> str:
    if state.contenders:
        return "The roll-off is pure luck."
    if computer_to_move(state):
        return f"Watch how {names_of(state.setup.names)[state.mover]} plays."
    if not state.can_roll:
        return "Hold, and the game is yours."
    return "" if state.can_hold else "Roll: there is nothing to hold yet."


def _rule_of_thumb(state: State) -> str:
    setup, banked, rival = state.setup, state.scores[state.mover], leading_rival(state)
    if setup.goal - rival <= _STRIKING_DISTANCE and not setup.rules.chances.wipe:
        return "Roll: a rival is close to the goal, so go for it now."
    enough = break_even(setup.rules, banked)
    if state.turn_total < enough:
        return f"Roll: it usually pays until you have about {enough}."
    return f"Hold: past about {enough}, rolling rarely pays."
