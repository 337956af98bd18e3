"""What every experiment hands to its screen."""

from collections.abc import Sequence
from typing import NamedTuple

from pig.text.words import percent
from pig.views.nodes import Node, table
from pig.views.sheet import Cell, to_csv


class Data(NamedTuple):
    """The numbers behind a chart, for its table and its CSV."""

    title: str
    head: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    chances: Sequence[int] = ()  # the columns that the table shows as percentages

    def table(self) -> Node:
        shown = ([self._shown(*cell) for cell in enumerate(row)] for row in self.rows)
        return table(self.title, self.head, shown)

    def csv(self) -> str:
        return to_csv(self.head, self.rows)

    def _shown(self, column: int, value: Cell) -> str:
        if value is None or isinstance(value, str):
            return value or "–"
        if column in self.chances:
            return percent(value, 2)
        return f"{value:.2f}" if isinstance(value, float) else f"{value:,}"


class Panel(NamedTuple):
    nodes: list[Node]
    data: Data
