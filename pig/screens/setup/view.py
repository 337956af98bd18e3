"""What Python adds to the setup form: an error, a way round it, and names that have changed."""

from collections.abc import Sequence

from pig.app.drawing import Drawing, Node, el
from pig.app.pictures import face
from pig.common.typed import clean_name
from pig.game.characters import HUMAN, cast
from pig.game.setup import SetupError
from pig.screens.setup.state import Typed, with_animals
from pig.text.messages import _, explain, isolated
from pig.text.words import listing, shown_name

_MOST_FACES = 2  # on the button, which has room for no more


def errors(error: SetupError | None, typed: Typed) -> Drawing:
    """Draw the error beside the field that is wrong, and clear it from the others."""
    seats, wrong = range(len(typed.names)), error and field_of(error)
    places = {"#goal": "#goal-error p"}
    for seat in seats:  # a face and a name share a place, so the one that is wrong comes last
        fields = sorted((_face(seat), _name_field(seat)), key=lambda field: field == wrong)
        places |= dict.fromkeys(fields, f"{_row(seat)} .error")
    drawing: Drawing = {f"{_row(seat)} .offer": {"children": []} for seat in seats}
    for field, place in places.items():
        text = explain(error) if error and field == wrong else ""
        name, is_typed_in = "setup-error" if text else None, not field.endswith(".face")
        drawing[field] = {
            "aria-invalid": (is_typed_in and bool(text)) or None,
            "aria-describedby": name,
        }
        drawing[place] = {"id": name, "role": "alert" if text else None, "text": text}
    if error and error.code == "no-names" and error.seat is not None:
        drawing[f"{_row(error.seat)} .offer"] = {"children": [_play_as_animals(typed)]}
    return drawing


def names(typed: Sequence[str], spelt: Sequence[str]) -> Drawing:
    return {
        _name_field(seat): {"value": name, "data-given": None}
        for seat, name in enumerate(spelt)
        if name != typed[seat]
    }


def field_of(error: SetupError) -> str:
    if error.seat is None:
        return "#goal"
    return _face(error.seat) if error.field == "head-start" else _name_field(error.seat)


def _play_as_animals(typed: Typed) -> Node:
    people = [seat for seat, kind in enumerate(typed.types) if kind == HUMAN]
    names, characters = with_animals(typed).names, cast(typed.types, typed.characters)
    everyone = listing(isolated(shown_name(clean_name(names[seat]), HUMAN)) for seat in people)
    return el(
        "button.gold",
        *(face(characters[seat]) for seat in people[:_MOST_FACES]),
        _("Play as {names}", names=everyone),
        type="button",
        data_animals="",
    )


def _name_field(seat: int) -> str:
    return f"{_row(seat)} input"


def _face(seat: int) -> str:
    return f"{_row(seat)} .face"


def _row(seat: int) -> str:
    return f"#players li:nth-child({seat + 1})"
