"""One result: a chart, the settings behind it, and its numbers as a table."""

from collections.abc import Sequence
from typing import NamedTuple

from pig.app.drawing import Child, Drawing, Node, el, live_table
from pig.app.sheet import Sheet
from pig.text.messages import _


class SmallTable(NamedTuple):
    """A table that is always on show."""

    caption: str
    head: Sequence[Child]
    rows: Sequence[Sequence[Child]]


class Panel(NamedTuple):
    about: str  # the settings that it belongs to
    nodes: list[Node]
    data: Sheet
    table: Sheet | None = None  # where the data is too much to read
    summary: SmallTable | None = None


def draw_panel(name: str, panel: Panel | None, table_open: bool) -> Drawing:
    section = f"[data-panel={name}]"
    if panel is None:
        return {section: {"hidden": True}, f"{section} .panel": {"children": []}}
    inside, data = f"{section} .panel", panel.table or panel.data
    drawing: Drawing = {
        section: {"hidden": False},
        inside: {"children": _frame()},
        f"{inside} .about": {"text": panel.about},
        f"{inside} .body": {"children": panel.nodes},
        f"{inside} details": {"open": table_open},
        f"{inside} .numbers": {"children": []},
    }
    if panel.summary:
        drawing |= live_table(f"{inside} .summary", *panel.summary)
    if table_open:
        drawing |= live_table(f"{inside} .numbers", data.title, data.head, data.as_shown())
    return drawing


def _frame() -> list[Node]:
    details = el("details", el("summary", _("Show as a table")), el("div.numbers"))
    return [
        el("p.note.about"),
        el("div.stack.body"),
        el("div.summary"),
        el("div.panel-foot", details),
    ]
