"""One result: a chart, the settings behind it, and its numbers as a table and as CSV."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from pig.app.drawing import Child, Drawing, Node, el, live_table
from pig.app.sheet import Cell, Sheet
from pig.text.messages import _
from pig.text.numbers import number, percent


class Data(NamedTuple):
    title: str
    head: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    chances: Sequence[int] = ()  # the columns that the table shows as percentages

    def without(self, *columns: int) -> "Data":
        staying = [n for n in range(len(self.head)) if n not in columns]
        rows = [[row[n] for n in staying] for row in self.rows]
        chances = [staying.index(n) for n in self.chances if n in staying]
        return Data(self.title, [self.head[n] for n in staying], rows, chances)

    def as_shown(self) -> list[list[str]]:
        return [[self._shown(*cell) for cell in enumerate(row)] for row in self.rows]

    def _shown(self, column: int, value: Cell) -> str:
        if value is None or isinstance(value, str):
            return value or "–"
        if column in self.chances:
            return percent(value, 2)
        return number(value, places=2 if isinstance(value, float) else 0)


class SmallTable(NamedTuple):
    """A table that is always on show."""

    caption: str
    head: Sequence[Child]
    rows: Sequence[Sequence[Child]]


class Panel(NamedTuple):
    about: str  # the settings that it belongs to
    nodes: list[Node]
    data: Data
    table: Data | None = None  # where the data is too much to read
    summary: SmallTable | None = None
    settings: Mapping[str, Cell] = MappingProxyType({})  # for the CSV, as columns at its end
    can_export: bool = True  # False while results are hidden, or still being worked out

    def sheet(self) -> Sheet:
        rows = [(*row, *self.settings.values()) for row in self.data.rows]
        return Sheet((*self.data.head, *self.settings), rows)


def draw_panel(name: str, panel: Panel | None, table_open: bool) -> Drawing:
    section = f"[data-panel={name}]"
    if panel is None:
        return {section: {"hidden": True}, f"{section} .panel": {"children": []}}
    inside, data = f"{section} .panel", panel.table or panel.data
    drawing: Drawing = {
        section: {"hidden": False},
        inside: {"children": _frame(name)},
        f"{inside} .about": {"text": panel.about},
        f"{inside} .body": {"children": panel.nodes},
        f"{inside} details": {"open": table_open},
        f"{inside} .numbers": {"children": []},
        f"{inside} [data-csv]": {"aria-disabled": not panel.can_export},
    }
    if panel.summary:
        drawing |= live_table(f"{inside} .summary", *panel.summary)
    if table_open:
        drawing |= live_table(f"{inside} .numbers", data.title, data.head, data.as_shown())
    return drawing


def _frame(name: str) -> list[Node]:
    details = el("details", el("summary", _("Show as a table")), el("div.numbers"))
    export = el("button.quiet", _("Export CSV"), type="button", data_csv=name)
    foot = el("div.panel-foot", details, export)
    return [el("p.note.about"), el("div.stack.body"), el("div.summary"), foot]
