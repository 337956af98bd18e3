"""The solid dice in the middle of the table, and the small ones that record a turn."""

from collections.abc import Sequence
from functools import cache
from itertools import zip_longest

from pig.app.drawing import Drawing, Node, el, person, pips
from pig.app.pictures import seat_face
from pig.game.dice import FACES, Faces
from pig.game.turns import State
from pig.screens.board.scene import Scene
from pig.text.messages import _
from pig.text.words import name_at

_LONGEST_TRAIL = 12  # dice
_CUBE = el("span.cube", *(el(f"span.side.pips-{face}") for face in FACES))
_SOLID = el("span.solid", el("span.spin", _CUBE))


def dice(scene: Scene) -> Drawing:
    """Draw the dice. They stay in the page from roll to roll, and only turn a new face up."""
    state, landed = scene.state, _landed(scene)
    owners = _owners(scene)
    places = [_owned(state, seat) for seat in owners] or [el("span.place", _SOLID)] * state.dice
    entered = dict(enumerate(scene.entered))
    if owners:  # computers have dice too, but nobody enters those
        entered = dict(zip(map(owners.index, state.rolled_by_people), scene.entered, strict=False))

    drawing: Drawing = {"#dice": {"children": places, "data-count": len(places)}}
    for number, face in zip_longest(range(len(places)), landed):
        is_highest = bool(landed and owners) and owners[number] in state.actors
        shown = face or entered.get(number)
        drawing[_place(number)] = {"data-highest": is_highest}
        drawing[f"{_place(number)} .solid"] = {
            "data-face": face,
            "data-waiting": entered.get(number),
            "role": "img" if shown else None,
            "aria-label": _("Die showing {face}", face=shown) if shown else None,
        }
        drawing |= _turned(number, shown, state.moves)
    return drawing | tumble(scene)


def tumble(scene: Scene) -> Drawing:
    """Draw what changes when the dice are rolled: the face that each will land on."""
    drawing: Drawing = {}
    for number, face in enumerate(scene.tumbling):
        drawing |= _turned(number, face, scene.state.moves + 1)
    return drawing


def trail(scene: Scene) -> list[Node]:
    """Draw the turn's rolls in order, or before the first turn, the roll-off that was just won."""
    state, event = scene.state, scene.state.last
    if scene.kind == "ready" and event and event.kind == "roll-off":
        return [
            el(f"span.seat-{seat}", seat_face(state.setup.characters, seat), pips(face))
            for seat, face in zip(event.seats, event.faces, strict=True)
        ]
    if not (state.turn_total or scene.kind in ("bust", "bank")):
        return []
    room = _LONGEST_TRAIL // state.setup.rules.dice
    rolls = list(map(_small_roll, state.rolls[-room:]))
    return [el("span", "…"), *rolls] if len(state.rolls) > room else rolls


def _place(number: int) -> str:
    return f"#dice > :nth-child({number + 1})"


def _turned(number: int, face: int | None, move: int) -> Drawing:
    """Turn a face up. The die leans left and right by turns, so no roll looks like the last."""
    leans = None if face is None else ("left", "right")[(move + number) % 2]
    return {f"{_place(number)} .cube": {"data-up": face, "data-leans": leans}}


def _landed(scene: Scene) -> Faces:
    """Return the faces of the roll that lies on the table. Dice that are waiting have none."""
    event = scene.state.last
    is_cleared = scene.kind in ("ready", "won") or scene.entered
    if event is None or is_cleared or (scene.kind == "roll-off" and scene.tumbling):
        return ()
    return event.faces


def _owners(scene: Scene) -> Sequence[int]:
    """Return whose each die is in a roll-off. At any other time they are nobody's."""
    if scene.kind != "roll-off":
        return ()
    event = scene.state.last
    return event.seats if event and _landed(scene) else scene.state.contenders


def _owned(state: State, seat: int) -> Node:
    face, name = seat_face(state.setup.characters, seat), person(name_at(state.setup, seat))
    return el(f"span.place.seat-{seat}", _SOLID, el("span.owner", face, name))


@cache
def _small_roll(faces: Faces) -> Node:
    return el("span", *map(pips, faces))
