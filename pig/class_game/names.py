"""A class's names, from a list as it is typed or pasted."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import compress, pairwise

from pig.class_game.list_words import (
    ADULT,
    MARK,
    NAME_HEADING,
    NOT_A_SCORE,
    SCORE_HEADING,
    SUMMARY,
    TITLE,
)
from pig.class_game.paste import (
    Choices,
    Layout,
    Lines,
    Paste,
    Reading,
    Row,
    Tick,
    as_table,
    filled,
    read_lines,
    widest,
)
from pig.class_game.rounds import PUPILS
from pig.class_game.settings import ClassError
from pig.common.typed import clean_name, name_keys, name_length, straight

LONGEST_PUPIL = 40
_HEADING_WITHIN = 6  # lines of the top
_LONGEST_HEADING = 60
_NUMBERING = re.compile(
    r"(?:#?\d+\s*[.):\-]\s*|\(\d+\)\s*|\d+\s+|(?:[-*•·☐□▪◦]|[a-z]\)|and|et|&)\s+)(?=\S)"
)
_BEFORE_AND = re.compile(r" (?=(?:and|et|&) )")  # as in "Ann, Bo and Cy"
_BEFORE_AN_ADDRESS = re.compile(r"(?<=\S) (?=<[^\s<>]*>$)")  # as an email program lists people
_CODE = re.compile(r"\b\d{1,2}[^\W\d]\b|\d[/.-]\d|\d{4}")  # such as 7B, or a date
_LABEL = re.compile(r"[^:]{1,30}:\s*(?=\S)")  # as in "Names: Ann, Bo"
_BETWEEN_CHINESE_NAMES = re.compile("(?<=[\u4e00-\u9fff]{2})[ \u3000]+(?=[\u4e00-\u9fff]{2})")
_NOT_A_NAME = re.compile(
    r"[\d\s.,:/#%+()*•·☐□▪◦`=_~|-]*|[a-z]\)|[^@]*@.*|\d+\s?\w|.*:|.*\n.*", re.DOTALL
)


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
    rows = [[part for cell in row for part in _BEFORE_AN_ADDRESS.split(cell)] for row in lines.rows]
    if len(rows) == 1:
        *others, last = (part for cell in rows[0] for part in _BETWEEN_CHINESE_NAMES.split(cell))
        rows = [[*others, *(_BEFORE_AND.split(last) if others else [last])]]
    top = _lines_above(rows)
    layout = Layout(rows, top, _reading(rows, top, lines.is_a_table), choices)
    if layout.reading == "cells":
        rows = rows[:top] + [[cell] for row in rows[top:] for cell in filled(row)]
    table = as_table(rows if layout.has_headings else _apart(rows, top))

    ticks = _pupils(rows, top, layout.has_headings)
    kept = (row for row, tick in zip(table, ticks, strict=True) if tick is not False)
    body = [row for row in kept if not all(map(_NOT_A_NAME.fullmatch, row))]
    headings = table[top - 1] if layout.has_headings else ()
    columns_on = choices.tick_columns(_name_columns(body, headings, widest(table)))

    def has_a_name(row: Row) -> bool:
        return not all(map(_NOT_A_NAME.fullmatch, compress(row, columns_on)))

    return layout.paste(
        table, columns_on, (has_a_name(r) and t for r, t in zip(table, ticks, strict=True))
    )


def _pupils(rows: Sequence[Sequence[str]], top: int, has_headings: bool) -> list[Tick]:
    """A title or an adult stands out only if most lines are not: teams may be called Table 1."""
    lines = [" ".join(filled(row))[:_LONGEST_HEADING] for row in rows]
    has_titles, has_adults = (
        2 * sum(bool(words.fullmatch(line)) for line in lines) < len(lines) + bool(top)
        for words in (TITLE, ADULT)
    )

    def tick(number: int, line: str) -> Tick:
        if SUMMARY.match(line) or line in lines[: min(top, number)]:  # each page may have a heading
            return False
        if number < top:
            is_known = TITLE.fullmatch(line) or NAME_HEADING.fullmatch(line) or _CODE.search(line)
            return False if has_headings or is_known else None
        if has_titles and TITLE.fullmatch(line):
            return None if re.fullmatch(r"[^\d:]+ [^\d:]+", line) else False  # as in "Round Tom"
        return None if has_adults and ADULT.fullmatch(line) else True

    return list(map(tick, range(len(lines)), lines))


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
    first_word = first.split()[0]
    alike = sum(filled(other)[0].split()[0] == first_word for other in below)
    if 2 * alike > len(below):
        return False
    return bool(TITLE.fullmatch(first)) or (has_digit([first]) and not any(map(has_digit, below)))


def _reading(lines: Sequence[Sequence[str]], top: int, is_a_table: bool) -> Reading:
    rows = lines[top:]
    if len(rows) == 1:
        return "cells", "sure"
    names = [[c for c in filled(row) if not _NOT_A_NAME.fullmatch(c)] for row in rows]
    widths = [len([cell for cell in cells if not MARK.fullmatch(cell)]) for cells in names]
    with_others = sum(len(filled(row)) > len(cells) for row, cells in zip(rows, names, strict=True))
    if max(widths, default=0) <= 1:
        return "rows", "sure"
    if is_a_table or 2 * with_others > len(rows):  # columns, but of what?
        return "rows", "sure" if min(widths) <= 2 else "unsure"
    if any(not row[-1] for row in rows):  # a comma at the end carries the list on
        return "cells", "sure"
    usual, count = Counter(widths).most_common(1)[0]
    if max(widths) > 2 and not (usual > 1 and 2 * count > len(rows)):
        return "cells", "sure"
    # Under a title, lines of two are surname and first name.
    return "rows", "likely" if top and {len(row) for row in rows} == {2} else "unsure"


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
