"""A class's names, from a list as it is typed or pasted. Where it is not sure, it asks."""

import re
from collections.abc import Sequence
from itertools import compress
from operator import and_

from pig.class_game.list_words import ADULT, MARK, NAME_HEADING
from pig.class_game.paste import (
    LONGEST_QUOTE,
    Choices,
    Paste,
    Row,
    about_the_class,
    as_table,
    filled,
    quoted,
    read_lines,
    row_keys,
    unlike_the_rest,
)
from pig.class_game.settings import ClassError, pupils_error
from pig.common.typed import clean_name, straight

AS_WRITTEN = "written"  # the reading of a stored class, in which every line is a name
_HEADING_WITHIN = 6  # rows of the top
_SURNAME_TOO = re.compile("child|first|last", re.IGNORECASE)
# Numbering, a bullet or a label before a name, and an address after it.
_AROUND_A_NAME = re.compile(
    r"^(#?\d+\s*[.):\-]\s*|\(\d+\)\s*|\d+\s+|([-*•·☐□▪◦]|[a-z]\))\s+|[^:]{1,30}:\s*)(?=\S)"
    r"| <[^\s<>]*>$"
)
_BETWEEN_NAMES = re.compile(
    "(?:^| )(?:and|et|&) |(?<=[\u4e00-\u9fff]{2})[ \u3000]+(?=[\u4e00-\u9fff]{2})"
)
_WORDS = re.compile(r"[^\W\d]{2}.*(?<!:)$", re.DOTALL)  # and not a label
_NOT_A_NAME = re.compile(r"[\d\s.,:/#%+()*•·☐□▪◦`=_~|-]*|[^@]*@.*|\d+\s?\w|.*:|.*\n.*", re.DOTALL)


def read_names(text: str, choices: Choices) -> Paste:
    """Read them into a table. Raises `ClassError` if the text is too large."""
    lines = read_lines(text)
    reading = choices.reading or ("cells" if len(lines) == 1 else "rows")
    if reading == "cells":
        cells = (cell for line in lines for cell in filled(line))
        lines = [[name] for cell in cells for name in filled(_BETWEEN_NAMES.split(cell))]
    table = as_table(lines)
    if not table:
        return Paste()
    top = _rows_above_the_pupils(table)
    guess, is_certain = _name_columns(table, top)
    columns_on = choices.tick_columns(guess)
    guesses = (
        [True] * len(table) if reading == AS_WRITTEN else _pupils(table, top, columns_on, guess)
    )
    ticks = list(map(choices.rows.get, row_keys(table), guesses))
    odd = frozenset(n for n, tick in enumerate(ticks) if tick is None)
    paste = Paste(table, tuple(map(bool, ticks)), columns_on, reading, len(guess) > 1, odd)
    if not (is_certain or choices.reading or choices.columns):
        return paste._replace(reading="", error=ClassError.because("name-columns"))
    if odd:
        question = ClassError.because("pupil-or-not", line=paste.quote(min(odd)))
        return paste._replace(asked_about=min(odd), error=question)
    names = tuple(map(straight, names_in(paste)))
    return paste._replace(error=pupils_error(names))


def names_in(paste: Paste) -> tuple[str, ...]:
    names = paste.ticked if paste.reading == AS_WRITTEN else map(_bare, paste.ticked)
    return tuple(filter(None, map(clean_name, names)))


def _bare(cell: str) -> str:
    return _AROUND_A_NAME.sub("", cell)


def _is_a_name(cell: str) -> bool:
    return not _NOT_A_NAME.fullmatch(_bare(cell))


def _is_a_heading(cell: str) -> bool:
    return bool(NAME_HEADING.fullmatch(cell[:LONGEST_QUOTE]))


def _rows_above_the_pupils(table: Sequence[Row]) -> int:
    """Count the rows down to the headings. Only titles may come before those."""
    titles = about_the_class([quoted(row) for row in table])
    for n, row in enumerate(table[:_HEADING_WITHIN]):
        if _are_headings(row):
            above = (m for m in range(n) if m not in titles and _is_a_name(quoted(table[m])))
            is_below_a_pupil = any(len(filled(table[m])) >= len(filled(row)) for m in above)
            return 0 if is_below_a_pupil else n + 1
    return 0


def _are_headings(row: Row) -> bool:
    """Say whether a row has a heading for names. "Emma Child" only looks as if it had."""
    words = list(filter(_is_a_name, row))
    headings = list(filter(_is_a_heading, row))
    is_a_surname = headings == words[1:2] and all(map(_SURNAME_TOO.fullmatch, headings))
    return bool(headings) and not is_a_surname


def _name_columns(table: Sequence[Row], top: int) -> tuple[list[bool], bool]:
    """Guess them, and say whether that is certain: one column of words, or two headed as names."""

    def holds_words(column: int) -> bool:
        cells = filled(row[column] for row in table[top:])
        return 2 * sum(map(_is_a_name, cells)) > len(cells) and not all(map(MARK.fullmatch, cells))

    def is_well_filled(column: int) -> bool:
        blanks, rows = sum(not row[column] for row in table[top:]), len(table) - top
        return 2 * blanks < rows and blanks <= max(2, rows // 7)

    columns = range(len(table[0]))
    worded = list(filter(holds_words, columns)) if columns[1:] else [0]
    has_headings = top > 0 and len(filled(table[top - 1])) > 1  # one may stand over "Lee, Ann"
    headed = [n for n in worded if has_headings and NAME_HEADING.match(table[top - 1][n])]
    are_all_names = top > 0 and all(_is_a_heading(table[top - 1][column]) for column in worded)
    is_certain = len(worded) <= 1 or (len(worded) == 2 and are_all_names)
    likely = headed or list(filter(is_well_filled, worded)) or worded
    return [column in likely for column in columns], is_certain


def _pupils(
    table: Sequence[Row], top: int, columns_on: Sequence[bool], likely: Sequence[bool]
) -> list[bool | None]:
    """Guess whether each row is a pupil's. None is a question for the teacher."""
    names = [quoted(compress(row, columns_on)) for row in table]
    nameless = {n for n, name in enumerate(names) if not _is_a_name(name)}
    has_words = {n for n, row in enumerate(table) if _WORDS.search(quoted(row))}
    left_out = {n for n, row in enumerate(table) if top and row == table[top - 1]}
    left_out |= nameless - has_words
    titles = about_the_class([name or quoted(row) for name, row in zip(names, table, strict=True)])
    left_out |= {n for n in titles if not re.fullmatch(r"(\D+|.*:) \D+", names[n])}  # "Round Tom"

    def shape(n: int) -> tuple[object, ...]:
        cells = compress(table[n], map(and_, columns_on, likely))  # other columns may have gaps
        kinds = [bool(cell) + _is_a_name(cell) for cell in cells]
        return *kinds, bool(re.search(r"\d", _bare(names[n]))), bool(ADULT.fullmatch(names[n]))

    doubtful = unlike_the_rest({n: shape(n) for n in range(len(table)) if n not in left_out})
    doubtful |= titles | nameless | set(range(top))
    doubtful |= {n for n, name in enumerate(names) if all(map(_is_a_heading, name.split()))}
    first, last = (NAME_HEADING.search(_bare(name)) for name in (names[0], names[-1]))
    if first and not last:  # such as "Vorname"
        doubtful.add(0)
    return [False if n in left_out else None if n in doubtful else True for n in range(len(table))]
