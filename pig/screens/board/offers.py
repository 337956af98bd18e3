"""What an ending offers beside Rematch: a harder computer, or a head start."""

from typing import NamedTuple

from pig.app.drawing import Child, Drawing, el
from pig.app.pictures import face, seat_face, stars
from pig.app.table import Table
from pig.game.characters import COMPUTERS, HUMAN, cast, computer_name
from pig.game.result import Result
from pig.game.setup import FAIR_HEAD_START, Setup
from pig.game.turns import State
from pig.text.messages import _
from pig.text.words import names_of

_NEXT = dict(zip(COMPUTERS, list(COMPUTERS)[1:], strict=False))


class Offer(NamedTuple):
    setup: Setup
    label: list[Child]


def offer_at(table: Table) -> Offer | None:
    state = table.on_show
    if state is None or not state.over:
        return None
    if setup := next_game(state):
        kind = next(kind for kind in setup.types if kind != HUMAN)
        words = _("Play {name} next", name=_(COMPUTERS[kind].name))
        return Offer(setup, [face(kind), el("span", words), stars(kind)])
    return _head_start(state.setup, table.results[-2:])


def next_game(state: State) -> Setup | None:
    """Set up the same game against a harder computer, if a person has just beaten one alone."""
    setup, winner = state.setup, state.winner
    if winner is None or len(setup.types) != 2 or setup.types[winner] != HUMAN:
        return None
    loser = 1 - winner
    if setup.types[loser] not in _NEXT:
        return None
    names, types = list(setup.names), list(setup.types)
    types[loser] = _NEXT[types[loser]]
    names[loser] = computer_name(types[loser], taken=[names[winner]])
    return setup._replace(
        names=tuple(names), types=tuple(types), characters=cast(types, setup.characters)
    )


def _head_start(setup: Setup, last_two: list[Result]) -> Offer | None:
    """Offer one to the person who lost both games, or of several, to the one who scored least."""
    points = round(setup.goal * FAIR_HEAD_START)
    losers = [
        seat
        for seat, kind in enumerate(setup.types)
        if kind == HUMAN
        and setup.head_starts[seat] < points
        and sum(seat not in result.winners for result in last_two) == 2
    ]
    if not losers:
        return None
    seat = min(losers, key=lambda seat: sum(result.scores[seat] for result in last_two))
    head_starts = (*setup.head_starts[:seat], points, *setup.head_starts[seat + 1 :])
    words = _("Rematch: {name} starts on {points}", name=names_of(setup)[seat], points=points)
    label: list[Child] = [seat_face(setup.characters, seat), el("span", words)]
    return Offer(setup._replace(head_starts=head_starts), label)


def draw_offer(offer: Offer | None) -> Drawing:
    return {"#offer": {"hidden": False, "children": offer.label} if offer else {"hidden": True}}
