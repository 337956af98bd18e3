"""What a review opens on: why the game was won, and one thing for each person to try."""

from pig.app.drawing import Drawing, Node, el, person
from pig.app.pictures import seat_face
from pig.app.reasons import three_steps
from pig.game.characters import HUMAN
from pig.screens.review.state import Analysis
from pig.strategy.habits import Doubt, Habit, habit
from pig.strategy.odds import NEAR_TIE
from pig.strategy.steps import has_steps
from pig.text.language import cached_words
from pig.text.messages import _, fill, ngettext, sentences
from pig.text.words import name_at, names_of, side_by_side

_CLEARLY = 0.1  # of a win


@cached_words()
def summary(analysis: Analysis, game_id: str | None) -> Drawing:
    """`game_id` is None for a game that is not stored here, whose mistakes cannot be retried."""
    setup = analysis.final.setup
    people = [seat for seat, kind in enumerate(setup.types) if kind == HUMAN]
    rows = [_row(analysis, seat, game_id) for seat in people if advice(analysis, seat)]
    return {"#verdict": {"text": verdict(analysis)}, "#advice-for": {"children": rows}}


def verdict(analysis: Analysis) -> str:
    """Say what settled the game. Choices are compared only with a computer's."""
    found, final = analysis.review, analysis.final
    if found is None:
        return _("How the race went")
    winner, loser = final.result.order
    _start, luck, choices = found.balance(winner)
    both_chose = all(account.decisions for account in found.accounts)
    if set(final.setup.types) == {HUMAN} or not both_chose:
        return _("Choices settled it.") if choices > luck else _("The dice settled it.")
    if choices > luck:
        sentence = _("Choices settled it: {winner} chose better than {loser}.")
    elif choices >= _CLEARLY:
        sentence = _("The dice did most of it, and {winner}’s better choices helped.")
    elif choices <= -_CLEARLY:
        sentence = _("The dice settled it: {winner} won even though {loser} chose better.")
    else:
        sentence = _("The dice settled it: {winner} had better luck than {loser}.")
    names = names_of(final.setup)
    return fill(sentence, winner=names[winner], loser=names[loser])


def advice(analysis: Analysis, seat: int) -> str:
    """Name a habit, or else the costliest choice. A player who never had a choice gets nothing."""
    doubts = analysis.doubts[seat]
    if found := _habit_of(analysis, seat):
        if found.holds_early:
            return ngettext(
                "You held too early once.", "You held too early {count} times.", found.times
            )
        return ngettext(
            "You rolled on too long once.", "You rolled on too long {count} times.", found.times
        )
    if doubts and doubts[0].cost >= NEAR_TIE:
        return _one_choice(doubts[0], is_exact=analysis.review is not None)
    if not any(state.has_choice and state.mover == seat for state in analysis.states):
        return ""
    if analysis.rough:
        return _("Truffle would have played much as you did.")
    return (
        _("Only close calls went wrong. Well played!") if doubts else _("No mistakes. Well played!")
    )


def _habit_of(analysis: Analysis, seat: int) -> Habit | None:
    return habit(analysis.doubts[seat]) if has_steps(analysis.final.setup.rules) else None


def _one_choice(doubt: Doubt, is_exact: bool) -> str:
    state = doubt.state
    blanks = {"total": state.turn_total, "score": state.scores[state.mover]}
    if doubt.held:
        what = _("With a score of {score}, you held at {total}.", **blanks)
        better = _("Rolling was better.") if is_exact else _("Truffle would have rolled.")
    else:
        what = _("With a score of {score}, you rolled at {total}.", **blanks)
        better = _("Holding was better.") if is_exact else _("Truffle would have held.")
    return sentences(what, better)


def _row(analysis: Analysis, seat: int, game_id: str | None) -> Node:
    setup, found, retry = analysis.final.setup, _habit_of(analysis, seat), None
    if game_id and analysis.review and analysis.review.accounts[seat].mistakes:
        label = side_by_side(_("Retry"), names_of(setup)[seat])
        retry = el("a.button", _("Retry"), href=f"#practice/{game_id}/{seat}", aria_label=label)
    return el(
        f"li.seat-{seat}",
        seat_face(setup.characters, seat),
        el("p", el("b", person(name_at(setup, seat))), " ", advice(analysis, seat)),
        retry,
        three_steps(setup.goal, found.step) if found else None,
    )
