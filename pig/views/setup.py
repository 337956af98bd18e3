"""What Python adds to the setup form: a refusal, and names that have been changed."""

from collections.abc import Sequence

from pig.game.characters import ANIMALS, HUMAN
from pig.game.setup import SetupError
from pig.text.messages import _, explain
from pig.views.nodes import Drawing


def refusal(error: SetupError | None, seats: int) -> Drawing:
    """Every field has a place for one beside it, and only the field at fault uses it."""
    places = {"#goal": "#goal-refusal p"}
    places |= {_name_field(seat): f"{_row(seat)} .refusal" for seat in range(seats)}
    drawing: Drawing = {}
    for field, place in places.items():
        fault = error if error and field == faulty_field(error) else None
        name = "refusal" if fault else None
        drawing[field] = {"aria-invalid": bool(fault) or None, "aria-describedby": name}
        drawing[place] = {
            "id": name,
            "role": "alert" if fault else None,
            "text": explain(fault) if fault else "",
        }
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


def faulty_field(error: SetupError) -> str:
    return "#goal" if error.seat is None else _name_field(error.seat)


def _name_field(seat: int) -> str:
    return f"{_row(seat)} input"


def _row(seat: int) -> str:
    return f"#players li:nth-child({seat + 1})"
