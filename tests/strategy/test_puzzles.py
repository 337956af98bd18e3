from collections import Counter
from datetime import date, timedelta
from itertools import combinations

import pytest

from pig.common.jobs import finish
from pig.records.old_puzzles import puzzles_of
from pig.records.practice import Day
from pig.strategy.puzzles import puzzles_for
from tests.support.games import solved
from tests.support.sizes import small_and_full


def tips_hold(mine, theirs, total, without=None):
    if without != 2 and max(mine, theirs) >= 70:
        return False
    if without != 3 and mine < theirs:
        return total >= 25
    return without != 1 and total >= 20


@pytest.mark.parametrize("days", small_and_full(365, 2 * 365 + 1))
def test_the_daily_five_day_after_day(days):
    odds, patterns, movers_at_holds = solved(100, "classic"), Counter(), []
    for day in range(days):
        puzzles = finish(puzzles_for(str(date(2027, 1, 1) + timedelta(day)), odds))
        holds = {puzzle[:3]: puzzle.answer(odds) == "hold" for puzzle in puzzles}
        assert (len(holds), any(holds.values())) == (5, True)
        assert sum(total >= 20 and not hold for (_, _, total), hold in holds.items()) >= 2
        for a, b in combinations(puzzles, 2):
            assert abs(a.mine - b.mine) > 8 or abs(a.theirs - b.theirs) > 8
        for tip in (1, 2, 3):
            assert any(tips_hold(*p) == holds[p] != tips_hold(*p, without=tip) for p in holds)
        for number in range(1, 101):
            assert any((total >= number) != hold for (_, _, total), hold in holds.items())
        assert [tips_hold(*p) == holds[p] for p in holds] == [True, True, True, True, False]
        for spot in holds:
            assert abs(odds.roll(*spot) - odds.hold(*spot)) >= 0.01
            assert spot[0] + spot[2] < 100
        patterns[tuple(holds.values())] += 1
        movers_at_holds += [spot[0] for spot, hold in holds.items() if hold]
    assert max(patterns.values()) < 0.09 * days
    for low in range(100):
        assert sum(low <= m <= low + 15 for m in movers_at_holds) <= 0.4 * len(movers_at_holds)


def test_a_format_2_day_has_the_same_puzzles_in_every_release():
    puzzles = puzzles_of(Day("2026-12-25", 0, ("roll",)), solved(100, "classic"))
    assert [puzzle[:3] for puzzle in puzzles[:2]] == [(79, 31, 18), (45, 53, 27)]
