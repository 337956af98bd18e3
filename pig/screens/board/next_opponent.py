"""A person who beats a computer is offered the next."""

from pig.app.drawing import Drawing, el
from pig.app.pictures import face, stars
from pig.game.characters import COMPUTERS, HUMAN, cast, computer_name
from pig.game.setup import Setup
from pig.game.turns import State
from pig.text.messages import _

_NEXT = dict(zip(COMPUTERS, list(COMPUTERS)[1:], strict=False))


def next_game(state: State) -> Setup | None:
    """The same game against a harder computer, if a person has just beaten one alone."""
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


def offer(state: State, paused: bool) -> Drawing:
    setup = next_game(state)
    if setup is None:
        return {"#next-opponent": {"hidden": True}}
    kind = next(kind for kind in setup.types if kind != HUMAN)
    words = el("span", _("Play {name} next", name=_(COMPUTERS[kind].name)))
    return {
        "#next-opponent": {
            "hidden": False,
            "children": [face(kind), words, stars(kind)],
            "aria-disabled": paused,
            "data-allowed": True,
        }
    }
