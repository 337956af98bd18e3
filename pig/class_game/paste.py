"""Pasted text as a table, in which every row and column is either ticked or visibly left out."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Literal, NamedTuple

from pig.class_game.settings import ClassError
from pig.common.typed import clean_name

LONGEST_TEXT = 20_000
MOST_ROWS, MOST_COLUMNS = 300, 100
Row = tuple[str, ...]
RowKey = tuple[Row, int]  # its cells, and how many rows like it come before
Tick = bool | None  # a guess at whether a row is a pupil's. None asks the teacher
# A guess at `Choices.reading`. Unless it is sure the choice is offered, and if it is unsure, asked.
Reading = tuple[Literal["rows", "cells"], Literal["sure", "likely", "unsure"]]
_LONGEST_QUOTE = 60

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

    def tick_columns(self, guesses: Iterable[bool]) -> tuple[bool, ...]:
        return tuple(self.columns.get(column, guess) for column, guess in enumerate(guesses))


class Paste(NamedTuple):
    rows: tuple[Row, ...] = ()  # all of one width
    rows_on: tuple[bool, ...] = ()
    columns_on: tuple[bool, ...] = ()
    two_readings: bool = False
    reading: str = ""  # the one in use, where there are two and it is settled
    error: ClassError | None = None
    asked_about: int | None = None  # a row that may or may not be a pupil's

    @property
    def ticked(self) -> list[list[str]]:
        return [
            [cell for cell, on in zip(row, self.columns_on, strict=True) if on and cell]
            for row, row_on in zip(self.rows, self.rows_on, strict=True)
            if row_on
        ]


class Lines(NamedTuple):
    rows: list[list[str]]  # none is blank
    is_a_table: bool  # its cells were apart by tabs or bars


class Layout:
    """Which lines are headings, and whether each of the rest is one pupil or several."""

    def __init__(self, rows: list[list[str]], top: int, guess: Reading, choices: Choices) -> None:
        """`top` is how many lines are titles and column headings."""
        self.has_headings = top > 0 and len(filled(rows[top - 1])) > 1
        reading, self._certainty = ("rows", "sure") if self.has_headings else guess
        self.reading = reading if self._certainty == "sure" else choices.reading or reading
        self._example = next(
            (filled(row) for row in rows[top:] if row[1:]), rows[-1] if rows else []
        )
        self._choices = choices

    def paste(
        self, table: tuple[Row, ...], columns_on: tuple[bool, ...], guesses: Iterable[Tick]
    ) -> Paste:
        """With the first question that the teacher has still to answer, if there is one."""
        ticks = list(map(self._choices.rows.get, row_keys(table), guesses))
        paste = Paste(table, tuple(map(bool, ticks)), columns_on, self._certainty != "sure")
        if self._certainty == "unsure" and not self._choices.reading:
            return paste._replace(
                error=ClassError.because("reading", line=quoted(self._example, ", "))
            )
        paste = paste._replace(reading=self.reading)
        if None not in ticks:
            return paste
        row = ticks.index(None)
        question = ClassError.because("pupil-or-not", line=quoted(table[row]))
        return paste._replace(error=question, asked_about=row)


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
    return Lines([row for row in cells if any(row)], is_a_table=separator in "\t|")


def _separator(text: str) -> str:
    """The first of tabs, bars, semicolons and commas, unless one is only a stray."""
    lines = Counter(sign for line in text.split("\n") for sign in "\t|;," if sign in line.strip())
    most = max(lines.values(), default=0)
    return next((sign for sign in "\t|;" if 2 * lines[sign] > most), ",")


def as_table(rows: Sequence[Sequence[str]]) -> tuple[Row, ...]:
    """All of one width, without empty columns."""
    used = sorted({column for row in rows for column, cell in enumerate(row) if cell})
    if len(rows) > MOST_ROWS or len(used) > MOST_COLUMNS:
        raise ClassError.because("large-table", rows=MOST_ROWS, columns=MOST_COLUMNS)
    return tuple(tuple(row[n] if n < len(row) else "" for n in used) for row in rows)


def widest(rows: Sequence[Sequence[str]]) -> int:
    return max(map(len, rows), default=0)


def filled(row: Iterable[str]) -> list[str]:
    return [cell for cell in row if cell]


def quoted(row: Iterable[str], between: str = " ") -> str:
    """As much of it as a message has room for."""
    return between.join(filled(row))[:_LONGEST_QUOTE]


def row_keys(rows: Sequence[Row]) -> list[RowKey]:
    seen, keys = Counter[Row](), []
    for row in rows:
        keys.append((row, seen[row]))
        seen[row] += 1
    return keys
