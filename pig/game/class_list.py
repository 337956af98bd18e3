"""A class's names, from a list as it is typed or pasted."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from pig.game.class_game import PUPILS
from pig.game.class_input import ClassError
from pig.game.list_words import MARK, NAME_HEADING, NOT_A_SCORE, SCORE_HEADING, SUMMARY, TITLE
from pig.game.paste import Choices, Lines, Paste, Row, as_table, filled, read_lines
from pig.game.typed import clean_name, name_keys, name_length, straight

LONGEST_PUPIL = 40
_HEADING_WITHIN = 6  # lines of the top
_LONGEST_HEADING = 60
_NUMBERING = re.compile(r"(?:#?\d+\s*[.):\-]\s*|\(\d+\)\s*|\d+\s+|[-*•·]\s+)(?=\S)")
_LABEL = re.compile(r"[^:]{1,30}:\s*(?=\S)")  # as in "Names: Ann, Bo"
_BETWEEN_CHINESE_NAMES = re.compile("(?<=[\u4e00-\u9fff]{2})[ \u3000]+(?=[\u4e00-\u9fff]{2})")
_NOT_A_NAME = re.compile(r"[\d\s.,:/#%+()*•·`=_~|-]*|[^@]*@.*|\d+\s?\w|.*:|.*\n.*", re.DOTALL)


def read_names(text: str, choices: Choices) -> Paste:
    """Its error, if it has one, must be settled before a game can start."""
    try:
        paste = _read(read_lines(text), choices)
    except ClassError as error:
        return Paste(error=error)
    names = names_in(paste)
    if paste.error or not paste.rows:
        return paste
    if not names:
        return paste._replace(error=_class_size(0))
    return paste._replace(error=pupils_error(tuple(map(straight, names))))


def names_in(paste: Paste) -> tuple[str, ...]:
    return tuple(filter(None, (clean_name(" ".join(cells)) for cells in paste.ticked)))


def pupils_error(names: tuple[str, ...]) -> ClassError | None:
    for name in names:
        if name_length(name) > LONGEST_PUPIL or len(name) > 8 * LONGEST_PUPIL:
            return ClassError.because("long-name", name=name[:20], most=LONGEST_PUPIL)
    if names and len(names) not in PUPILS:
        return _class_size(len(names))
    spellings = Counter(spelling for name in names for spelling in enumerate(name_keys(name)))
    twice = next((n for n in names if any(spellings[s] > 1 for s in enumerate(name_keys(n)))), None)
    return ClassError.because("twice", name=twice) if twice else None


def _class_size(count: int) -> ClassError:
    return ClassError.because("pupils", fewest=PUPILS[0], most=PUPILS[-1], count=count)


def _read(lines: Lines, choices: Choices) -> Paste:
    rows = lines.rows
    if len(rows) == 1:
        rows = [[part for cell in rows[0] for part in _BETWEEN_CHINESE_NAMES.split(cell)]]
    top = _lines_above(rows)
    has_headings = top > 0 and len(filled(rows[top - 1])) > 1
    guess, is_sure = ("rows", True) if has_headings else _reading(rows[top:], lines.has_tabs)
    reading = guess if is_sure else choices.reading or guess
    if reading == "cells":
        rows = rows[:top] + [[cell] for row in rows[top:] for cell in filled(row)]
    table = as_table(rows if has_headings else _apart(rows, top))

    body = [row for row in table[top:] if not SUMMARY.match(" ".join(filled(row)))]
    guesses = _name_columns(
        body, table[top - 1] if has_headings else (), width=len(table[0]) if table else 0
    )
    columns_on = choices.tick_columns(guesses)

    def is_pupil(number: int, row: Row) -> bool:
        cells = [cell for cell, on in zip(row, columns_on, strict=True) if on]
        return number >= top and row in body and not all(map(_NOT_A_NAME.fullmatch, cells))

    rows_on = choices.tick_rows(table, map(is_pupil, range(len(table)), table))
    # Under a title, lines of two are surname and first name.
    is_settled = is_sure or choices.reading or (top and {len(row) for row in rows[top:]} == {2})
    example = next((", ".join(row) for row in lines.rows[top:] if row[1:]), "")[:_LONGEST_HEADING]
    question = None if is_settled else ClassError.because("reading", line=example)
    return Paste(table, rows_on, columns_on, not is_sure, reading if is_settled else "", question)


def _lines_above(rows: Sequence[Sequence[str]]) -> int:
    """How many lines are titles and column headings."""
    for number, (row, below) in enumerate(pairwise(rows[: _HEADING_WITHIN + 1])):
        cells = [cell[:_LONGEST_HEADING] for cell in row]
        heads_figures = any(
            (SCORE_HEADING.fullmatch(cell) or NOT_A_SCORE.fullmatch(cell)) and under[:1].isdigit()
            for cell, under in zip(cells, below, strict=False)
        )
        is_in_place = number < _HEADING_WITHIN // 2 or filled(row)[1:]
        if is_in_place and (heads_figures or any(map(NAME_HEADING.fullmatch, cells))):
            return number + 1
    top = 0
    while top < min(len(rows) - 1, _HEADING_WITHIN) and _is_title(rows[top], rows[top + 1 :]):
        top += 1
    return top


def _is_title(row: Sequence[str], below: Sequence[Sequence[str]]) -> bool:
    def has_digit(cells: Sequence[str]) -> bool:
        named = (_without_numbering(cell)[1] for cell in cells)
        return any(re.search(r"\d", cell) and not _NOT_A_NAME.fullmatch(cell) for cell in named)

    first, *rest = filled(row)
    if rest or len(first) > _LONGEST_HEADING:
        return False
    return bool(TITLE.fullmatch(first)) or (has_digit([first]) and not any(map(has_digit, below)))


def _reading(rows: Sequence[Sequence[str]], has_tabs: bool) -> tuple[str, bool]:
    """Whether each line is one pupil or several, and whether that is sure."""
    if len(rows) == 1:
        return "cells", True
    names = [[c for c in filled(row) if not _NOT_A_NAME.fullmatch(c)] for row in rows]
    widths = [len([cell for cell in cells if not MARK.fullmatch(cell)]) for cells in names]
    with_others = sum(len(filled(row)) > len(cells) for row, cells in zip(rows, names, strict=True))
    if max(widths, default=0) <= 1:
        return "rows", True
    if has_tabs or 2 * with_others > len(rows):  # columns, but of what?
        return "rows", min(widths) <= 2
    if any(not row[-1] for row in rows):  # a comma at the end carries the list on
        return "cells", True
    usual, lines = Counter(widths).most_common(1)[0]
    is_ragged = max(widths) > 2 and not (usual > 1 and 2 * lines > len(rows))
    return ("cells", True) if is_ragged else ("rows", False)


def _apart(rows: Sequence[Sequence[str]], top: int) -> list[list[str]]:
    """With any numbering in a column of its own."""
    table = [["", *row] for row in rows[:top]]
    for number, (first, *rest) in enumerate(rows[top:]):
        label = _LABEL.match(first) if not number else None
        before, name = _without_numbering(first[label.end() :] if label else first)
        table.append([(label[0] if label else "") + before, name, *rest])
    return table


def _without_numbering(cell: str) -> tuple[str, str]:
    found = _NUMBERING.match(cell)
    return (found[0].strip(), cell[found.end() :]) if found else ("", cell)


def _name_columns(body: Sequence[Row], headings: Row, width: int) -> list[bool]:
    def holds_names(column: int) -> bool:
        cells = [row[column] for row in body]
        names = [cell for cell in cells if not _NOT_A_NAME.fullmatch(cell.strip())]
        is_a_group = (
            3 * len(set(names)) <= len(names) and width > 1 and not headings
        )  # such as a house
        return (
            2 * len(names) > len(cells) and not all(map(MARK.fullmatch, names)) and not is_a_group
        )

    def repeats(column: int, other: int) -> bool:
        """As a first name does, beside a full name."""
        return all(set(row[column].split()) < set(row[other].split()) for row in body)

    likely = [column for column in range(width) if holds_names(column)]
    headed = [
        n for n in likely if headings and NAME_HEADING.fullmatch(headings[n][:_LONGEST_HEADING])
    ]
    headed = [n for n in headed[:3] if not any(repeats(n, other) for other in headed[:3])]
    return [column in (headed or likely) for column in range(width)]
