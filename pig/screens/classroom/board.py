"""The class board: the dice, the shared total, the rounds, and a tile for each pupil."""

from functools import lru_cache
from math import ceil, sqrt

from pig.app.drawing import Drawing, Node, die, el, figure, name_tag
from pig.app.pad import pad
from pig.class_game.rounds import SKUNK, ClassState
from pig.records.classes import ClassGame
from pig.screens.classroom.table import ClassCommand, ClassTable
from pig.screens.classroom.words import game_title, round_mark, round_name
from pig.text.messages import _, fill, isolated, ngettext, sentences
from pig.text.numbers import signed, whole
from pig.text.words import listing, ordinal

BUTTONS = {
    "#class-roll": ClassCommand("roll"),
    "#class-next": ClassCommand("next"),
    "#class-undo": ClassCommand("undo"),
}
_MOST_NAMED = 4
_ALWAYS_FITS = 16  # characters on a tile
_SHARED_START = 8


def class_board(table: ClassTable, game: ClassGame) -> Drawing:
    state, latest = game.state, game.state.rounds[-1]
    is_over = state.phase == "over"
    loss = None if is_over else state.loss_in(latest)  # the ending belongs to the winner
    drawing: Drawing = {
        "#class-board": {
            "hidden": False,
            "data-phase": state.phase,
            "data-named": bool(state.names),
            "data-real": game.real_dice,
            "data-lost": loss,
            "data-fresh": table.just_moved,
        },
        "#class-title": {"text": game_title(game)},
        "#class-rounds": {
            "children": _rounds(state),
            "dir": "ltr" if state.rules == SKUNK else None,
        },
        "#class-dice": {"children": _dice(game), "data-away": bool(game.entered)},
        "#class-waiting": {"children": _waiting(game)},
        **figure("#class-total", state.total),
        "#class-pig": {"href": f"#look-{'winner' if is_over else 'oops' if loss else 'happy'}"},
        "#class-undo span": {"text": _("Play on") if state.ended_early else _("Undo")},
        "#class-message": {"text": _message(state)},
        **_pupils(table, state),
        **{button: table.button_for(command) for button, command in BUTTONS.items()},
        **pad("#class-pad", table, lambda face, row: ClassCommand("enter", face, row)),
    }
    all_sat = state.phase == "playing" and not state.names
    drawing["#class-next"]["text"] = _("Everyone has sat") if all_sat else _("Next round")
    drawing["#class-end"] = {"hidden": state.phase == "over"}
    return drawing


def announcement(state: ClassState) -> str:
    faces = listing(state.rounds[-1].rolls[-1])
    return _("Rolled: {faces}. The total is {total}.", faces=faces, total=state.total)


def _pupils(table: ClassTable, state: ClassState) -> Drawing:
    latest, over = state.rounds[-1], state.phase == "over"
    counted = state.took_part
    places = dict(zip(counted, state.result.places, strict=True)) if over else {}
    drawing: Drawing = {"#pupils": _tiles(state.names)}
    for pupil, sat in enumerate(latest.sat):
        tile, is_absent = f"#pupils [data-pupil='{pupil}']", pupil in state.absent
        took_part = pupil in counted
        note, score = "" if sat is None else signed(latest.total_after(sat)), state.score_of(pupil)
        if is_absent or over:
            note = ordinal(places[pupil]) if pupil in places else _("Absent")
        drawing[tile] = {
            "data-score": score,
            "data-place": places.get(pupil),
            "data-absent": (is_absent or over) and pupil not in places,
            "aria-pressed": sat is not None,
            "aria-disabled": not table.accepts(ClassCommand("tap", pupil=pupil)),
            "data-allowed": True,
        }
        drawing[f"{tile} .name"] = {"fit": state.names[pupil]}
        drawing[f"{tile} b"] = {"text": whole(score) if took_part else ""}
        drawing[f"{tile} small"] = {"text": note}
    return drawing


def _shared_start(a: str, b: str) -> int:
    return next(
        (n for n, (x, y) in enumerate(zip(a, b, strict=False)) if x != y), min(len(a), len(b))
    )


def tile_name(name: str, everyone: tuple[str, ...]) -> str:
    """Shorten the start of a long name if another begins alike, since a tile cuts off the end."""
    shared = max((_shared_start(name, other) for other in everyone if other != name), default=0)
    if len(name) <= _ALWAYS_FITS or shared < _SHARED_START:
        return name
    shared = min(shared, len(name) - 1)
    word = max(name.rfind(" ", 0, shared), name.rfind("-", 0, shared)) + 1
    start = word if shared - word <= _SHARED_START else shared - _SHARED_START // 2
    return f"{name[:3]}… {name[start:]}" if start > _SHARED_START // 2 else name


@lru_cache(maxsize=1)
def _tiles(names: tuple[str, ...]) -> dict[str, object]:
    tiles = [
        el(
            "button",
            name_tag(tile_name(name, names)),
            el("span", el("small"), el("b")),
            type="button",
            title=name,
            data_pupil=n,
            data_name=name,
        )
        for n, name in enumerate(names)
    ]
    columns = max(1, round(sqrt(len(names) * 0.9)))
    return {"children": tiles, "--columns": columns, "--rows": max(3, ceil(len(names) / columns))}


def _rounds(state: ClassState) -> list[Node]:
    current = len(state.rounds) - 1
    return [
        el(
            "li.done" if index < current else "li",
            round_mark(state.rules, index),
            aria_current="step" if index == current else None,
        )
        for index in range(state.rules.rounds)
    ]


def _dice(game: ClassGame) -> list[Node]:
    rolls = game.state.rounds[-1].rolls
    at = f"{len(game.state.rounds)}-{len(rolls)}"  # so that the same face tumbles again
    return [die(face, data_face=face, data_roll=at) for face in rolls[-1]] if rolls else []


def _waiting(game: ClassGame) -> list[Node]:
    if game.state.rounds[-1].rolls and not game.entered:
        return []
    blanks = [el("span.die.blank")] * (game.state.rules.dice - len(game.entered))
    return [die(face, data_waiting=face) for face in game.entered] + blanks


def _message(state: ClassState) -> str:
    latest, rules = state.rounds[-1], state.rules
    loss, left = state.loss_in(latest), rules.safe - len(latest.rolls)
    if state.phase == "over":
        return _winners(state) if state.took_part else _game_over(state)
    if latest.awaits_correction:
        return _("Enter the right roll. Those who sat stay seated.")
    if loss:
        return _loss(state)
    if state.phase != "playing":
        return _("Everyone has sat down.")
    if not latest.rolls:
        return _("{round}: everyone stand!", round=round_name(rules, len(state.rounds) - 1))
    if left > 0:
        return ngettext("{count} more safe roll.", "{count} more safe rolls.", left)
    if state.names:
        standing = len(latest.standing)
        return ngettext("{count} is still standing.", "{count} are still standing.", standing)
    return _("Sit down to bank, or stay standing?")


def _loss(state: ClassState) -> str:
    loss = state.loss_in(state.rounds[-1])
    if loss == "wipe":
        return _("A double 1! Everyone standing loses all their points.")
    return (
        _("Oink! A {face}. Everyone standing gets nothing.", face=state.rules.loses) if loss else ""
    )


def _game_over(state: ClassState) -> str:
    return sentences(_loss(state), _("The game is over. Add up your scores!"))


def _winners(state: ClassState) -> str:
    winners = state.result.winners
    score = state.result.scores[winners[0]]
    if len(winners) > _MOST_NAMED:
        return ngettext(
            "{count} pupil ties with {score}!",
            "{count} pupils tie with {score}!",
            len(winners),
            score=score,
        )
    names = listing(isolated(state.names[state.took_part[n]]) for n in winners)
    sentence = _("{names} win with {score}!") if winners[1:] else _("{names} wins with {score}!")
    return fill(sentence, names=names, score=score)
