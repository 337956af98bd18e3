from collections import Counter
from datetime import date, timedelta

import pytest

from pig.jobs import finish
from pig.strategy.odds import best_plan
from pig.strategy.puzzles import puzzles_for
from tests.support.games import solved
from tests.support.sizes import small_and_full


@pytest.mark.parametrize("days", small_and_full(20, 3 * 365 + 1))
def test_the_daily_five_day_after_day(days):
    odds, patterns, seen = solved(100, "classic"), Counter(), set()
    for day in range(days):
        puzzles = finish(puzzles_for(str(date(2027, 1, 1) + timedelta(day)), odds))
        answers = [puzzle.answer(odds) for puzzle in puzzles]
        assert (len(set(puzzles)), set(answers)) == (5, {"roll", "hold"})
        assert (
            sum((p.total >= 20) == (a == "hold") for p, a in zip(puzzles, answers, strict=True))
            <= 3
        )
        for mine, theirs, total, *_ in puzzles:
            assert abs(odds.roll(mine, theirs, total) - odds.hold(mine, theirs, total)) >= 0.01
            assert mine + total < 100
            assert 0 in best_plan(odds, mine, theirs)[total - 6 : total - 1]  # a roll led here
        patterns[tuple(answers)] += 1
        seen.add(tuple(puzzles))
    assert len(seen) == days
    if days > 365:
        assert len(patterns) == 25  # every order of one, two or three holds
        assert max(patterns.values()) < 0.07 * days


def test_a_date_gives_the_same_puzzles_in_every_release():
    puzzles = finish(puzzles_for("2026-12-25", solved(100, "classic")))
    assert [puzzle[:3] for puzzle in puzzles[:2]] == [(79, 31, 18), (45, 53, 27)]
