"""A class's scores, as they are typed or pasted after a game without names."""

import re
from collections.abc import Sequence

from pig.class_game.list_words import (
    MAYBE_EXTREME,
    MAYBE_MEAN,
    MAYBE_SUM,
    NAME_HEADING,
    NOT_A_SCORE,
    SCORE_HEADING,
    SUMMARY,
    TITLE,
    TOTAL_HEADING,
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
from pig.class_game.settings import ClassError
from pig.common.typed import whole_number

FEWEST_TOTALS, MOST_TOTALS = 2, 200
TOTALS = range(10_000)
_LONGEST_CELL = 60  # that could be a heading
_LETTER = re.compile(r"[^\W\d]")
# Anything that stands where a total should, a spreadsheet's errors included.
_FIGURE = re.compile(r"[-−+]?\d+(?:[.,/]\d+|\s\d{3})*(?:\.|[Ee][-+]\d+)?|#[A-Z/0]+[!?]|#N/A")
_NUMBERING = re.compile(r"[#(]?\d+(?:[.)]\s+|[.):\-]?\s+(?=[^\W\d])|[.)](?=[^\W\d]))")
# Where a figure touches a name, a bracket or a unit: "Ann:12", "Ann (12)", "12pts".
_BESIDE_A_FIGURE = re.compile(
    r"(?:(?<=[^\W\d][:=-])|(?<=[\u4e00-\u9fff])|(?<= \())(?=\d)|(?<=\d)(?=(?:\)|pts?|分)$)"
)


def read_totals(text: str, choices: Choices) -> Paste:
    """Its error, if it has one, must be settled before there is a plot."""
    try:
        paste = _read(read_lines(text), choices)
    except ClassError as error:
        return Paste(error=error)
    return paste._replace(error=paste.error or _totals_error(paste))


def totals_in(paste: Paste) -> tuple[int, ...]:
    return tuple(t for cells in paste.ticked for c in cells if (t := _total(c)) is not None)


def _totals_error(paste: Paste) -> ClassError | None:
    has_figures = any(_FIGURE.fullmatch(cell) for row in paste.rows for cell in row)
    if sum(paste.columns_on) != 1 and has_figures:
        return ClassError.because("column")
    for cell in (cell for cells in paste.ticked for cell in cells):
        if _total(cell) is None:
            return ClassError.because("not-whole", given=cell[:20])
    if not FEWEST_TOTALS <= (count := len(totals_in(paste))) <= MOST_TOTALS:
        return ClassError.because("totals", most=MOST_TOTALS, count=count)
    return None


def _total(cell: str) -> int | None:
    return whole_number(re.sub(r"[.,]0{1,2}$|\.$", "", cell[:30]), TOTALS)


def _read(lines: Lines, choices: Choices) -> Paste:
    rows = lines.rows
    top = _lines_above(rows)
    layout = Layout(rows, top, _reading(rows[top:], lines.is_a_table), choices)
    titles = [" ".join(filled(row)) for row in rows[:top]]
    is_in_columns = _is_in_columns(rows[top:]) and (lines.is_a_table or widest(rows) > 2)
    if layout.reading == "cells":
        cells = (cell for row in rows[top:] for cell in filled(row))
        table = _apart(titles, [part for c in cells for part in re.split(r"(?<=\d)\s+", c)])
    elif layout.has_headings or is_in_columns:
        table = as_table(rows)
    else:
        table = _apart(titles, [" ".join(filled(row)) for row in rows[top:]])

    headings = table[top - 1] if layout.has_headings else ()
    columns_on = choices.tick_columns(_total_columns(table[top:], headings, widest(table)))
    column = columns_on.index(True) if True in columns_on else None
    return layout.paste(table, columns_on, [False] * top + _pupils(table[top:], column))


def _is_in_columns(rows: Sequence[Sequence[str]]) -> bool:
    return any(_FIGURE.fullmatch(cell) for row in rows if filled(row)[1:] for cell in row)


def _figures_in(row: Sequence[str]) -> list[str]:
    return [figure for cell in row for figure in _split(cell)[2]]


def _lines_above(rows: Sequence[Sequence[str]]) -> int:
    """How many lines are titles and column headings."""
    top = 0
    for number, row in enumerate(rows[:-1]):
        cells = [cell[:_LONGEST_CELL] for cell in filled(row)]
        words = (NAME_HEADING, SCORE_HEADING, TOTAL_HEADING, NOT_A_SCORE)
        is_known = any(word.fullmatch(cell) for cell in cells for word in words)
        if any(map(_FIGURE.fullmatch, cells)) and not any(map(NAME_HEADING.fullmatch, cells)):
            break
        if cells[1:] and is_known:
            return number + 1
        has_figures = _figures_in(cells) or _NUMBERING.match(cells[0])
        if not cells[1:] and (TITLE.fullmatch(cells[0]) or not has_figures):
            top = number + 1
        elif has_figures:
            break
    return top


def _reading(rows: Sequence[Sequence[str]], is_a_table: bool) -> Reading:
    found = [(row, figures) for row in rows if (figures := _figures_in(row))]
    scored, counts = [row for row, _figures in found], [len(figures) for _row, figures in found]
    pairs = [len(re.findall(r"[^\W\d][\s,:=-]{1,3}\d", ",".join(row))) for row in scored]
    if len(rows) == 1 or (len(scored) == 1 and counts[0] > 1):
        return "cells", "sure"
    if max(pairs, default=0) > 1 and not is_a_table and "@" not in str(rows):
        return "cells", "sure" if pairs == counts else "unsure"
    if max(counts, default=0) <= 1 or 2 * sum(map(bool, pairs)) > len(scored):
        return "rows", "sure"
    if max(counts) == 2 and _counts_up([figures[0] for _row, figures in found]):
        return "rows", "sure"
    is_ragged = not is_a_table and max(counts) > 2 and len(set(counts)) > 1
    return "cells", "sure" if is_ragged else "unsure"


def _split(entry: str) -> tuple[str, str, list[str], str]:
    """An entry such as "3. Ann 12 points" as its numbering, name, figures and whatever follows."""
    numbering = _NUMBERING.match(entry)
    words = _BESIDE_A_FIGURE.sub(" ", entry[numbering.end() if numbering else 0 :]).split()
    end = len(words)
    while end and not _FIGURE.fullmatch(words[end - 1]):
        end -= 1
    start = end
    while start and _FIGURE.fullmatch(words[start - 1]):
        start -= 1
    name, after = (words[:start], words[end:]) if end else (words, [])
    before = numbering[0].strip() if numbering else ""
    return before, " ".join(name), words[start:end], " ".join(after)


def _apart(titles: Sequence[str], entries: Sequence[str]) -> tuple[Row, ...]:
    parts = list(map(_split, entries))
    rows = [[before, name, after, *figures] for before, name, figures, after in parts]
    return as_table([["", title] for title in titles] + rows)


def _counts_up(cells: Sequence[str]) -> bool:
    return len(cells) > 1 and list(map(_total, cells)) == list(range(1, len(cells) + 1))


def _total_columns(body: Sequence[Row], headings: Row, width: int) -> list[bool]:
    """The one column that surely holds the totals, or else none."""
    columns = [filled(row[column] for row in body) for column in range(width)]
    found = [
        n
        for n, cells in enumerate(columns)
        if cells and 2 * sum(bool(_FIGURE.fullmatch(cell)) for cell in cells) >= len(cells)
    ]
    # Row numbers have names or other figures after them. Totals that count 1, 2, 3 do not.
    found = [n for n in found if not (_counts_up(columns[n]) and any(columns[n + 1 :]))]
    found = [n for n in found if not all(cell.endswith(".") for cell in columns[n])]
    if headings:
        titles = {n: headings[n][:_LONGEST_CELL] for n in found}
        found = (
            [n for n in found if TOTAL_HEADING.fullmatch(titles[n])]
            or [n for n in found if SCORE_HEADING.fullmatch(titles[n])]
            or [n for n in found if not NOT_A_SCORE.fullmatch(titles[n])]
        )
    return [found == [column] for column in range(width)]


def _pupils(body: Sequence[Row], column: int | None) -> list[Tick]:
    """Which rows are a pupil's total, and not blank, a title or about the whole class."""
    if column is None:
        return [True] * len(body)
    scored = [row for row in body if re.search(r"[\d#]", row[column])]  # unreadable is an error
    has_names = 2 * sum(bool(_LETTER.search("".join(row))) for row in scored) > len(scored)
    ticks, above, in_summary = list[Tick](), list[int](), False
    for row in body:
        tick = row in scored and _is_a_total(row, row[column], above, has_names)
        if in_summary and tick is not False:  # more figures about the class, or a latecomer?
            label = " ".join(filled(row))
            tick = None if _LETTER.match(label) and not MAYBE_EXTREME.match(label) else False
        ticks.append(tick)
        in_summary = in_summary or (
            bool(above[1:]) and _sums_up(row, row[column], above, has_names)
        )
        if ticks[-1]:
            above.append(_total(row[column]) or 0)
    return ticks


def _is_a_total(row: Row, figure: str, above: Sequence[int], has_names: bool) -> Tick:
    label = " ".join(filled(row))[:_LONGEST_CELL]
    if _sums_up(row, figure, above, has_names):
        return False
    if MAYBE_EXTREME.match(label) and above[1:] and _total(figure) in (min(above), max(above)):
        return None
    if has_names or not _LETTER.match(label) or ":" in label:
        return True
    return False if TITLE.fullmatch(label) else None  # "Maths 7" or "Ann 12", among bare numbers


def _sums_up(row: Row, figure: str, above: Sequence[int], has_names: bool) -> bool:
    label = " ".join(filled(row))
    if SUMMARY.match(label):
        return bool(above) or ":" not in label  # "Totals: 23, 0, 141" begins a list
    whole = _total(re.split(r"[.,]", figure)[0])
    if whole is None or not above[1:]:
        return False
    if MAYBE_SUM.match(label) or (has_names and label == figure):
        return whole == sum(above)
    return bool(MAYBE_MEAN.match(label)) and abs(whole - sum(above) / len(above)) < 1
