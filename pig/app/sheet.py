"""A table of results, and how it leaves the page: in a workbook, or as CSV."""

import csv
import io
import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from pig.text.messages import without_marks
from pig.text.numbers import date, number, percent


class Moment(NamedTuple):
    """A date and a time, which a workbook gets as a date cell."""

    ms: int  # since 1970


Cell = str | int | float | Moment | None
_LONGEST_TAB, _LONGEST_CELL = 31, 32_767  # characters, in Excel
_DATE = "yyyy-mm-dd hh:mm"
_WIDTHS = range(9, 41)  # of a column, in characters


class Sheet(NamedTuple):
    title: str
    head: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    chances: Sequence[int] = ()  # the columns that the table shows as percentages

    def without(self, *columns: int) -> "Sheet":
        staying = [n for n in range(len(self.head)) if n not in columns]
        rows = [[row[n] for n in staying] for row in self.rows]
        chances = [staying.index(n) for n in self.chances if n in staying]
        return Sheet(self.title, [self.head[n] for n in staying], rows, chances)

    def as_shown(self) -> list[list[str]]:
        return [[self._shown(*cell) for cell in enumerate(row)] for row in self.rows]

    def _shown(self, column: int, value: Cell) -> str:
        if value is None or isinstance(value, str):
            return value or "–"
        if isinstance(value, Moment):
            return date(value.ms)
        if column in self.chances:
            return percent(value, 2)
        return number(value, places=2 if isinstance(value, float) else 0)


def for_workbook(sheets: Sequence[Sheet]) -> list[dict[str, object]]:
    """Describe sheets as write-excel-file takes them. It writes every string as text."""
    return [
        {
            "sheet": _tab_name(place, sheet.title),
            "data": _cells(sheet),
            "columns": [{"width": _width(c)} for c in zip(sheet.head, *sheet.rows, strict=True)],
            "stickyRowsCount": 1,
        }
        for place, sheet in enumerate(sheets, start=1)
    ]


def _tab_name(place: int, title: str) -> str:
    """Keep to what Excel allows. The number keeps cut titles apart."""
    words = re.sub(r"[\[\]:*?/\\']", " ", without_marks(title)).split()
    return " ".join([str(place), *words])[:_LONGEST_TAB].strip()


def _cells(sheet: Sheet) -> list[object]:
    head = [{"value": without_marks(heading), "fontWeight": "bold"} for heading in sheet.head]
    rows = (
        [_in_workbook(cell, n in sheet.chances) for n, cell in enumerate(row)] for row in sheet.rows
    )
    return [head, *rows]


def _width(column: Sequence[Cell]) -> int:
    texts = (_DATE if isinstance(cell, Moment) else cell for cell in column)
    longest = max(len(text) for text in texts if isinstance(text, str))
    return min(max(longest + 2, _WIDTHS[0]), _WIDTHS[-1])


def _in_workbook(value: Cell, is_a_chance: bool) -> object:
    if isinstance(value, str):
        return without_marks(value)[:_LONGEST_CELL] or None
    if isinstance(value, Moment):
        return {"value": value._asdict(), "format": _DATE}
    return {"value": value, "format": "0.00%"} if is_a_chance and value is not None else value


def to_csv(sheet: Sheet) -> str:
    """Write a sheet for programs to read: always with commas, and decimal points."""
    out = io.StringIO()
    out.write("\ufeff")  # without it, Excel reads UTF-8 as a legacy code page
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(sheet.head)
    writer.writerows(map(_in_csv, row) for row in sheet.rows)
    return out.getvalue()


def _in_csv(value: Cell) -> Cell:
    if isinstance(value, str):
        seen = (c for c in unicodedata.normalize("NFKC", value) if c.isprintable() and c != " ")
        first = next(seen, "x")
        if first in "=+-@" or first.isdigit():  # it would run as a formula, or turn into a number
            return f"'{value}"
    return value
