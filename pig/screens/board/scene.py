"""What the table is showing, and whose moment it is."""

from typing import Literal, NamedTuple

from pig.app.table import Table
from pig.game.dice import Faces
from pig.game.turns import Event, Move, State
from pig.records.save_format import SavedGame

Kind = Literal["roll-off", "ready", "entering", "rolling", "bust", "bank", "won"]


class Scene(NamedTuple):
    kind: Kind
    seat: int | None  # whose face and colour it wears
    state: State
    entered: Faces = ()  # real dice that wait for the rest of their roll
    tumbling: Faces = ()  # what the dice that are in the air will land on
    flying: int = 0  # points of a hold that have yet to reach the card
    fresh: bool = False  # only a move that was just played is animated
    moves: tuple[Move, ...] = ()
    undone: SavedGame | None = None  # the game before Undo, if that led here
    hesitating: bool = False  # a computer is near its limit
    sending: Literal["", "to send", "sent"] = ""  # the link to a player far away

    @property
    def turn_just_ended(self) -> Event | None:
        """The hold or bust that was just played, until the next roll."""
        event = self.state.last
        return event if self.fresh and event is self.state.turn_end and not self.tumbling else None


def scene_of(table: Table) -> Scene | None:
    """Work out the scene, from the position and the event on show."""
    game, state, moment = table.game, table.on_show, table.playback.now
    if game is None or state is None:
        return None
    result = moment.event if moment and moment.part == "result" else None
    kind, seat = _kind_and_seat(state, game.entered, result)
    return Scene(
        kind=kind,
        seat=seat,
        state=state,
        entered=game.entered,
        tumbling=moment.event.faces if moment and moment.part == "tumble" else (),
        flying=moment.flying if moment else 0,
        fresh=table.playback.fresh_move == state.moves,
        moves=game.moves[: state.moves],
        undone=table.undone,
    )


def _kind_and_seat(state: State, entered: Faces, result: Event | None) -> tuple[Kind, int | None]:
    """Name the scene and its player. A turn's end is still theirs while its result is on show."""
    if state.over:
        return "won", state.mover
    if state.contenders:
        by_hand = state.rolled_by_people if state.setup.real_dice else ()
        return "roll-off", by_hand[len(entered)] if by_hand else None
    if result and result.kind == "roll-off":
        return "roll-off", state.mover
    if result and result.kind != "add":
        return "bank" if result.kind == "hold" else "bust", result.seats[0]
    if entered:
        return "entering", state.mover
    return "rolling" if state.turn_total else "ready", state.mover
