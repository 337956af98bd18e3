"""A class's scores, as they are typed or pasted after a game without names."""

import re
import unicodedata
from typing import NamedTuple

from pig.game.class_input import ClassError, length_error
from pig.game.lists import FOOTER, NAME_HEADING, TITLE, ordinary
from pig.game.typed import clean_name, whole_number

FEWEST_TOTALS, MOST_TOTALS = 2, 200
TOTALS = range(10_000)
_LETTER = r"[^\W\d]"


class Totals(NamedTuple):
    numbers: tuple[int, ...]
    left_out: tuple[str, ...] = ()  # lines with no number, such as an absent pupil's


def read_totals(text: str) -> Totals:
    """Numbers apart by anything, with or without names, numbering and a heading."""
    if error := length_error(text):
        raise error
    lines = _entries(text)
    found = _without_row_numbers({n: _numbers_in(line) for n, line in lines.items()}, lines)
    scored = [n for n, numbers in found.items() if numbers]
    is_column = len(scored) > 1
    for n in scored:
        if is_column and len(found[n]) > 1 and len(re.findall(rf"{_LETTER}\W*\d", lines[n])) == 1:
            raise ClassError.because("several", line=n)
    totals = tuple(number for n in scored for number in found[n])
    if not FEWEST_TOTALS <= len(totals) <= MOST_TOTALS:
        raise ClassError.because("totals", most=MOST_TOTALS, count=len(totals))
    # Words above bare numbers, or above one line of them all, are a heading.
    named = is_column and re.search(_LETTER, lines[scored[0]])
    left_out = [line for n, line in lines.items() if not found[n] and (named or n > scored[0])]
    return Totals(totals, tuple(clean_name(line).strip(' ,;"') for line in left_out))


def _entries(text: str) -> dict[int, str]:
    """By line number, without titles, column headings or a last line that sums up."""
    lines = enumerate(unicodedata.normalize("NFKC", ordinary(text)).splitlines(), 1)
    entries = {n: line for n, line in lines if re.search(r"[\w#]", line) and not _is_heading(line)}
    counted = [n for n, line in entries.items() if re.search(r"[\d#]", line)]
    if counted[2:] and FOOTER.match(entries[counted[-1]]) and not FOOTER.match(entries[counted[0]]):
        del entries[counted[-1]]
    return entries


def _is_heading(line: str) -> bool:
    cells = (clean_name(cell).strip('"') for cell in re.split(r"[\t,;]", line))
    above_names = not re.search(r"\d", line) and any(map(NAME_HEADING.fullmatch, cells))
    return above_names or bool(TITLE.fullmatch(line))


def _without_row_numbers(
    found: dict[int, list[int]], lines: dict[int, str]
) -> dict[int, list[int]]:
    """A first column that counts 1, 2, 3 goes, even where only a name follows it."""
    rows = [n for n, numbers in found.items() if numbers]
    counts_up = all(found[n][0] == place for place, n in enumerate(rows, 1))
    followed = all(found[n][1:] or re.match(rf"\W*\d+\W+{_LETTER}", lines[n]) for n in rows)
    if len(rows) > 1 and counts_up and followed:
        return {n: numbers[1:] for n, numbers in found.items()}
    return found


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
