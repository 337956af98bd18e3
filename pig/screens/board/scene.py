"""What the table is showing, and whose moment it is."""

from typing import Literal, NamedTuple

from pig.app.table import Table
from pig.game.dice import Faces
from pig.game.turns import Move, State
from pig.records.save_format import SavedGame

Kind = Literal["roll-off", "ready", "entering", "rolling", "bust", "bank", "won"]


class Scene(NamedTuple):
    kind: Kind
    seat: int | None  # whose face and colour it wears
    state: State
    entered: Faces = ()  # real dice that wait for the rest of their throw
    fresh: bool = False  # only a new move is animated
    moves: tuple[Move, ...] = ()
    undone: SavedGame | None = None  # the game before Undo, if that led here
    sending: Literal["", "to send", "sent"] = ""  # the link to a player far away


def scene_of(table: Table) -> Scene | None:
    """Work out the scene. A turn's end belongs to its player until the pause is over."""
    game = table.on_show
    if game is None:
        return None
    state, entered, event = game.state, game.entered, game.state.last
    is_fresh = table.just_moved and not table.is_throwing
    kind: Kind = "entering" if entered else "rolling" if state.turn_total else "ready"
    seat: int | None = state.mover
    if state.over:
        kind = "won"
    elif state.contenders:
        by_hand = state.thrown_by_people if state.setup.real_dice else ()
        kind, seat = "roll-off", by_hand[len(entered)] if by_hand else None
    elif event and event.kind == "roll-off" and not entered:
        kind = "roll-off"
    elif event and event is state.turn_end and is_fresh and table.pause.is_on:
        kind, seat = "bank" if event.kind == "hold" else "bust", event.seats[0]
    return Scene(kind, seat, state, entered, is_fresh, game.moves, table.undone)
