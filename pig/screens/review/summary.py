"""What a review opens on: why the game was won, and each person's mistakes."""

from pig.app.advice import two_chances, wrong_choices
from pig.app.drawing import Child, Drawing, Node, el, person, table
from pig.app.pictures import seat_face
from pig.game.characters import HUMAN
from pig.game.setup import Setup
from pig.screens.review.state import Analysis
from pig.strategy.review import Account, Decision, Review, worst_busts
from pig.strategy.tips import has_tips
from pig.text.language import cached_words
from pig.text.messages import _, ngettext, sentences
from pig.text.numbers import percents, whole
from pig.text.words import name_at, names_of, side_by_side, standing


@cached_words()
def summary(analysis: Analysis, game_id: str | None) -> Drawing:
    """Draw it. `game_id` is None for a game that is not stored here, which cannot be retried."""
    found, setup = analysis.review, analysis.final.setup
    people = [seat for seat, kind in enumerate(setup.types) if kind == HUMAN]
    rows = [_row(setup, seat, found.accounts[seat], game_id) for seat in people] if found else []
    return {
        "#verdict": {"text": verdict(found, analysis.final.mover) if found else _("The race")},
        "#advice-for": {"children": rows},
        "#turns": {"children": [] if found else [_turns(analysis)]},
        "#to-tips": {"hidden": not has_tips(setup.rules)},
    }


def verdict(found: Review, winner: int) -> str:
    """Name whichever of the three causes did most for the winner."""
    causes = found.causes(winner)
    if causes.head_start == max(causes):
        return _("The head start mattered most")
    return (
        _("The choices mattered most")
        if causes.choices > causes.dice
        else _("The dice mattered most")
    )


def counts(account: Account) -> str:
    """Count a person's mistakes in each direction."""
    holds = sum(mistake.held for mistake in account.mistakes)
    rolls = len(account.mistakes) - holds
    if not (holds or rolls):
        return _("No mistakes. Well played!") if account.decisions else _("No choices to make.")
    return wrong_choices(holds, rolls)


def told(mistake: Decision) -> str:
    """Describe a mistake, for the list of them."""
    roll, hold = percents(mistake.roll, mistake.hold)
    if mistake.held:
        better = _("Rolling was better: {better} against {chosen}.", better=roll, chosen=hold)
    else:
        better = _("Holding was better: {better} against {chosen}.", better=hold, chosen=roll)
    scores = _("The scores were {standing}.", standing=standing(mistake.state))
    return sentences(_choice(mistake), better, scores)


def _choice(mistake: Decision) -> str:
    total = mistake.state.turn_total
    if mistake.held:
        return _("You held with a turn total of {total}.", total=total)
    return _("You rolled with a turn total of {total}.", total=total)


def _row(setup: Setup, seat: int, account: Account, game_id: str | None) -> Node:
    mistakes, retry = account.mistakes, None
    if game_id and mistakes:
        label = side_by_side(_("Retry"), names_of(setup)[seat])
        retry = el("a.button", _("Retry"), href=f"#practice/{game_id}/{seat}", aria_label=label)
    return el(
        f"li.seat-{seat}",
        seat_face(setup.characters, seat),
        el("p", el("b", person(name_at(setup, seat))), " ", counts(account)),
        retry,
        *([_costliest(mistakes[0]), _all_of(mistakes)] if mistakes else []),
        data_mistakes=len(mistakes),
    )


def _costliest(mistake: Decision) -> Node:
    """Draw the position as a small table: the scores, the choice, and both chances."""
    state, setup = mistake.state, mistake.state.setup
    scores = (
        el(
            f"span.seat-{seat}",
            seat_face(setup.characters, seat),
            el("span.unseen", person(name_at(setup, seat)), " "),
            whole(state.scores[seat]),
        )
        for seat in (state.mover, 1 - state.mover)
    )
    what = el("p", el("small", _("Your costliest mistake")), " ", _choice(mistake))
    return el("div.small-table", what, *scores, two_chances(mistake.roll, mistake.hold))


def _all_of(mistakes: list[Decision]) -> Node:
    buttons = (
        el("button.quiet", told(mistake), type="button", data_step=mistake.state.moves + 1)
        for mistake in mistakes
    )
    return el(
        "details",
        el("summary", ngettext("See the mistake", "See the {count} mistakes", len(mistakes))),
        el(
            "p.note",
            _("Close calls are not listed. A mistake costs at least half a percentage point."),
        ),
        el("ul.mistakes", *(el("li", button, data_mistake="") for button in buttons)),
    )


def _turns(analysis: Analysis) -> Node:
    final, setup, busts = analysis.final, analysis.final.setup, worst_busts(analysis.states)
    rows: list[list[Child]] = [
        [
            el(
                f"span.seat-{seat}", seat_face(setup.characters, seat), person(name_at(setup, seat))
            ),
            whole(final.best_turns[seat]),
            whole(busts[seat]),
        ]
        for seat in final.result.order
    ]
    return table(_("The race"), (_("Player"), _("Biggest turn"), _("Worst bust")), rows)
