"""What a finished game says of its players' skill. It is derived, so no backup has it."""

from typing import Any, NamedTuple

from pig.records.kind import Kind, is_list, require
from pig.strategy.bots import FIXED_COMPUTERS

_MOST_LOST = 10**7  # far more than the longest game that fits in storage could give away
MOST_RETRIES = 10  # mistakes that Practice offers at a time


class Grade(NamedTuple):
    """One seat's. A loss is a win chance, out of 100."""

    given_away: float
    by_computers: tuple[float, ...]  # what each computer with a fixed hold point would have lost
    # A person's costliest mistakes: mine, theirs, the turn total, and the cost in 10,000 games.
    mistakes: tuple[tuple[int, int, int, int], ...]


class Grades(NamedTuple):
    time: int  # the game's
    seats: tuple[Grade, ...]

    def fit(self, time: int, goal: int) -> bool:
        """Whether they are of the ending at that time, with positions that its game could have."""
        return time == self.time and all(
            mine >= 0 and 0 <= theirs < goal and 0 < total < goal - mine
            for grade in self.seats
            for mine, theirs, total, _cost in grade.mistakes
        )


class _Grades(Kind[Grades]):
    prefix = "graded:"
    is_derived = True

    def to_data(self, record: Grades) -> Any:
        return record

    def from_data(self, data: Any) -> Grades:
        require(is_list(data, int, list) and is_list(data[1], list, list), "grades")
        return Grades(data[0], tuple(map(_grade, data[1])))


def _grade(data: list[Any]) -> Grade:
    require(len(data) == 3 and is_list(data[1:], list, list), "grades")
    given_away, by_computers, mistakes = data
    require(_is_loss(given_away), "given_away")
    require(len(by_computers) == len(FIXED_COMPUTERS), "by_computers")
    require(all(map(_is_loss, by_computers)), "by_computers")
    require(all(is_list(mistake, int, int, int, int) for mistake in mistakes), "mistakes")
    return Grade(float(given_away), tuple(map(float, by_computers)), tuple(map(tuple, mistakes)))


def _is_loss(value: Any) -> bool:
    return type(value) in (int, float) and 0 <= value < _MOST_LOST


GRADES = _Grades()
