"""CSV that spreadsheets open correctly."""

import csv
import io
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from pig.text.messages import without_marks

Cell = str | int | float | None


class Sheet(NamedTuple):
    head: Sequence[str]
    rows: Sequence[Sequence[Cell]]


class Export(NamedTuple):
    name: str
    sheet: Sheet
    style: str  # one of CSV_STYLES


class _WithComma(float):
    """A number with a decimal comma. It is still a number, so `csv` leaves it unquoted."""

    def __str__(self) -> str:
        return repr(self).replace(".", ",")


def to_csv(sheet: Sheet, style: str = ",.") -> str:
    """Write a sheet as CSV. `style` is the sign between cells, and then the decimal sign."""
    separator, decimal_comma = style[0], style[1] == ","
    out = io.StringIO()
    out.write("\ufeff")  # without it, Excel reads UTF-8 as a legacy code page
    writer = csv.writer(out, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(sheet.head)
    writer.writerows([_cell(value, decimal_comma) for value in row] for row in sheet.rows)
    return out.getvalue()


def _cell(value: Cell, decimal_comma: bool) -> Cell:
    if isinstance(value, float):
        return _WithComma(round(value, 10)) if decimal_comma else round(value, 10)
    if isinstance(value, str):
        value = without_marks(value)
        seen = (c for c in unicodedata.normalize("NFKC", value) if c.isprintable() and c != " ")
        first = next(seen, "x")
        if first in "=+-@" or first.isdigit():  # it would run as a formula, or turn into a number
            return f"'{value}"
    return value
