"""What Python adds to the setup form: an error, and names that have been changed."""

from collections.abc import Sequence

from pig.app.drawing import Drawing
from pig.game.characters import ANIMALS, HUMAN
from pig.game.setup import SetupError
from pig.text.messages import _, explain


def errors(error: SetupError | None, seats: int) -> Drawing:
    """Every field has a place for one beside it, and only the field that is wrong uses it."""
    places = {"#goal": "#goal-error p"}
    places |= {_name_field(seat): f"{_row(seat)} .error" for seat in range(seats)}
    drawing: Drawing = {}
    for field, place in places.items():
        text = explain(error) if error and field == field_of(error) else ""
        name = "setup-error" if text else None
        drawing[field] = {"aria-invalid": bool(text) or None, "aria-describedby": name}
        drawing[place] = {"id": name, "role": "alert" if text else None, "text": text}
    return drawing


def solo_name(types: Sequence[str], characters: Sequence[str]) -> str:
    """A lone person who types no name is called after their animal."""
    return _(ANIMALS[characters[types.index(HUMAN)]]) if HUMAN in types else ""


def names(typed: Sequence[str], spelt: Sequence[str]) -> Drawing:
    return {
        _name_field(seat): {"value": name, "data-given": None}
        for seat, name in enumerate(spelt)
        if name != typed[seat]
    }


def field_of(error: SetupError) -> str:
    return "#goal" if error.seat is None else _name_field(error.seat)


def _name_field(seat: int) -> str:
    return f"{_row(seat)} input"


def _row(seat: int) -> str:
    return f"#players li:nth-child({seat + 1})"
