"""A stored day of practice: its puzzles, and its score."""

from datetime import date, timedelta
from functools import lru_cache

from pig.common.jobs import Job
from pig.records.old_puzzles import puzzles_of
from pig.records.practice import Day
from pig.strategy.odds import Odds
from pig.strategy.puzzles import Puzzle, puzzles_for

_WEEK = 7


def puzzles_to_ask(day: Day, odds: Odds) -> Job[list[Puzzle]]:
    return puzzles_of(day, odds) if day.answers else (yield from puzzles_for(day.id, odds))


@lru_cache(maxsize=_WEEK)
def score_of(day: Day, odds: Odds) -> int:
    answered = zip(puzzles_of(day, odds), day.answers, strict=False)
    return sum(puzzle.answer(odds) == given for puzzle, given in answered)


def day_before(day: str) -> str:
    return str(date.fromisoformat(day) - timedelta(1))


def week_up_to(last: str) -> list[str]:
    return [str(date.fromisoformat(last) - timedelta(back)) for back in reversed(range(_WEEK))]
