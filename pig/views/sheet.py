"""CSV that spreadsheets open correctly."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Sequence

Cell = str | int | float | None


def to_csv(head: Sequence[str], rows: Iterable[Sequence[Cell]]) -> str:
    out = io.StringIO()
    out.write("\ufeff")  # without it, Excel reads UTF-8 as a legacy code page
    # Quoting all text also keeps it whole where a semicolon is the local separator.
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(head)
    writer.writerows(map(_cell, row) for row in rows)
    return out.getvalue()


def _cell(value: Cell) -> Cell:
    if isinstance(value, float):
        return round(value, 10)
    if isinstance(value, str):
        seen = (c for c in unicodedata.normalize("NFKC", value) if c.isprintable() and c != " ")
        first = next(seen, "x")
        if first in "=+-@" or first.isdigit():  # it would run as a formula, or turn into a number
            return f"'{value}"
    return value
