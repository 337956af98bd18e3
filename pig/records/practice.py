"""Practice history: each day's puzzles and answers, and each retry of a game's mistakes."""

import re
from typing import Any, ClassVar, NamedTuple

from pig.records.kind import BASIC_FIELDS, Kind, is_list, require

_ANSWERS = 5  # in a day
_GOAL = 100
_DAY_2 = BASIC_FIELDS.plus(required={"answers": list}, optional={})


class Day(NamedTuple):
    id: str  # the date, as 2026-12-25
    time: int  # of its first answer
    answers: tuple[str, ...]  # "roll" or "hold", as pressed
    positions: tuple[tuple[int, ...], ...] = ()  # none in format 2, whose puzzles its date gives


class Try(NamedTuple):
    time: int
    seat: int
    position: tuple[int, ...]  # mine, theirs and turn total
    right: bool


class Retries(NamedTuple):
    """They name no player, so they follow their game through any rename."""

    id: str  # the game's
    time: int
    tries: tuple[Try, ...]


class _Days(Kind[Day]):
    prefix = "practice:"
    versions: ClassVar = {2: _DAY_2, 3: _DAY_2.plus(required={"positions": list}, optional={})}
    in_backup = "practice"

    def to_data(self, record: Day) -> Any:
        data = {"v": 2, "id": record.id, "time": record.time, "answers": record.answers}
        return data | {"v": 3, "positions": record.positions} if record.positions else data

    def from_data(self, data: Any) -> Day:
        self.check_fields(data)
        answers = tuple(data["answers"])
        require(re.fullmatch(r"\d{4,}-\d\d-\d\d", data["id"]), "id")
        require(len(answers) <= _ANSWERS and all(a in ("roll", "hold") for a in answers), "answers")
        positions = data.get("positions", [])
        are_right = len(positions) == _ANSWERS and all(map(_is_choice, positions))
        require(data["v"] == 2 or are_right, "positions")
        return Day(data["id"], data["time"], answers, tuple(map(tuple, positions)))

    def merge(self, ours: Day, theirs: Day) -> Day:
        """The earlier answers stand, so that a backup never gives a second try."""
        first, second = sorted((ours, theirs))
        if first.positions != second.positions:
            return first
        return first._replace(answers=first.answers + second.answers[len(first.answers) :])


class _Retries(Kind[Retries]):
    prefix = "retries:"
    versions: ClassVar = {2: BASIC_FIELDS.plus(required={"tries": list}, optional={})}
    in_backup = "retries"

    def to_data(self, record: Retries) -> Any:
        return {"v": 2} | record._asdict()

    def from_data(self, data: Any) -> Retries:
        self.check_fields(data)
        return Retries(data["id"], data["time"], tuple(map(_try, data["tries"])))

    def merge(self, ours: Retries, theirs: Retries) -> Retries:
        tries = tuple(sorted({*ours.tries, *theirs.tries}))
        return Retries(ours.id, max(ours.time, theirs.time), tries)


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
