from random import Random
from statistics import mean

import pytest

import pig
from pig.common.jobs import finish
from pig.records.grades import Grade
from pig.screens.practice.skill import can_judge, skill
from pig.strategy.bots import COMPUTERS_POINTS, computer_holds, strategy_of
from pig.strategy.review import review
from pig.strategy.skill import computers_losses
from tests.support.games import solved
from tests.support.sizes import small_and_full


def graded_game(kind, number):
    random, odds = Random(number), solved(100, "classic")
    states = [pig.new_game(["Ann", "Truffle"])._replace(mover=number % 2)]
    while not (state := states[-1]).over:
        holds = computer_holds(strategy_of((kind, "optimal")[state.mover]), state, odds)
        states.append(state.hold() if holds else state.roll(random.randint(1, 6)))
    given_away = finish(review(states, odds)).accounts[0].given_away
    return Grade(100 * given_away, [100 * loss for loss in computers_losses(states, 0, odds)], ())


@pytest.mark.parametrize(
    ("kind", "points", "deviation", "name"),
    [
        ("hold-at-8", 28.1, 18.8, "Pip"),
        ("hold-at-12", 14.8, 12.5, "Clover"),
        ("hold-at-20", 3.8, 5.4, "Bristle"),
    ],
)
@pytest.mark.parametrize("games", small_and_full(50, 300))
def test_a_simulated_players_skill_is_measured_and_named(games, kind, points, deviation, name):
    grades = [graded_game(kind, number) for number in range(games)]
    expected = pytest.approx(points, abs=3 * deviation / games**0.5)
    assert mean(grade.given_away for grade in grades) == expected
    assert (
        mean(
            grade.by_computers[COMPUTERS_POINTS.index(strategy_of(kind).point)] for grade in grades
        )
        == expected
    )
    assert skill("Ann", grades)[0].text == f"Ann plays about as well as {name}."
    assert (can_judge(grades[:19]), can_judge(grades[:20])) == (False, True)
