"""What an ending offers beside Rematch: a harder computer, or a fairer head start."""

from typing import NamedTuple

from pig.app.drawing import Child, Drawing, el
from pig.app.pictures import face, seat_face, stars
from pig.app.table import Table
from pig.game.characters import COMPUTERS, HUMAN, cast, computer_name
from pig.game.result import Result
from pig.game.setup import FAIR_HEAD_START, Setup
from pig.game.turns import State
from pig.records.people import People
from pig.records.person import Person
from pig.text.messages import _
from pig.text.words import names_of, side_by_side

_NEXT = dict(zip(COMPUTERS, list(COMPUTERS)[1:], strict=False))
_BIGGER_BY = 0.1  # of the goal


class Offer(NamedTuple):
    setup: Setup
    label: list[Child]
    seat: int | None = None  # whose head start it changes


def offer_at(table: Table, people: People) -> Offer | None:
    state = table.on_show
    if state is None or not state.over:
        return None
    return _fairer_rematch(state.setup, table.results[-2:]) or _harder_computer(state, people)


def draw_offer(offer: Offer | None) -> Drawing:
    return {"#offer": {"hidden": False, "children": offer.label} if offer else {"hidden": True}}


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


def _harder_computer(state: State, people: People) -> Offer | None:
    """Offer the next opponent. It brings its own head start, and never takes the last one's."""
    setup = next_game(state)
    if setup is None:
        return None
    seat = 1 - setup.types.index(HUMAN)
    kind = setup.types[seat]
    points = people.head_start_of(Person(setup.names[seat], kind), setup.goal)
    words = side_by_side(
        _("Play {name} next", name=_(COMPUTERS[kind].name)),
        _("starts on {points}", points=points) if points else "",
    )
    return Offer(_starting_on(setup, seat, points), [face(kind), el("span", words), stars(kind)])


def _fairer_rematch(setup: Setup, last_two: list[Result]) -> Offer | None:
    """Bring the players closer, once someone has come last twice in a row."""
    last = _came_last_twice(last_two)
    if last is None:
        return None
    winner = last_two[-1].winners[0]
    if setup.head_starts[winner]:
        seat, points = winner, setup.head_starts[winner] // 2
    elif setup.types[last] == HUMAN:
        seat, points = last, _bigger(setup.head_starts[last], setup.goal)
    else:
        return None
    if points == setup.head_starts[seat]:  # it is as big as the rules allow
        return None
    words = _(
        "Fairer rematch: {name} starts on {points}", name=names_of(setup)[seat], points=points
    )
    label: list[Child] = [seat_face(setup.characters, seat), el("span", words)]
    return Offer(_starting_on(setup, seat, points), label, seat)


def _came_last_twice(last_two: list[Result]) -> int | None:
    """Find the seat that had the lowest score in both games. Of several, it is the first."""
    if len(last_two) < 2:
        return None
    seats = range(len(last_two[0].scores))
    last = (s for s in seats if all(game.scores[s] == min(game.scores) for game in last_two))
    return next(last, None)


def _bigger(head_start: int, goal: int) -> int:
    if not head_start:
        return round(goal * FAIR_HEAD_START)
    return min(head_start + round(goal * _BIGGER_BY), goal // 2)


def _starting_on(setup: Setup, seat: int, points: int) -> Setup:
    head_starts = list(setup.head_starts)
    head_starts[seat] = points
    return setup._replace(head_starts=tuple(head_starts))
