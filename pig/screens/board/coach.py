"""The coach's advice. Percentages appear only where they are exact."""

from typing import NamedTuple

from pig.app.drawing import Drawing, progress
from pig.app.reasons import why
from pig.game.turns import State
from pig.screens.board import seats
from pig.screens.board.state import Board
from pig.strategy.bots import lean_to_hold, waits_for_odds
from pig.strategy.odds import Odds, is_exact
from pig.strategy.review import position, win_chance
from pig.text.messages import _
from pig.text.numbers import percent, percents
from pig.text.words import names_of


class Advice(NamedTuple):
    sentence: str
    note: str = ""
    chances: tuple[str, ...] = ()  # per seat
    after_roll: str = ""
    after_hold: str = ""


def coach(board: Board, state: State) -> Drawing:
    shown = _advice_now(board, state)
    chances = shown.chances or ("",) * len(state.scores)
    return {
        "#coach": {"aria-pressed": board.session.preferences.coach},
        "#advice": {"hidden": not shown.sentence},
        "#advice-text": {"text": shown.sentence},
        "#advice-note": {"text": shown.note},
        "#advice-progress": progress(board.solver.progress),
        "#roll small": {"text": shown.after_roll and f" {_to_win(shown.after_roll)}"},
        "#hold small": {"text": shown.after_hold and f" {_to_win(shown.after_hold)}"},
        **{
            f"{seats.selector(seat)} .chance": {"text": chance and _to_win(chance)}
            for seat, chance in enumerate(chances)
        },
    }


def advice(state: State, odds: Odds) -> Advice:
    """Where `odds` are not exact for this game, it follows the expert's rule, with no figures."""
    no_choice = _no_choice(state)
    if not is_exact(state.setup):
        sentence = no_choice or why(lean_to_hold(state, odds) > 0, state)
        return Advice(sentence, _("A rule of thumb: this game has no exact odds."))

    note = _("Chances assume best play from here.")
    chances = tuple(percent(win_chance(state, seat, odds)) for seat in (0, 1))
    if no_choice:
        return Advice(no_choice, note, chances)
    roll, hold = odds.roll(*position(state)), odds.hold(*position(state))
    after_roll, after_hold = percents(roll, hold)
    if after_roll == after_hold:
        sentence = _("It is a toss-up: rolling and holding are as good as each other.")
    else:
        sentence = why(hold > roll, state)
    return Advice(sentence, note, chances, after_roll, after_hold)


def _advice_now(board: Board, state: State) -> Advice:
    odds, on = board.odds, board.session.preferences.coach and not state.over
    if odds is None:
        return Advice(_("Working out the odds…") if on or waits_for_odds(state) else "")
    return advice(state, odds) if on else Advice("")


def _to_win(chance: str) -> str:
    return _("{chance} to win", chance=chance)


def _no_choice(state: State) -> str:
    if state.contenders:
        return _("The roll-off is pure luck.")
    if state.computer_to_move:
        return _("Watch how {name} plays.", name=names_of(state.setup)[state.mover])
    if not state.can_roll:
        return _("Hold, and the game is yours.")
    return "" if state.can_hold else _("Roll: there is nothing to hold yet.")
