"""The pad on which real dice are entered: a row of six faces for each die."""

from collections.abc import Callable
from typing import Any

from pig.app.drawing import Drawing, Node, art, el
from pig.app.in_play import Command, GameInPlay
from pig.app.real_dice import is_open
from pig.game.dice import FACES
from pig.text.language import cached_words
from pig.text.messages import _


def pad(
    selector: str, table: GameInPlay[Any, Command], enter: Callable[[int, int], Command]
) -> Drawing:
    """Draw a table's pad. `enter` makes the command for a face and a row."""
    rows, entered = table.rows, table.game.entered if table.game else ()
    drawing: Drawing = {selector: {"children": _rows(rows), "data-rows": rows}}
    for row in range(1, rows + 1):
        group = f"{selector} [data-die='{row}']"
        drawing[group] = {"aria-disabled": not is_open(row, rows, entered)}
        for face in FACES:
            button = table.button_for(enter(face, row))
            if (row, rows) == (1, 2):
                button["aria-pressed"] = entered == (face,)
            drawing[f"{group} [data-enter='{face}']"] = button
    return drawing


@cached_words(3)
def _rows(rows: int) -> list[Node]:
    labels = [_("First die"), _("Second die")] if rows == 2 else [_("What did the die show?")]
    faces = [
        el(
            "button",
            art(f"die-{face}", "face"),
            type="button",
            data_enter=face,
            aria_label=_("Die shows {face}", face=face),
            aria_keyshortcuts=face,
        )
        for face in FACES
    ]
    return [
        el("div", *faces, role="group", aria_label=label, data_die=row)
        for row, label in enumerate(labels[:rows], start=1)
    ]
