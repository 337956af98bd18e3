"""What a teacher types or pastes: a game's settings, a register, and the class's totals."""

import csv
import re
import unicodedata
from collections.abc import Mapping
from itertools import combinations, zip_longest
from typing import ClassVar, NamedTuple

from pig.game.class_game import GAMES, PUPILS, ROUNDS, SAFE_THROWS, SKUNK, ClassRules
from pig.game.dice import FACES
from pig.game.faults import Fault
from pig.game.headings import FOOTER, NAME_HEADING, SEXES, TITLE
from pig.game.marks import N_
from pig.game.typed import clean_name, name_length, same_name, whole_number

LONGEST_TEXT = 20_000
LONGEST_PUPIL = 40
MOST_TOTALS = 200
TOTALS = range(10_000)

# Chinese and Arabic commas, semicolons, colons, stops and brackets.
_PUNCTUATION = str.maketrans(
    "\uff0c\u3001\u060c\uff1b\u061b\uff1a\uff0e\u066b\uff08\uff09", ",,,;;:..()"
)
_NUMBERING = re.compile(r"^(?:#?\d+\s*[.):\-]\s*|\(\d+\)\s*|\d+\s+|[-*•·]\s+)(?=\S)")
_BETWEEN_CHINESE_NAMES = re.compile("(?<=[\u4e00-\u9fff]{2})[ \u3000]+(?=[\u4e00-\u9fff]{2})")
_NOT_A_NAME = re.compile(r"[\d\s.,:/#%+()-]*|.*@.*|\d+\s?\w")  # figures, addresses, and "7B"


class ClassError(Fault):
    sentences: ClassVar[dict[str, str]] = {
        "game": N_("There is no class game called {given}."),
        "rounds": N_("The number of rounds must be a whole number from {low} to {high}."),
        "loses": N_("The losing face must be a whole number from {low} to {high}."),
        "safe": N_("The number of safe throws must be a whole number from {low} to {high}."),
        "long-text": N_(
            "That is more than {most} characters, which is longer than any class list."
        ),
        "pupils": N_("A class has {fewest} to {most} pupils, and this list has {count}."),
        "long-name": N_("“{name}…” is longer than {most} characters. Is a comma missing?"),
        "twice": N_("There are two pupils called {name}. Add an initial to tell them apart."),
        "reading": N_("Is “{line}” one pupil, or several? Please choose."),
        "not-whole": N_("{given} is not a total: each is a whole number from 0 to 9999."),
        "several": N_("Line {line} has a name and several numbers. Please give only the total."),
        "totals": N_("Please give from 2 to {most} totals. So far there are {count}."),
    }


class Register(NamedTuple):
    names: tuple[str, ...]
    problem: ClassError | None = None
    two_readings: bool = False


def check_class_rules(typed: Mapping[str, str]) -> ClassRules:
    game = typed.get("game", "greedy-pig")
    if game not in GAMES:
        raise ClassError.because("game", given=f"{game!r:.30}")
    if game == SKUNK.game:
        return SKUNK
    numbers = {}
    for key, allowed in (("rounds", ROUNDS), ("loses", FACES), ("safe", SAFE_THROWS)):
        number = whole_number(typed.get(key, str(getattr(ClassRules(), key))), allowed)
        if number is None:
            raise ClassError.because(key, low=allowed[0], high=allowed[-1])
        numbers[key] = number
    return ClassRules(game, **numbers)


def read_register(text: str, reading: str = "") -> Register:
    """The names that were understood, and anything that must be settled before starting.

    Where there are two readings, "rows" makes each line one pupil, and "cells" each part of one.
    """
    if len(text) > LONGEST_TEXT:
        return Register((), ClassError.because("long-text", most=LONGEST_TEXT))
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
    return Register(names, pupils_problem(names), two_readings)


def pupils_problem(names: tuple[str, ...]) -> ClassError | None:
    for name in names:
        if name_length(name) > LONGEST_PUPIL or len(name) > 8 * LONGEST_PUPIL:
            return ClassError.because("long-name", name=name[:20], most=LONGEST_PUPIL)
    if names and len(names) not in PUPILS:
        return ClassError.because("pupils", fewest=PUPILS[0], most=PUPILS[-1], count=len(names))
    twice = next((a for a, b in combinations(names, 2) if same_name(a, b)), None)
    return ClassError.because("twice", name=twice) if twice else None


def read_totals(text: str) -> tuple[int, ...]:
    """Numbers apart by anything, with or without names, numbering and a heading."""
    if len(text) > LONGEST_TEXT:
        raise ClassError.because("long-text", most=LONGEST_TEXT)
    lines = unicodedata.normalize("NFKC", _ordinary(text)).splitlines()
    kept = {n: line for n, line in enumerate(lines, 1) if re.search(r"[\d#]", line)}
    kept = {n: line for n, line in kept.items() if not TITLE.fullmatch(line)}
    if len(kept) > 2 and FOOTER.match(kept[max(kept)]) and not FOOTER.match(kept[min(kept)]):
        del kept[max(kept)]
    found = {n: numbers for n, line in kept.items() if (numbers := _numbers_in(line))}
    counted = [numbers[0] for numbers in found.values() if len(numbers) > 1]
    if len(found) > 1 and counted == list(range(1, len(found) + 1)):  # a column of row numbers
        found = {n: numbers[1:] for n, numbers in found.items()}
    for n, numbers in found.items():
        if len(re.findall(r"[^\W\d]+\W*\d", lines[n - 1])) == 1 < len(numbers) and len(found) > 1:
            raise ClassError.because("several", line=n)
    totals = tuple(number for numbers in found.values() for number in numbers)
    if not 2 <= len(totals) <= MOST_TOTALS:
        raise ClassError.because("totals", most=MOST_TOTALS, count=len(totals))
    return totals


def _ordinary(text: str) -> str:
    """With ASCII punctuation. Chinese numbers a list with the comma that it puts between items."""
    return re.sub(r"(?m)^(\d+)\u3001(?=[^\d\s])", r"\1. ", text).translate(_PUNCTUATION)


def _numbers_in(line: str) -> list[int]:
    if broken := re.search(r"#[A-Z/0]+[!?]|#N/A", line):  # a spreadsheet's error
        raise ClassError.because("not-whole", given=broken[0][:20])
    numbers = []
    for given in re.findall(r"(?:(?<!\w)[-−])?\d+(?:\.\d+)?", re.sub(r"^\s*\d+[.)]\s", "", line)):
        number = whole_number(re.sub(r"\.0+$", "", given) if "." in given else given, TOTALS)
        if number is None or re.search(r"\.\d*[1-9]", given):
            raise ClassError.because("not-whole", given=given[:20])
        numbers.append(number)
    return numbers


def _name_cells(text: str) -> tuple[list[list[str]], bool]:
    """Each line's names, and whether the lines are surely a spreadsheet's rows."""
    lines = [line for line in _ordinary(text).splitlines() if clean_name(line)]
    if len(lines) == 1:
        lines = [_BETWEEN_CHINESE_NAMES.sub(",", lines[0])]
    separator = "\t" if "\t" in text else ";" if any(";" in line for line in lines) else ","
    rows = [next(csv.reader([line], delimiter=separator, skipinitialspace=True)) for line in lines]
    rows = [[_NUMBERING.sub("", clean_name(cell)) for cell in row] for row in rows]
    rows = [row for row in rows if any(row)]
    if rows[2:] and FOOTER.match(rows[-1][0]) and re.search(r"\d", lines[-1]):
        rows.pop()

    for at, row in enumerate(rows[:3] if len(rows) > 1 else []):
        if columns := [n for n, cell in enumerate(row) if NAME_HEADING.fullmatch(cell)]:
            below = rows[at + 1 :]
            if row[1:]:  # the heading says which columns make up the name
                below = [[" ".join(r[n] for n in columns if r[n : n + 1]).strip()] for r in below]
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
    columns = zip_longest(*rows, fillvalue="")
    kept = [column for column in columns if not set(column) <= {*SEXES, ""}]
    return [list(row) for row in zip(*kept, strict=True)]


def _only_names(rows: list[list[str]]) -> list[list[str]]:
    names = ([cell for cell in row if not _NOT_A_NAME.fullmatch(cell)] for row in rows)
    return [row for row in names if row]
