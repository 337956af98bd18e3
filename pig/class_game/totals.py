"""A class's scores, as they are typed or pasted after a game without names.

Little is guessed. Anything but bare numbers must match the teacher's count of the pupils.
"""

import re
from collections.abc import Sequence

from pig.class_game.paste import (
    MOST_COLUMNS,
    MOST_ROWS,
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
from pig.class_game.settings import ClassError
from pig.common.typed import whole_number

PLAYED = range(2, 201)  # how many totals there may be
TOTALS = range(10_000)
# A word that stands where a total should, slips included. "1." and "1:" are labels.
_FIGURE = re.compile(r"[-−+]?\d(\S*[^\s.:)])?|#\S+[!?]")
_STARTS_WITH_A_NUMBER = re.compile(r"\d+([.,/ ]+\d+)?(\W\D*|pts?|分)?")
# Where a figure touches a name, a bracket or a unit: "Ann:12", "Ann (12)", "12pts".
_BESIDE_A_FIGURE = re.compile(
    r"(?:(?<=\w:)|(?<=[^\W\d][=-])|(?<=[\u4e00-\u9fff])|(?<= \())(?=\d)"
    r"|(?<=\d)(?=(?:[.)]|pts?|分)$)"
)


def read_totals(text: str, choices: Choices) -> Paste:
    """Read them into a table. Raises `ClassError` if the text is too large."""
    lines = read_lines(text)
    with_digits = [line for line in lines if re.search(r"\d", "".join(line))]
    reading = choices.reading or ("cells" if len(with_digits) == 1 else "rows")
    table = _table(lines, reading)
    columns = [[row[n] for row in table] for n in range(len(table[0]) if table else 0)]
    of_numbers = [n for n, cells in enumerate(columns) if _holds_numbers(cells)]
    # Row numbers have names or other figures after them. Totals that count 1, 2, 3 do not.
    likely = [n for n in of_numbers if not (_counts_up(columns[n]) and columns[n + 1 :])]
    columns_on = choices.tick_columns(likely == [n] for n in range(len(columns)))
    offers_columns = len(of_numbers) > 1 or bool(choices.columns)
    paste = Paste(table, (True,) * len(table), columns_on, reading, offers_columns)
    if sum(columns_on) != 1:
        error = ClassError.because("column" if of_numbers else "no-totals")
        return paste._replace(offers_columns=True, error=error)
    paste = _with_rows(paste, choices)
    words = [" ".join(line).split() for line in lines]
    is_a_list = len(words) == 1 or all(len(line) == 1 for line in words)
    is_bare = is_a_list and all(_total(word) is not None for line in words for word in line)
    return paste._replace(
        error=_error(paste, choices.played.strip(), is_bare and len(columns) == 1)
    )


def totals_in(paste: Paste) -> tuple[int, ...]:
    return tuple(total for total in map(_total, paste.ticked) if total is not None)


def _total(cell: str) -> int | None:
    return whole_number(re.sub(r"[.,]0{1,2}$|\.$", "", cell[:30]), TOTALS)


def _error(paste: Paste, count: str, is_bare: bool) -> ClassError | None:
    totals, played = totals_in(paste), whole_number(count, PLAYED)
    if slips := [cell for cell in paste.ticked if _total(cell) is None]:
        return ClassError.because("not-whole", given=slips[0][:20] or "–")
    if count and played is None:
        return ClassError.because("played", low=PLAYED[0], high=PLAYED[-1])
    if count:
        mismatch = ClassError.because("other-count", played=played, ticked=len(totals))
        return None if played == len(totals) else mismatch
    if len(totals) not in PLAYED:
        return ClassError.because("totals", most=PLAYED[-1], count=len(totals))
    if not is_bare:
        return ClassError.because("no-count")
    return ClassError.because("last-is-sum") if totals[-1] == sum(totals[:-1]) else None


def _table(lines: Sequence[Sequence[str]], reading: str) -> tuple[Row, ...]:
    if reading == "cells":
        cells = (cell for line in lines for cell in filled(line))
        entries = [entry for cell in cells for entry in re.split(r"(?<=\d)\s+", cell)]
    elif sum(map(_is_in_columns, lines)) > 1:
        return as_table(lines)
    else:
        entries = [" ".join(filled(line)) for line in lines]
    parts = list(map(_split, entries))
    most = max((len(figures) for _before, figures, _after in parts), default=0)
    if len(parts) > MOST_ROWS or most > MOST_COLUMNS:
        raise ClassError.because("large-table", rows=MOST_ROWS, columns=MOST_COLUMNS)
    return as_table([[a, *figures, *[""] * (most - len(figures)), z] for a, figures, z in parts])


def _is_in_columns(line: Sequence[str]) -> bool:
    return len(line) > 1 and any(_total(cell) is not None for cell in line)


def _split(entry: str) -> tuple[str, list[str], str]:
    """Split an entry such as "3. Ann 12 points" around its last run of figures."""
    words = _BESIDE_A_FIGURE.sub(" ", entry).split()
    kinds = "".join("9" if _FIGURE.fullmatch(word) else "a" for word in words)
    end = len(kinds.rstrip("a")) or len(words)
    start = len(kinds[:end].rstrip("9"))
    return " ".join(words[:start]), words[start:end], " ".join(words[end:])


def _holds_numbers(cells: Sequence[str]) -> bool:
    numbers = sum(bool(_STARTS_WITH_A_NUMBER.fullmatch(cell[:30])) for cell in cells)
    return 3 * numbers >= len(filled(cells))


def _counts_up(cells: Sequence[str]) -> bool:
    numbers = [int(found[1]) for cell in cells if (found := re.match(r"(\d{1,3})\b", cell))]
    return len(numbers) > 1 and numbers == list(range(1, len(numbers) + 1))


def _with_rows(paste: Paste, choices: Choices) -> Paste:
    """Tick each row with a figure, apart from headings and sums, and point out the odd ones."""
    table, column = paste.rows, paste.columns_on.index(True)
    rows = [n for n, row in enumerate(table) if re.search(r"[\d#]", row[column])]
    left_out = set() if _FIGURE.match(table[0][column]) else {0}
    if paste.reading != "cells":  # there a label begins a list
        left_out |= {rows[n] for n in about_the_class([quoted(table[row]) for row in rows])}
    guesses = (n in rows and n not in left_out for n in range(len(table)))
    rows_on = tuple(map(choices.rows.get, row_keys(table), guesses))
    totals = {n: _total(table[n][column]) for n, is_on in enumerate(rows_on) if is_on}
    odd = unlike_the_rest({n: _shape(table[n]) for n in totals})
    odd |= {n for n, total in totals.items() if total is None}
    if totals and 2 * (totals[max(totals)] or 0) == sum(filter(None, totals.values())):
        odd.add(max(totals))
    return paste._replace(rows_on=tuple(map(bool, rows_on)), odd=frozenset(odd))


def _shape(row: Row) -> tuple[object, ...]:
    return tuple((len(cell.split()), cell.isupper(), bool(re.search(r"\d", cell))) for cell in row)
