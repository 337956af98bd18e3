"""The figures that a review folds away: the key move, and each player's luck and choices."""

from itertools import pairwise

from pig.app.drawing import Drawing, Node, el, fact, person
from pig.app.moves import happened
from pig.app.pictures import seat_face
from pig.game.setup import Setup
from pig.screens.review.state import Analysis
from pig.strategy.review import Account, Review
from pig.text.language import cached_words
from pig.text.messages import _, sentences
from pig.text.numbers import percent, signed_percent
from pig.text.words import name_at, names_of


@cached_words()
def findings(analysis: Analysis) -> Drawing:
    found, setup = analysis.review, analysis.final.setup
    if found is None:
        return {
            "#in-figures summary": {"text": _("The dice")},
            "#exact": {"hidden": True},
            "#not-exact": {"hidden": False},
        }
    step, story = _biggest_swing(analysis, found)
    return {
        "#in-figures summary": {"text": _("Luck and choices")},
        "#exact": {"hidden": False},
        "#not-exact": {"hidden": True},
        "#key-move": {"text": story, "data-step": step},
        "#accounts": {"children": [_card(setup, *each) for each in enumerate(found.accounts)]},
    }


def _biggest_swing(analysis: Analysis, found: Review) -> tuple[int, str]:
    """Find the move that did most for the winner, and describe it."""
    winner = analysis.final.mover
    chances = [1 - chance if winner else chance for chance in found.chances]
    gains = [after - before for before, after in pairwise(chances)]
    step = 1 + gains.index(max(gains))
    swing = _(
        "{name}’s chance went from {before} to {after}.",
        name=names_of(analysis.final.setup)[winner],
        before=percent(chances[step - 1]),
        after=percent(chances[step]),
    )
    return step, sentences(happened(analysis.states[step]), swing)


def _card(setup: Setup, seat: int, account: Account) -> Node:
    cost = round(account.given_away, 2) or account.given_away  # so 99.9% is not shown as ">99%"
    facts = fact(_("Luck"), signed_percent(account.luck)), fact(_("Cost of choices"), percent(cost))
    return el(
        f"section.stack.player.seat-{seat}",
        el("h3", seat_face(setup.characters, seat), person(name_at(setup, seat))),
        el("dl.facts", *facts),
    )
