"""Practice history: each day's puzzles and answers, and each retry of a game's mistakes."""

import re
from typing import Any, ClassVar, NamedTuple

from pig.common.wording import N_, Called, counted
from pig.records.kind import FORMAT, Kind, is_list, only_set, require

ANSWERS = 5  # in a day
_GOAL = 100


class Day(NamedTuple):
    id: str  # the date, as 2026-12-25
    time: int  # of its first answer
    answers: tuple[str, ...]  # "roll" or "hold", as pressed
    positions: tuple[tuple[int, ...], ...] = ()  # read them with `old_puzzles.puzzles_of`


class Try(NamedTuple):
    time: int
    seat: int
    position: tuple[int, ...]  # mine, theirs and turn total
    right: bool


class Retries(NamedTuple):
    id: str  # the game's
    time: int
    tries: tuple[Try, ...]


class _Days(Kind[Day]):
    prefix = "practice:"
    required: ClassVar = {"answers": list}
    optional: ClassVar = {"positions": list}
    in_backup = "practice"

    def called(self, record: Day) -> Called:
        return counted("{count} day of practice", "{count} days of practice")

    def to_data(self, record: Day) -> Any:
        data = {"v": FORMAT, "id": record.id, "time": record.time, "answers": record.answers}
        return data | only_set(positions=record.positions)

    def from_data(self, data: Any) -> Day:
        self.check_fields(data)
        answers = tuple(data["answers"])
        require(re.fullmatch(r"\d{4,}-\d\d-\d\d", data["id"]), "id")
        require(len(answers) <= ANSWERS and all(a in ("roll", "hold") for a in answers), "answers")
        positions = data.get("positions", [])
        are_right = len(positions) == ANSWERS and all(map(_is_choice, positions))
        require(are_right or not positions, "positions")
        return Day(data["id"], data["time"], answers, tuple(map(tuple, positions)))


class _Retries(Kind[Retries]):
    prefix = "retries:"
    required: ClassVar = {"tries": list}
    in_backup = "retries"

    def called(self, record: Retries) -> Called:
        return Called(N_("practice on past mistakes"))

    def to_data(self, record: Retries) -> Any:
        return {"v": FORMAT} | record._asdict()

    def from_data(self, data: Any) -> Retries:
        self.check_fields(data)
        return Retries(data["id"], data["time"], tuple(map(_try, data["tries"])))


def _is_choice(position: Any) -> bool:
    if not is_list(position, int, int, int):
        return False
    mine, theirs, total = position
    return bool(mine >= 0 and 0 <= theirs < _GOAL and 0 < total < _GOAL - mine)


def _try(data: Any) -> Try:
    require(is_list(data, int, int, list, bool) and is_list(data[2], int, int, int), "tries")
    time, seat, position, right = data
    return Try(time, seat, tuple(position), right)


DAYS = _Days()
RETRIES = _Retries()
