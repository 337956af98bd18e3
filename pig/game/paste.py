"""Pasted text as a table, in which every row and column is either ticked or visibly left out."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from pig.game.class_input import ClassError
from pig.game.typed import clean_name

LONGEST_TEXT = 20_000
MOST_ROWS, MOST_COLUMNS = 300, 100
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

    def tick_rows(self, rows: Sequence[Row], guesses: Iterable[bool]) -> tuple[bool, ...]:
        return tuple(map(self.rows.get, row_keys(rows), guesses))

    def tick_columns(self, guesses: Iterable[bool]) -> tuple[bool, ...]:
        return tuple(self.columns.get(column, guess) for column, guess in enumerate(guesses))


class Paste(NamedTuple):
    rows: tuple[Row, ...] = ()  # all of one width
    rows_on: tuple[bool, ...] = ()
    columns_on: tuple[bool, ...] = ()
    two_readings: bool = False
    reading: str = ""  # the one in use, where there are two and it is settled
    error: ClassError | None = None

    @property
    def ticked(self) -> list[list[str]]:
        return [
            [cell for cell, on in zip(row, self.columns_on, strict=True) if on and cell]
            for row, row_on in zip(self.rows, self.rows_on, strict=True)
            if row_on
        ]


class Lines(NamedTuple):
    rows: list[list[str]]  # none is blank
    has_tabs: bool  # so they come from a spreadsheet


def read_lines(text: str) -> Lines:
    """The whole text through `csv`, so that a quoted cell may hold separators and line breaks."""
    if len(text) > LONGEST_TEXT:
        raise ClassError.because("long-text", most=LONGEST_TEXT)
    # Chinese numbers a list with the comma that it also puts between items.
    text = re.sub(r"(?m)^(\d+)\u3001(?=[^\d\s])", r"\1. ", text)
    text = text.replace("\r\n", "\n").translate(_ORDINARY)
    unquoted = re.sub(r'"[^"]*"', '""', text)
    separator = _separator(unquoted)
    if separator == "," and re.search(r"\d,00\b", unquoted):  # nobody writes a total as 00
        text = re.sub(r"(?<=\d),(?=\d\d\b)", ".", text)
    try:
        rows = list(
            csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
        )
    except csv.Error:  # a stray quote is part of a name
        rows = [line.split(separator) for line in text.split("\n")]
    cells = ([cell.strip() if clean_name(cell) else "" for cell in row] for row in rows)
    return Lines([row for row in cells if any(row)], has_tabs=separator == "\t")


def _separator(text: str) -> str:
    """Tabs come before semicolons, and those before commas, unless one is only a stray."""
    lines = Counter(sign for line in text.split("\n") for sign in "\t;," if sign in line.strip())
    most = max(lines.values(), default=0)
    return next((sign for sign in "\t;" if 2 * lines[sign] > most), ",")


def as_table(rows: Sequence[Sequence[str]]) -> tuple[Row, ...]:
    """All of one width, without empty columns."""
    used = sorted({column for row in rows for column, cell in enumerate(row) if cell})
    if len(rows) > MOST_ROWS or len(used) > MOST_COLUMNS:
        raise ClassError.because("large-table", rows=MOST_ROWS, columns=MOST_COLUMNS)
    return tuple(tuple(row[n] if n < len(row) else "" for n in used) for row in rows)


def filled(row: Iterable[str]) -> list[str]:
    return [cell for cell in row if cell]


def row_keys(rows: Sequence[Row]) -> list[RowKey]:
    seen, keys = Counter[Row](), []
    for row in rows:
        keys.append((row, seen[row]))
        seen[row] += 1
    return keys
