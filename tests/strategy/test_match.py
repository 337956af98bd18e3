import pytest

import pig
from pig.common.jobs import finish
from pig.game.rules import RULES
from pig.strategy.match import match_plans
from pig.strategy.plans import hold_at, plan_pair, turn_for
from pig.strategy.strategies import OPTIMAL, parse_strategy
from tests.support.games import solved
from tests.support.plain_solver import WRITTEN_OUT, value_iteration
from tests.support.sizes import small_and_full


def against_optimal(strategy, rules="classic"):
    """The strategy's win chance with a random starter."""
    plans = finish(
        plan_pair(parse_strategy(strategy), OPTIMAL, 100, RULES[rules], solved(100, rules))
    )
    return sum(finish(match_plans(*plans, RULES[rules].chances))) / 2


def test_nellers_hold_at_20_turn():
    turn = turn_for(hold_at(20), RULES["classic"].chances)
    published = [0.624541, 0.099713, 0.094991, 0.074189, 0.054196, 0.035198, 0.017173]
    assert turn.totals == (20, 21, 22, 23, 24, 25)
    assert [turn.bust, *turn.chances] == pytest.approx(published, abs=1e-6)


def test_nellers_first_player_advantage():
    assert pig.match_odds("hold-at-20", "hold-at-20") == pytest.approx(0.5347, abs=5e-5)


@pytest.mark.parametrize(
    ("strategy", "points"), [("hold-at-20", 8.0), ("hold-at-25", 4.2), ("keep-pace", 0.9)]
)
def test_published_margins_of_optimal_play(strategy, points):
    assert round(100 * (1 - 2 * against_optimal(strategy)), 1) == points


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ("classic", [0.2259, 0.3539, 0.4601]),
        pytest.param("two-dice", [0.3502, 0.4355, 0.4665], marks=pytest.mark.slow),
        pytest.param("big-pig", [0.2433, 0.3563, 0.4294], marks=pytest.mark.slow),
    ],
)
def test_the_computer_levels_against_optimal(rules, expected):
    chances = [against_optimal(f"hold-at-{n}", rules) for n in (8, 12, 20)]
    assert chances == pytest.approx(expected, abs=5e-5)


@pytest.mark.parametrize("rules", WRITTEN_OUT)
@pytest.mark.parametrize("goal", small_and_full(12, 30))
def test_against_plain_value_iteration(goal, rules):
    holds = [lambda mine, theirs, total: total >= 5, lambda mine, theirs, total: total >= 17]
    (first, _), _ = value_iteration(goal, rules, holds)
    exact = pig.match_odds("hold-at-5", "hold-at-17", goal, rules)
    assert exact == pytest.approx(first[0][0][0], abs=1e-10)
    both_optimal = pig.match_odds("optimal", "optimal", 2 * goal, rules)
    assert both_optimal == pytest.approx(pig.solve(2 * goal, rules).win(0, 0, 0), abs=1e-10)


def test_a_pairing_that_almost_never_banks_has_the_closed_form():
    made = sum(turn_for(hold_at(200), RULES["two-dice"].chances).chances)
    exact = pig.match_odds("hold-at-200", "hold-at-200", 200, "two-dice")
    assert exact == pytest.approx(1 / (2 - made), abs=1e-9)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("hold-at-0", "optimal"), "Unknown strategy 'hold-at-0'"),
        (("optimal", None), "Unknown strategy None"),
        (("keep-pace", "optimal", 50), "only for classic rules to 100"),
        (("keep-pace", "optimal", 100, "big-pig"), "only for classic rules to 100"),
        (("optimal", "optimal", 201), "goal must be 1 to 200"),
    ],
)
def test_bad_arguments(arguments, message):
    with pytest.raises(ValueError, match=message):
        pig.match_odds(*arguments)
