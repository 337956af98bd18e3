"""What a finished game says of its players' skill. No backup has it: it is derived."""

from functools import lru_cache
from typing import NamedTuple

from pig.records.json_text import compact, parse
from pig.records.storage import SafeStorage

GRADE = "grade:"


class Grade(NamedTuple):
    """One seat's, in points of win chance."""

    given_away: float
    by_computers: tuple[float, ...]  # what each fixed-point computer would have given away
    mistakes: tuple[tuple[int, int, int], ...]  # mine, theirs and turn total, the costliest first


def save_grades(storage: SafeStorage, game_id: str, time: int, grades: list[Grade]) -> None:
    storage.put(GRADE + game_id, compact([time, grades]))


@lru_cache(maxsize=20_000)
def grades_in(text: str | None, game_time: int) -> list[Grade]:
    """No grades, if they are missing, damaged, or of an ending that has since been undone."""
    try:
        time, (first, second) = parse(text or "")
        grades = [
            Grade(
                float(lost),
                (float(a), float(b), float(c)),
                tuple((int(i), int(j), int(k)) for i, j, k in spots),
            )
            for lost, (a, b, c), spots in (first, second)
        ]
    except (TypeError, ValueError):
        return []
    return grades if time == game_time else []
