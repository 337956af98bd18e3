"""What a review opens on: why the game was won, and one thing for each person to try."""

from pig.app.drawing import Drawing, Node, el, person
from pig.app.pictures import seat_face
from pig.app.reasons import try_holding
from pig.common.wording import N_
from pig.game.characters import HUMAN
from pig.game.setup import Setup
from pig.screens.review.state import Analysis
from pig.strategy.habits import Doubt, Habit, habit, worth_telling
from pig.strategy.odds import NEAR_TIE
from pig.strategy.review import Review
from pig.strategy.rough_review import RoughReview
from pig.strategy.steps import HOLD_WHEN_BEHIND, NEAR_THE_GOAL
from pig.text.language import cached_words
from pig.text.messages import _, ngettext, sentences
from pig.text.words import name_at, names_of, side_by_side

_CHOICES = N_("Choices settled it: {winner} chose better than {loser}.")
_BOTH = N_("The dice did most of it, and {winner}’s better choices helped.")
_DESPITE = N_("The dice settled it: {winner} won even though {loser} chose better.")
_DICE = N_("The dice settled it: {winner} had better luck than {loser}.")
_NEITHER = N_("{winner} got there first, with no better luck than {loser}.")
_CLEARLY = 0.1  # of a win
_MORE_DOUBTS = 3  # fewer can come between equal players, by chance
_HELPED = 0.2  # of the winning margin


@cached_words()
def summary(analysis: Analysis, game_id: str | None) -> Drawing:
    """`game_id` is None for a game that is not stored here, whose mistakes cannot be retried."""
    setup = analysis.final.setup
    people = [seat for seat, kind in enumerate(setup.types) if kind == HUMAN]
    rows = [_row(analysis, seat, game_id) for seat in people if advice(analysis, seat)]
    return {"#verdict": {"text": verdict(analysis)}, "#advice-for": {"children": rows}}


def verdict(analysis: Analysis) -> str:
    """It sets the winner against the runner-up."""
    first, second = analysis.final.result.order[:2]
    if analysis.review:
        sentence = _exact_verdict(analysis.review, first)
    else:
        assert analysis.rough
        sentence = _rough_verdict(analysis.rough, first, second)
    names = names_of(analysis.final.setup)
    return _(sentence, winner=names[first], loser=names[second])


def advice(analysis: Analysis, seat: int) -> str:
    """Nothing for a player who never had a choice."""
    doubts = analysis.doubts[seat]
    if found := habit(doubts):
        return _habit(found, analysis.final.setup)
    if doubts and doubts[0].cost >= NEAR_TIE:
        return _one_choice(doubts[0])
    if not any(state.has_choice and state.mover == seat for state in analysis.states):
        return ""
    if analysis.rough and not any(map(worth_telling, doubts)):
        return _("Your choices were sound. Keep it up!")
    return (
        _("Only close calls went wrong. Well played!") if doubts else _("No mistakes. Well played!")
    )


def _exact_verdict(found: Review, winner: int) -> str:
    _start, luck, choices = found.balance(winner)
    if choices > luck:
        return _CHOICES
    return _BOTH if choices >= _CLEARLY else _DESPITE if choices <= -_CLEARLY else _DICE


def _rough_verdict(found: RoughReview, first: int, second: int) -> str:
    """Good luck lengthens turns, which adds to their worth. So worse choices must show as well."""
    luck, worth = found.luck[first] - found.luck[second], found.worth[first] - found.worth[second]
    ours, theirs = (sum(doubt.cost for doubt in found.doubts[seat]) for seat in (first, second))
    our_count, their_count = (sum(map(worth_telling, found.doubts[s])) for s in (first, second))
    chose_better = theirs > ours and their_count - our_count >= _MORE_DOUBTS
    if chose_better and worth > luck:
        return _CHOICES
    if round(found.luck[first]) <= round(found.luck[second]):
        return _NEITHER
    if chose_better and worth >= _HELPED * (worth + luck):
        return _BOTH
    return _DESPITE if ours - theirs >= _CLEARLY else _DICE


def _habit(found: Habit, setup: Setup) -> str:
    kind, times = found
    early = ngettext("You held too early once.", "You held too early {count} times.", times)
    late = ngettext("You rolled on too long once.", "You rolled on too long {count} times.", times)
    if kind in ("early", "late"):
        cure = try_holding(setup.rules)
    elif kind != "early-near-goal":
        cure = _("When behind, try holding at {point}.", point=HOLD_WHEN_BEHIND)
    elif setup.goal > NEAR_THE_GOAL:
        cure = _("Once anyone has {score}, roll for the win.", score=setup.goal - NEAR_THE_GOAL)
    else:
        cure = _("In a game this short, roll for the win.")
    return sentences(early if kind.startswith("early") else late, cure)


def _one_choice(doubt: Doubt) -> str:
    state = doubt.state
    blanks = {"total": state.turn_total, "score": state.scores[state.mover]}
    if doubt.held:
        return _(
            "A fine point: with {score} banked, you held at {total}. Rolling was better.", **blanks
        )
    return _(
        "A fine point: with {score} banked, you rolled at {total}. Holding was better.", **blanks
    )


def _row(analysis: Analysis, seat: int, game_id: str | None) -> Node:
    setup, retry = analysis.final.setup, None
    if game_id and analysis.review and analysis.review.accounts[seat].mistakes:
        label = side_by_side(_("Retry"), names_of(setup)[seat])
        retry = el("a.button", _("Retry"), href=f"#practice/{game_id}/{seat}", aria_label=label)
    return el(
        f"li.seat-{seat}",
        seat_face(setup.characters, seat),
        el("p", el("b", person(name_at(setup, seat))), " ", advice(analysis, seat)),
        retry,
    )
