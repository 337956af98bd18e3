"""The coach's advice. Percentages appear only where they are exact."""

from typing import NamedTuple

from pig.app.drawing import Drawing, progress
from pig.game.turns import State
from pig.screens.board import seats
from pig.screens.board.state import Board
from pig.strategy.bots import waits_for_odds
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
        "#coach": {"aria-pressed": board.has_coach, "hidden": board.far is not None},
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
    """Advise the mover. Without exact odds it says what Truffle would do, with no figures."""
    from pig.app.advice import best_move  # so that the page starts without it

    exact = is_exact(state.setup)
    chances = tuple(percent(win_chance(state, seat, odds)) for seat in (0, 1)) if exact else ()
    if no_choice := _no_choice(state):
        note = (
            _("These chances are for players who make no mistakes.") if exact else _no_exact_odds()
        )
        return Advice(no_choice, note, chances)

    if not exact:
        return Advice(best_move(state, odds), _no_exact_odds())
    after_roll, after_hold = percents(odds.roll(*position(state)), odds.hold(*position(state)))
    if after_roll == after_hold:
        return Advice(
            _("Rolling and holding are equally good."), "", chances, after_roll, after_hold
        )
    return Advice(best_move(state, odds), "", chances, after_roll, after_hold)


def _no_exact_odds() -> str:
    return _("This game has no exact odds.")


def _advice_now(board: Board, state: State) -> Advice:
    odds, on = board.odds, board.has_coach and not state.over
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
    return "" if state.can_hold else _("Roll. You have no points to bank yet.")
