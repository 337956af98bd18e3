"""What the table is showing, and whose moment it is."""

from typing import Literal, NamedTuple

from pig.app.table import Table
from pig.game.dice import Faces
from pig.game.turns import State

Kind = Literal["roll-off", "ready", "entering", "rolling", "bust", "bank", "won"]


class Scene(NamedTuple):
    kind: Kind
    seat: int | None  # whose face and colour it wears
    state: State
    entered: Faces = ()  # real dice that wait for the rest of their throw
    fresh: bool = False  # only a new move is animated
    waiting: bool = False  # for a player far away


def scene_of(table: Table) -> Scene | None:
    """A turn's end belongs to its player until the pause is over. Then the table is the next's."""
    if table.game is None:
        return None
    state, entered, event = table.game.state, table.game.entered, table.game.state.last
    kind: Kind = "entering" if entered else "rolling" if state.turn_total else "ready"
    seat: int | None = state.mover
    if state.over:
        kind = "won"
    elif state.contenders:
        by_hand = state.thrown_by_people if state.setup.real_dice else ()
        kind, seat = "roll-off", by_hand[len(entered)] if by_hand else None
    elif event and event.kind == "roll-off" and not entered:
        kind = "roll-off"
    elif event and event is state.turn_end and table.just_moved and table.pause.is_on:
        kind, seat = "bank" if event.kind == "hold" else "bust", event.seats[0]
    return Scene(kind, seat, state, entered, table.just_moved)
