"""A class's scores, as they are typed or pasted after a game without names."""

import re
import unicodedata

from pig.game.class_input import ClassError, length_problem
from pig.game.lists import FOOTER, TITLE, ordinary
from pig.game.typed import whole_number

MOST_TOTALS = 200
TOTALS = range(10_000)


def read_totals(text: str) -> tuple[int, ...]:
    """Numbers apart by anything, with or without names, numbering and a heading."""
    if problem := length_problem(text):
        raise problem
    lines = unicodedata.normalize("NFKC", ordinary(text)).splitlines()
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
