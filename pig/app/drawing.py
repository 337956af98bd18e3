"""A piece of page as a plain tree. Strings in it are always text, never markup."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple, Union

from pig.common.typed import name_length
from pig.text.messages import _
from pig.text.numbers import whole

Child = Union["Node", str]
LONG_NAME = 10  # characters


class Node(NamedTuple):
    tag: str
    attributes: dict[str, str]
    children: tuple[Child, ...]

    @property
    def text(self) -> str:
        return "".join(c if isinstance(c, str) else c.text for c in self.children)


# What a view returns: for each CSS selector, what that element should now have. Beside attributes:
#   text, children   its content
#   value            a string for a field, or a number for a progress bar
#   modal            whether a dialog is open
#   fit              a text, whose width in ems the stylesheet gets as --ems
#   --name           a custom property for the stylesheet
# True or False makes an attribute present or absent, except in `aria-*`. None removes it.
Drawing = dict[str, dict[str, object]]


def together(*parts: Drawing) -> Drawing:
    """Join drawings. Where two are about one element, it gets what both say."""
    drawing: Drawing = {}
    for part in parts:
        for selector, wanted in part.items():
            drawing[selector] = drawing[selector] | wanted if selector in drawing else wanted
    return drawing


def el(selector: str, *children: Child | None, **attributes: object) -> Node:
    """Make an element, as in `el("p.note.big", "Hi", aria_hidden="true")`.

    Children and attributes that are None are left out. A `--name` is for the stylesheet.
    """
    tag, *classes = selector.split(".")
    named = {k.replace("_", "-"): str(v) for k, v in attributes.items() if v is not None}
    if classes:
        named["class"] = " ".join(classes)
    return Node(tag, named, tuple(child for child in children if child is not None))


def art(symbol: str, classes: str = "icon", **attributes: object) -> Node:
    """Draw a picture from the sprite in the page."""
    return el(f"svg.{classes}", el("use", href=f"#{symbol}"), aria_hidden="true", **attributes)


def person(name: str, classes: str = "") -> Node:
    """Draw a name that stands alone. For one in a sentence, use `isolated`."""
    return el(f"bdi{classes}", name, translate="no")


def name_tag(name: str) -> Node:
    """Draw a player's name. A long one is set smaller, and may take two lines."""
    return person(name, ".name.long" if name_length(name) > LONG_NAME else ".name")


def pips(face: int, **attributes: object) -> Node:
    """Draw a die with the stylesheet, which costs a move far less than one from the sprite."""
    return el(f"span.die.pips-{face}", **attributes)


def die(face: int, **attributes: object) -> Node:
    return pips(face, role="img", aria_label=_("Die showing {face}", face=face), **attributes)


def weave(message: str, /, **blanks: Child) -> list[Child]:
    """Fill the blanks of a translated message with nodes."""
    pieces = re.split(r"\{(\w+)\}", message)  # text and the names of blanks, by turns
    return [blanks[piece] if index % 2 else piece for index, piece in enumerate(pieces) if piece]


def table(caption: str, head: Sequence[Child], rows: Iterable[Sequence[Child]]) -> Node:
    """Draw a table, which scrolls if it is too large. Each row's first cell is its heading."""
    heading = el("thead", el("tr", *(el("th", cell, scope="col") for cell in head)))
    grid = el("table", el("caption.unseen", caption), heading, el("tbody", *map(_row, rows)))
    return el("div.scroller", grid, tabindex=0, role="group", aria_label=caption)


def live_table(
    selector: str, caption: str, head: Sequence[Child], rows: Iterable[Sequence[Child]]
) -> Drawing:
    """Draw a table whose rows can change while it keeps its scroll position and its focus."""
    return {
        selector: {"children": [table(caption, head, [])]},
        f"{selector} tbody": {"children": list(map(_row, rows))},
    }


def notice(selector: str, text: str) -> Drawing:
    """Draw a notice, or hide it if there is no text."""
    return {f"{selector} p": {"text": text}, selector: {"hidden": not text}}


def progress(share: float | None) -> dict[str, object]:
    return {"hidden": share is None, "value": share or 0}


def figure(selector: str, value: int) -> Drawing:
    """Draw a number in 0 to 9, for programs. Where the region's digits differ, a twin shows it."""
    local = "" if whole(value) == str(value) else whole(value)
    return {
        selector: {
            "text": value,
            "class": "unseen" if local else None,
            "aria-hidden": bool(local) or None,
        },
        f"{selector}-local": {"text": local},
    }


def fact(label: str, value: Child) -> Node:
    """Draw one entry of a `dl.facts`."""
    return el("div", el("dt", label), el("dd", value))


def _row(cells: Sequence[Child]) -> Node:
    return el("tr", el("th", cells[0], scope="row"), *(el("td", cell) for cell in cells[1:]))
