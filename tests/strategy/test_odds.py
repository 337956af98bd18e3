from itertools import product
from random import Random

import pytest

import pig
from pig.common.jobs import finish
from pig.game.rules import Clause, RuleSet
from pig.strategy.odds import best_plan
from pig.strategy.solver import solve_table
from tests.support.games import solved
from tests.support.plain_solver import WRITTEN_OUT, value_iteration
from tests.support.sizes import small_and_full


@pytest.mark.parametrize(
    ("rules", "first_player_wins"),
    [
        ("classic", 0.530592725),
        ("two-dice", 0.519558894),
        ("big-pig", 0.535963071),
        ("sixes", 0.514022135),
    ],
)
def test_reference_values(rules, first_player_wins):
    assert solved(100, rules).win(0, 0, 0) == pytest.approx(first_player_wins, abs=1e-9)


def test_the_best_policy_is_not_a_threshold():
    odds = solved(100, "classic")
    assert odds.roll(41, 49, 27) == pytest.approx(0.655581994, abs=1e-9)
    assert odds.hold(41, 49, 27) == pytest.approx(0.655364956, abs=1e-9)
    holds = [total for total, hold in enumerate(best_plan(odds, 41, 49)) if hold]
    assert holds == [*range(22, 27), *range(28, 57)]


@pytest.mark.parametrize("rules", WRITTEN_OUT)
@pytest.mark.parametrize("goal", [1, 2, *small_and_full(10, 40)])
def test_every_state_in_any_order_matches_plain_value_iteration(goal, rules):
    (win,), (roll,) = value_iteration(goal, rules)
    odds = pig.solve(goal, rules)
    states = [(i, j, k) for i, j in product(range(goal), repeat=2) for k in range(goal - i)]
    Random(1).shuffle(states)
    assert max(abs(odds.win(i, j, k) - win[i][j][k]) for i, j, k in states) < 1e-10
    assert max(abs(odds.roll(i, j, k) - roll[i][j][k]) for i, j, k in states) < 1e-10


@pytest.mark.parametrize("rules", WRITTEN_OUT)
def test_an_answer_does_not_depend_on_earlier_questions(rules):
    odds, random = solved(100, rules), Random(2)
    states = [(random.randrange(100), 30, random.randrange(30)) for _ in range(400)]
    forward = [odds.roll(*state) for state in states]
    backward = [odds.roll(*state) for state in reversed(states)]
    assert forward == pytest.approx(backward[::-1], abs=1e-12)


@pytest.mark.slow
def test_the_longest_game_ends_as_a_short_one_does():
    long, short = pig.solve(200), solved(100, "classic")
    for mine, theirs in product(range(0, 100, 9), repeat=2):
        expected = short.win(mine, theirs, 7)
        assert long.win(mine + 100, theirs + 100, 7) == pytest.approx(expected, abs=1e-11)


def test_a_reached_goal_is_a_win():
    assert solved(100, "classic").win(90, 99, 10) == solved(100, "classic").hold(90, 0, 40) == 1


def test_a_new_rule_set_is_one_table_entry():
    heads = Clause(lambda faces: faces[0] > 3, "add", "", (4,), points=lambda _: 1)
    tails = Clause(lambda _: True, "bust", "", (1,))
    piglet = RuleSet("piglet", name="Piglet", dice=1, blurb="", clauses=[heads, tails])
    # Neller and Presser work out the coin game to 2 by hand.
    assert finish(solve_table(2, piglet.chances))[0][0] == pytest.approx(4 / 7)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: pig.solve(0), ValueError, "goal must be 1 to 200, not 0"),
        (lambda: pig.solve(201), ValueError, "goal must be 1 to 200"),
        (lambda: pig.solve(50.0), TypeError, "goal must be a whole number"),
        (lambda: pig.solve(True), TypeError, "goal must be a whole number"),
        (lambda: pig.solve(50, "hog"), ValueError, "Unknown rules 'hog'. Choose from: .*classic"),
        (lambda: pig.solve(10).win(-1, 0, 0), ValueError, "mine must be 0 to 9"),
        (lambda: pig.solve(10).win(0, 10, 0), ValueError, "theirs must be 0 to 9"),
        (lambda: pig.solve(10).roll(0, 0, -1), ValueError, "turn_total must be 0 or more"),
        (lambda: pig.solve(10).hold(0, 0, 0), ValueError, "not allowed"),
    ],
)
def test_bad_arguments(call, error, message):
    with pytest.raises(error, match=message):
        call()
