import statistics
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pig.class_game.rounds import SKUNK, ClassRules, class_opening
from pig.strategy.class_odds import SITTING_NUMBERS, length_chance, long_run_score, spread


@pytest.mark.parametrize(
    ("rules", "best", "average", "at_10"),
    [
        (ClassRules(rounds=1), [20, 21], 8.141795, 6.873714),
        (ClassRules(rounds=1, loses=2), [19, 20], 7.785112, 6.705729),
        (ClassRules(rounds=1, loses=3), [18, 19], 7.410622, 6.507799),
        (SKUNK, [17], 36.160478, 33.727399),
    ],
)
def test_reference_values(rules, best, average, at_10):
    assert [n for n in SITTING_NUMBERS if long_run_score(rules, n) > average - 1e-6] == best
    assert long_run_score(rules, best[0]) == pytest.approx(average, abs=1e-6)
    assert long_run_score(rules, 10) == pytest.approx(at_10, abs=1e-6)


def test_safe_rolls_agree_with_games_through_the_engine():
    rules, random, scores = ClassRules(rounds=2, loses=4, safe=3), Random(1), []
    for _ in range(3000):
        state = class_opening(rules, ("Ann",))
        while state.phase != "over":
            if state.can_sit and state.total >= 14:
                state = state.seat(0, len(state.rounds[-1].rolls))
            else:
                state = state.roll((random.randint(1, 6),))
        scores += state.result.scores
    assert statistics.mean(scores) == pytest.approx(long_run_score(rules, 14), abs=0.5)
    assert sum(length_chance(rules, n) for n in range(200)) == pytest.approx(1)


@given(st.lists(st.integers(0, 300), min_size=2, max_size=60))
def test_the_quartiles_are_the_medians_of_the_halves(scores):
    ordered, half = sorted(scores), len(scores) // 2
    quartiles = map(statistics.median, (ordered[:half], ordered, ordered[-half:]))
    expected = [min(scores), *quartiles, max(scores), statistics.mean(scores)]
    assert list(spread(scores)) == pytest.approx(expected)
