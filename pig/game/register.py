"""A class's names, from a register as it is typed or pasted."""

import csv
import re
from collections import Counter
from typing import NamedTuple

from pig.game.class_game import PUPILS
from pig.game.class_input import ClassError, length_error
from pig.game.lists import FOOTER, NAME_HEADING, SEXES, TITLE, ordinary
from pig.game.typed import clean_name, name_keys, name_length, straight

LONGEST_PUPIL = 40
_NUMBERING = re.compile(r"^(?:#?\d+\s*[.):\-]\s*|\(\d+\)\s*|\d+\s+|[-*•·]\s+)(?=\S)")
_BETWEEN_CHINESE_NAMES = re.compile("(?<=[\u4e00-\u9fff]{2})[ \u3000]+(?=[\u4e00-\u9fff]{2})")
_NOT_A_NAME = re.compile(r"[\d\s.,:/#%+()-]*|.*@.*|\d+\s?\w")  # figures, addresses, and "7B"


class Register(NamedTuple):
    names: tuple[str, ...]
    error: ClassError | None = None
    two_readings: bool = False


def read_register(text: str, reading: str = "") -> Register:
    """The names that were understood, and anything that must be settled before starting.

    Where there are two readings, "rows" makes each line one pupil, and "cells" each part of one.
    """
    if error := length_error(text):
        return Register((), error)
    rows, in_columns = _name_cells(text)
    widths = {len(row) for row in rows}
    # "Smith, Ann" above "Jones, Bo" could be two pupils or four. So could many columns of names.
    doubtful = min(widths, default=0) > 2 if in_columns else widths == {2}
    two_readings = len(rows) > 1 and doubtful
    by_rows = reading != "cells" if two_readings else in_columns
    names = tuple(map(" ".join, rows)) if by_rows else tuple(cell for row in rows for cell in row)
    if not names and clean_name(text):
        return Register(
            names, ClassError.because("pupils", fewest=PUPILS[0], most=PUPILS[-1], count=0)
        )
    if two_readings and not reading:
        return Register(names, ClassError.because("reading", line=", ".join(rows[0])), True)
    return Register(names, pupils_error(tuple(map(straight, names))), two_readings)


def pupils_error(names: tuple[str, ...]) -> ClassError | None:
    for name in names:
        if name_length(name) > LONGEST_PUPIL or len(name) > 8 * LONGEST_PUPIL:
            return ClassError.because("long-name", name=name[:20], most=LONGEST_PUPIL)
    if names and len(names) not in PUPILS:
        return ClassError.because("pupils", fewest=PUPILS[0], most=PUPILS[-1], count=len(names))
    spellings = Counter(spelling for name in names for spelling in enumerate(name_keys(name)))
    twice = next((n for n in names if any(spellings[s] > 1 for s in enumerate(name_keys(n)))), None)
    return ClassError.because("twice", name=twice) if twice else None


def _name_cells(text: str) -> tuple[list[list[str]], bool]:
    """Each line's names, and whether the lines are surely a spreadsheet's rows."""
    lines = [line for line in ordinary(text).splitlines() if clean_name(line)]
    if len(lines) == 1:
        lines = [_BETWEEN_CHINESE_NAMES.sub(",", lines[0])]
    separator = "\t" if "\t" in text else ";" if any(";" in line for line in lines) else ","
    rows = [next(csv.reader([line], delimiter=separator, skipinitialspace=True)) for line in lines]
    rows = [[_NUMBERING.sub("", clean_name(cell)) for cell in row] for row in rows]
    rows = [row for row in rows if any(row)]
    if rows[2:] and FOOTER.match(rows[-1][0]) and re.search(r"\d", lines[-1]):
        rows.pop()

    for at, row in enumerate(rows[:3] if len(rows) > 1 else []):
        if columns := {n for n, cell in enumerate(row) if NAME_HEADING.fullmatch(cell)}:
            below = rows[at + 1 :]
            if row[1:]:  # the heading says which columns make up the name
                below = [[" ".join(cells).strip()] for cells in _keep_columns(below, columns)]
            return _only_names(below), False
    if len(rows) > 1 and not any(rows[0][1:]) and TITLE.fullmatch(rows[0][0]):
        rows = rows[1:]
    elif len(rows) == 1 and rows[0]:
        rows[0][0] = rows[0][0].rpartition(":")[2].strip()  # "Names: Ann, Bo"
    has_figures = all(any(cell and _NOT_A_NAME.fullmatch(cell) for cell in row) for row in rows)
    in_columns = len(rows) > 1 and (separator == "\t" or has_figures)
    return _only_names(_without_sexes(rows) if in_columns else rows), in_columns


def _without_sexes(rows: list[list[str]]) -> list[list[str]]:
    """Only a whole column goes, since a letter here and there is an initial."""
    columns = {n for row in rows for n, cell in enumerate(row) if cell and cell not in SEXES}
    return _keep_columns(rows, columns)


def _keep_columns(rows: list[list[str]], columns: set[int]) -> list[list[str]]:
    return [[cell for n, cell in enumerate(row) if n in columns] for row in rows]


def _only_names(rows: list[list[str]]) -> list[list[str]]:
    names = ([cell for cell in row if not _NOT_A_NAME.fullmatch(cell)] for row in rows)
    return [row for row in names if row]
