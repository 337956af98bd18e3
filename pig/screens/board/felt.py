"""The table itself: a face, the dice, and the pile of points at risk."""

from collections.abc import Sequence
from functools import cache
from math import ceil

from pig.app.drawing import Drawing, Node, die, el, figure, name_tag, pips
from pig.app.pictures import MOST_COINS, Look, scattered_coins, seat_face, stacked_coins
from pig.game.dice import Faces
from pig.game.turns import State
from pig.screens.board import story
from pig.screens.board.ending import kind_words
from pig.screens.board.remarks import remark
from pig.screens.board.scene import Scene
from pig.screens.board.seats import points_of
from pig.text.messages import _
from pig.text.numbers import whole
from pig.text.words import name_at, names_of, side_by_side

_LONGEST_TRAIL = 12  # dice
_TENSE = 15  # points at risk
_TUMBLER = el("span.tumbler", el("span.strip", *map(pips, (3, 6, 2, 5, 1, 4))))


def felt(scene: Scene, tally: Sequence[int]) -> Drawing:
    state, seat = scene.state, scene.seat
    ended = state.turn_end if scene.kind in ("bust", "bank") else None
    coins = min(MOST_COINS, ended.points if ended else state.turn_total)
    waiting = _waiting(scene)
    headline = story.headline(scene)
    return {
        "#table": {
            "class": None if seat is None else f"seat-{seat}",
            "data-scene": scene.kind,
            "data-fresh": scene.fresh,
            "data-banking": False,  # page.py sets it for the first frame of a hold
        },
        "#headline": {"text": headline, "fit": headline},
        **_mascot(scene),
        "#dice": {"children": _dice(state), "data-away": bool(waiting) or scene.kind == "bank"},
        "#waiting": {"children": waiting},
        "#tumble": {"children": _tumbling(state)},
        **figure("#turn-total", state.turn_total),
        "#pile path": {
            "d": scattered_coins(coins) if scene.kind == "bust" else stacked_coins(coins)
        },
        "#stamp": {"text": points_of(ended) if ended else ""},
        "#trail": {"children": _trail(state) if ended or state.turn_total else []},
        "#remark": {"children": remark(state) if scene.kind in ("ready", "won") else []},
        "#message": {"text": story.message(scene)},
        "#kind-words": {"children": kind_words(scene)},
        "#tally": {"text": _tally(state, tally)},
    }


def _mascot(scene: Scene) -> Drawing:
    if scene.seat is None:
        return {"#mascot": {"children": []}}
    return {
        "#mascot": {"children": [seat_face(scene.state.setup.characters, scene.seat)]},
        "#mascot use:nth-child(2)": {"href": f"#look-{_look(scene)}"},
    }


def _look(scene: Scene) -> Look:
    if scene.kind in ("won", "bust"):
        return "winner" if scene.kind == "won" else "oops"
    return "tense" if scene.state.turn_total >= _TENSE else "happy"


def _dice(state: State) -> list[Node]:
    """Draw the latest throw. Its move's number makes the same face a new die, which lands anew."""
    event = state.last
    if event is None:
        return []
    dice = [die(face, data_face=face, data_move=state.moves) for face in event.faces]
    if event.kind != "roll-off":
        return dice
    return [_owned(state, event.seats, dice, highest=state.actors)]


def _waiting(scene: Scene) -> list[Node]:
    """The throw that is to come: any real dice entered so far, and a blank for each of the rest."""
    state = scene.state
    if scene.kind not in ("ready", "entering", "roll-off") or (
        scene.kind == "roll-off" and state.last and not scene.entered
    ):
        return []
    entered = [die(face, data_waiting=face) for face in scene.entered]
    if not state.contenders:
        return entered + [el("span.die.blank")] * (state.dice - len(entered))
    by_seat = dict(zip(state.thrown_by_people, entered, strict=False))
    dice = [by_seat.get(seat, el("span.die.blank")) for seat in state.contenders]
    return [_owned(state, state.contenders, dice, highest=())]


def _tumbling(state: State) -> list[Node]:
    """Draw the next throw's dice, out of sight, so that a press has only to set them going."""
    dice = [_TUMBLER] * state.dice
    return [_owned(state, state.contenders, dice, highest=())] if state.contenders else dice


def _owned(state: State, seats: Sequence[int], dice: list[Node], highest: Sequence[int]) -> Node:
    """A roll-off: each die with its owner's face and name."""
    throws = (
        el(
            f"span.thrown.seat-{seat}" + (".highest" if seat in highest else ""),
            seat_face(state.setup.characters, seat),
            thrown,
            name_tag(name_at(state.setup, seat)),
        )
        for seat, thrown in zip(seats, dice, strict=True)
    )
    return el("span.throws", *throws, data_rows=ceil(len(seats) / 2))


@cache
def _small_throw(faces: Faces) -> Node:
    return pips(faces[0]) if len(faces) == 1 else el("span", *map(pips, faces))


def _trail(state: State) -> list[Node]:
    """The turn's throws in order, or as many of the latest as fit."""
    room = _LONGEST_TRAIL // state.setup.rules.dice
    throws = list(map(_small_throw, state.throws[-room:]))
    return [el("span", "…"), *throws] if len(state.throws) > room else throws


def _tally(state: State, wins: Sequence[int]) -> str:
    """At a win, and as the rematch begins."""
    if not any(wins) or (state.moves and not state.over):
        return ""
    everyone = zip(names_of(state.setup), wins, strict=True)
    shown = (f"{name}\u00a0{whole(won)}" for name, won in everyone if won or len(wins) < 4)
    return _("Games so far: {wins}", wins=side_by_side(*shown))
