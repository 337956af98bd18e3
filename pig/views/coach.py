"""The coach's advice. Percentages appear only where they are exact."""

from typing import NamedTuple

from pig.game.turns import State
from pig.play.session import Session
from pig.strategy.bots import break_even, leading_rival, waits_for_odds
from pig.strategy.odds import NEAR_TIE, Odds, is_exact
from pig.strategy.review import position, win_chance
from pig.text.messages import _
from pig.text.words import names_of, percent, percents
from pig.views import seats
from pig.views.nodes import Drawing, progress

_STRIKING_DISTANCE = 20


class Advice(NamedTuple):
    sentence: str
    note: str = ""
    chances: tuple[str, ...] = ()  # per seat
    after_roll: str = ""
    after_hold: str = ""


def coach(session: Session, state: State) -> Drawing:
    shown = _advice_now(session, state)
    chances = shown.chances or ("",) * len(state.scores)
    return {
        "#coach": {"aria-pressed": session.preferences.coach},
        "#advice": {"hidden": not shown.sentence},
        "#advice-text": {"text": shown.sentence},
        "#advice-note": {"text": shown.note},
        "#advice-progress": progress(session.analyst.runner.progress),
        "#roll small": {"text": shown.after_roll and f" {_to_win(shown.after_roll)}"},
        "#hold small": {"text": shown.after_hold and f" {_to_win(shown.after_hold)}"},
        **{
            f"{seats.selector(seat)} .chance": {"text": chance and _to_win(chance)}
            for seat, chance in enumerate(chances)
        },
    }


def advice(state: State, odds: Odds | None) -> Advice:
    """`odds` is None for a game that has no exact ones."""
    if odds is None:
        sentence = _no_choice(state) or _rule_of_thumb(state)
        return Advice(sentence, _("A rule of thumb: this game has no exact odds."))

    note = _("Chances assume best play from here.")
    chances = tuple(percent(win_chance(state, seat, odds)) for seat in (0, 1))
    if sentence := _no_choice(state):
        return Advice(sentence, note, chances)
    roll, hold = odds.roll(*position(state)), odds.hold(*position(state))
    close = abs(roll - hold) < NEAR_TIE
    if close and roll >= hold:
        sentence = _("It is close, but rolling has the edge.")
    elif close:
        sentence = _("It is close, but holding has the edge.")
    elif roll > hold:
        sentence = _("Roll: the points to be won are worth the risk.")
    else:
        sentence = _("Hold: {total} is too much to risk here.", total=state.turn_total)
    return Advice(sentence, note, chances, *percents(roll, hold))


def _advice_now(session: Session, state: State) -> Advice:
    odds, on, exact = session.analyst.odds, session.preferences.coach, is_exact(state.setup)
    if not state.over and odds is None and ((on and exact) or waits_for_odds(state)):
        return Advice(_("Working out the odds…"))
    return advice(state, odds if exact else None) if on and not state.over else Advice("")


def _to_win(chance: str) -> str:
    return _("{chance} to win", chance=chance)


def _no_choice(state: State) -> str:
    if state.contenders:
        return _("The roll-off is pure luck.")
    if state.computer_to_move:
        return _("Watch how {name} plays.", name=names_of(state.setup.names)[state.mover])
    if not state.can_roll:
        return _("Hold, and the game is yours.")
    return "" if state.can_hold else _("Roll: there is nothing to hold yet.")


def _rule_of_thumb(state: State) -> str:
    setup, banked, rival = state.setup, state.scores[state.mover], leading_rival(state)
    if setup.goal - rival <= _STRIKING_DISTANCE and not setup.rules.chances.wipe:
        return _("Roll: a rival is close to the goal, so go for it now.")
    enough = break_even(setup.rules, banked)
    if state.turn_total < enough:
        return _("Roll: it usually pays until you have about {total}.", total=enough)
    return _("Hold: past about {total}, rolling rarely pays.", total=enough)
