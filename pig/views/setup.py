"""What Python adds to the setup form: a refusal, and names that have been changed."""

from collections.abc import Sequence

from pig.game.setup import SetupError
from pig.text.messages import explain
from pig.views.nodes import Drawing


def refusal(error: SetupError | None) -> Drawing:
    return {"#refusal": {"text": explain(error) if error else ""}, "#starting": {"text": ""}}


def marks(error: SetupError | None, seats: int) -> Drawing:
    faulty = error and faulty_field(error)
    return {
        field: {
            "aria-invalid": field == faulty or None,
            "aria-describedby": "refusal" if field == faulty else None,
        }
        for field in ("#goal", *map(_name_field, range(seats)))
    }


def names(spelt: Sequence[str]) -> Drawing:
    return {_name_field(seat): {"value": name} for seat, name in enumerate(spelt)}


def faulty_field(error: SetupError) -> str:
    return "#goal" if error.seat is None else _name_field(error.seat)


def _name_field(seat: int) -> str:
    return f"#players li:nth-child({seat + 1}) input"
