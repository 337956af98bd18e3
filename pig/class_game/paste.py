"""Pasted text as a table, in which every row and column is either ticked or visibly left out."""

import csv
import io
import re
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import compress
from types import MappingProxyType
from typing import NamedTuple

from pig.class_game.list_words import SUMMARY, TITLE
from pig.class_game.settings import ClassError
from pig.common.typed import clean_name

LONGEST_TEXT = 20_000
MOST_ROWS, MOST_COLUMNS = 300, 100
LONGEST_QUOTE = 60
Row = tuple[str, ...]
RowKey = tuple[Row, int]  # its cells, and how many rows like it come before
# Chinese and Arabic punctuation as ASCII, every line break as one kind, and unseen marks gone.
_ORDINARY = str.maketrans(
    "\uff0c\u3001\u060c\uff1b\u061b\uff1a\uff0e\u066b\uff08\uff09\r\v\f\x85\u2028\u2029\0",
    ",,,;;:..()\n\n\n\n\n\n ",
    "\u200b\u200e\u200f\u2060\ufeff",
)


class Choices(NamedTuple):
    """What the teacher has said, which overrules any guess. It outlives changes to other lines."""

    reading: str = ""  # "rows" if each line is one pupil, and "cells" if it holds several
    rows: Mapping[RowKey, bool] = MappingProxyType({})
    columns: Mapping[int, bool] = MappingProxyType({})
    played: str = ""  # how many pupils did, as typed

    def tick_columns(self, guesses: Iterable[bool]) -> tuple[bool, ...]:
        return tuple(self.columns.get(column, guess) for column, guess in enumerate(guesses))


class Paste(NamedTuple):
    rows: tuple[Row, ...] = ()  # all of one width
    rows_on: tuple[bool, ...] = ()
    columns_on: tuple[bool, ...] = ()
    reading: str = ""  # empty while that is a question
    offers_columns: bool = False
    odd: frozenset[int] = frozenset()  # the rows that are unlike the rest
    asked_about: int | None = None  # a row that may or may not be a pupil's
    error: ClassError | None = None  # it must be settled before the list can be used

    @property
    def ticked(self) -> list[str]:
        """What each ticked row has in the ticked columns."""
        rows = compress(self.rows, self.rows_on)
        return [" ".join(filled(compress(row, self.columns_on))) for row in rows]

    def quote(self, row: int) -> str:
        """Quote a row's name, and not its other columns, which may be private."""
        return quoted(compress(self.rows[row], self.columns_on)) or quoted(self.rows[row])


def read_lines(text: str) -> list[list[str]]:
    """Split the lines that are not blank into cells. A quoted cell may hold any separator."""
    if len(text) > LONGEST_TEXT:
        raise ClassError.because("long-text", most=LONGEST_TEXT)
    # Chinese numbers a list with the comma that it also puts between items.
    text = re.sub(r"(?m)^(\d+)\u3001(?=[^\d\s])", r"\1. ", text)
    text = text.replace("\r\n", "\n").translate(_ORDINARY)
    separator = _separator(re.sub(r'"[^"]*"', '""', text))
    try:
        reader = csv.reader(
            io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True
        )
        rows = list(reader)
    except csv.Error:  # a stray quote is part of a name
        rows = [line.split(separator) for line in text.split("\n")]
    cells = ([cell.strip() if clean_name(cell) else "" for cell in row] for row in rows)
    return [row for row in cells if any(row)]


def _separator(text: str) -> str:
    """Choose what separates cells: tabs, bars or semicolons if many lines have them, or commas."""
    lines = Counter(sign for line in text.split("\n") for sign in "\t|;," if sign in line.strip())
    most = max(lines.values(), default=0)
    return next((sign for sign in "\t|;" if 2 * lines[sign] > most), ",")


def as_table(rows: Sequence[Sequence[str]]) -> tuple[Row, ...]:
    """Give the rows one width, and leave out the empty columns."""
    used = sorted({column for row in rows for column, cell in enumerate(row) if cell})
    if len(rows) > MOST_ROWS or len(used) > MOST_COLUMNS:
        raise ClassError.because("large-table", rows=MOST_ROWS, columns=MOST_COLUMNS)
    return tuple(tuple(row[n] if n < len(row) else "" for n in used) for row in rows)


def about_the_class(lines: Sequence[str]) -> set[int]:
    """Find titles and sums, unless they fill the list: teams may be called Table 1."""
    found = {n for n, line in enumerate(lines) if SUMMARY.match(line) or TITLE.fullmatch(line)}
    return found if len(found) <= len(lines) - 2 else set()


def unlike_the_rest(shapes: Mapping[int, Hashable]) -> set[int]:
    """Find the rows whose shape is not the commonest. In a tie, those at the top are odd."""
    counts = Counter(shapes.values())
    usual = max(reversed(list(shapes.values())), key=counts.__getitem__, default=None)
    return {row for row, shape in shapes.items() if shape != usual}


def filled(row: Iterable[str]) -> list[str]:
    return [cell for cell in row if cell]


def quoted(row: Iterable[str]) -> str:
    """Join as much of a row as a message has room for."""
    return " ".join(filled(row))[:LONGEST_QUOTE]


def row_keys(rows: Sequence[Row]) -> list[RowKey]:
    seen, keys = Counter[Row](), []
    for row in rows:
        keys.append((row, seen[row]))
        seen[row] += 1
    return keys
