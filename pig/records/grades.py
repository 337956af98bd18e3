"""What a finished game says of its players' skill. It is derived, so no backup has it."""

from typing import Any, NamedTuple

from pig.records.kind import Kind, is_list, require
from pig.strategy.bots import COMPUTERS_POINTS

_MOST_LOST = 10**7  # far more than the longest game that fits in storage could give away
MOST_RETRIES = 10  # mistakes that Practice offers at a time


class Grade(NamedTuple):
    """How well one player chose. Each loss is a chance of winning, out of 100."""

    given_away: float
    by_computers: tuple[float, ...]  # what each computer with a fixed hold point would have lost
    # A person's costliest mistakes: mine, theirs, the turn total, and the cost in 10,000 games.
    mistakes: tuple[tuple[int, int, int, int], ...]


class Grades(NamedTuple):
    time: int  # the game's
    seats: tuple[Grade, ...]

    def fit(self, time: int, goal: int) -> bool:
        """Say whether these are for the game that ended at that time, and suit its goal."""
        return time == self.time and all(
            mine >= 0 and 0 <= theirs < goal and 0 < total < goal - mine
            for grade in self.seats
            for mine, theirs, total, _cost in grade.mistakes
        )


class _Grades(Kind[Grades]):
    prefix = "graded:"
    is_derived = True

    def to_data(self, record: Grades) -> Any:
        return *record, COMPUTERS_POINTS

    def from_data(self, data: Any) -> Grades:
        require(is_list(data, int, list, list) and is_list(data[1], list, list), "grades")
        require(data[2] == COMPUTERS_POINTS, "grades")  # or an opponent has changed since
        return Grades(data[0], tuple(map(_grade, data[1])))


def _grade(data: list[Any]) -> Grade:
    require(len(data) == 3 and is_list(data[1:], list, list), "grades")
    given_away, by_computers, mistakes = data
    require(_is_loss(given_away), "given_away")
    require(len(by_computers) == len(COMPUTERS_POINTS), "by_computers")
    require(all(map(_is_loss, by_computers)), "by_computers")
    require(all(is_list(mistake, int, int, int, int) for mistake in mistakes), "mistakes")
    return Grade(float(given_away), tuple(map(float, by_computers)), tuple(map(tuple, mistakes)))


def _is_loss(value: Any) -> bool:
    return type(value) in (int, float) and 0 <= value < _MOST_LOST


GRADES = _Grades()
