"""A stored day of practice: its puzzles, its score, and the step that it says to work on."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import lru_cache

from pig.common.jobs import Job, finish
from pig.records.practice import Day
from pig.strategy.odds import Odds
from pig.strategy.old_puzzles import old_puzzles_for
from pig.strategy.puzzles import Puzzle, puzzles_for
from pig.strategy.steps import USUAL_HOLD, Step, step_at, steps_hold

_WEEK = 7


def puzzles_of(day: Day, odds: Odds) -> Job[list[Puzzle]]:
    if day.positions:
        return [Puzzle(mine, theirs, total) for mine, theirs, total in day.positions]
    return (yield from (old_puzzles_for if day.answers else puzzles_for)(day.id, odds))


@lru_cache(maxsize=_WEEK)
def score_of(day: Day, odds: Odds) -> int:
    answered = zip(finish(puzzles_of(day, odds)), day.answers, strict=False)
    return sum(puzzle.answer(odds) == given for puzzle, given in answered)


def day_before(day: str) -> str:
    return str(date.fromisoformat(day) - timedelta(1))


def week_up_to(last: str) -> list[str]:
    return [str(date.fromisoformat(last) - timedelta(back)) for back in reversed(range(_WEEK))]


def step_to_work_on(missed: Sequence[Puzzle], odds: Odds) -> Step | None:
    """The one that would have saved most. None if the steps get all of these wrong too."""
    costs: dict[Step, float] = {}
    for puzzle in missed:
        roll, hold = puzzle.chances(odds)
        if steps_hold(puzzle.state) == (hold > roll):
            step = 1 if puzzle.total < USUAL_HOLD else step_at(puzzle.state)
            costs[step] = costs.get(step, 0) + abs(hold - roll)
    return max(costs, key=costs.__getitem__, default=None)
