"""A piece of page as a plain tree. Strings in it are always text, never markup."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Union

Child = Union["Node", str]


class Node(NamedTuple):
    tag: str
    attributes: dict[str, str]
    children: tuple[Child, ...]

    @property
    def text(self) -> str:
        return "".join(c if isinstance(c, str) else c.text for c in self.children)


def el(selector: str, *children: Child | None, **attributes: object) -> Node:
    """`el("p.note.big", "Hi", aria_hidden="true")`. Children and attributes of None are dropped."""
    tag, *classes = selector.split(".")
    named = {k.replace("_", "-"): str(v) for k, v in attributes.items() if v is not None}
    if classes:
        named["class"] = " ".join(classes)
    return Node(tag, named, tuple(child for child in children if child is not None))


def art(symbol: str, classes: str = "icon", **attributes: object) -> Node:
    """A drawing from the sprite in index.html."""
    return el(f"svg.{classes}", el("use", href=f"#{symbol}"), aria_hidden="true", **attributes)


def die(face: int, **attributes: object) -> Node:
    drawing = el("use", href=f"#die-{face}")
    return el("svg.die", drawing, role="img", aria_label=f"Die showing {face}", **attributes)


def table(caption: str, head: Sequence[Child], rows: Iterable[Sequence[Child]]) -> Node:
    """The first cell of each row is its heading. A table too large for its place scrolls."""
    body = (
        el("tr", el("th", row[0], scope="row"), *(el("td", cell) for cell in row[1:]))
        for row in rows
    )
    heading = el("thead", el("tr", *(el("th", cell, scope="col") for cell in head)))
    whole = el("table", el("caption.unseen", caption), heading, el("tbody", *body))
    return el("div.scroller", whole, tabindex=0, role="group", aria_label=caption)


def fact(label: str, value: Child) -> Node:
    """One entry of a `dl.facts`."""
    return el("div", el("dt", label), el("dd", value))
