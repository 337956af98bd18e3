from math import sqrt
from random import Random

import pytest

import pig
from pig.game.characters import COMPUTERS
from pig.game.rules import RULES
from pig.strategy.bots import break_even, computer_holds, strategy_of, table_goal
from tests.support.games import position, solved


def first_seat_wins(strategies, games, goal=100, rules="classic", starter=lambda game: 0):
    """The first seat's share of seeded games through the real engine."""
    random, wins = Random(7), 0
    opening = position((0,) * len(strategies), 0, goal, rules)
    odds = solved(table_goal(opening.setup), rules)
    for game in range(games):
        state = opening._replace(mover=starter(game))
        while state.winner is None:
            if computer_holds(strategy_of(strategies[state.mover]), state, odds):
                state = state.hold()
            else:
                state = state.roll(*random.choices(range(1, 7), k=state.dice))
        wins += state.winner == 0
    return wins / games


@pytest.mark.parametrize("limit", [8, 12, 20])
def test_hold_at(limit):
    holds = [
        computer_holds(strategy_of(f"hold-at-{limit}"), position((0, 0), t), None)
        for t in range(30)
    ]
    assert holds == [total >= limit for total in range(30)]


@pytest.mark.parametrize("strategy", COMPUTERS)
def test_every_level_banks_a_win(strategy):
    assert computer_holds(strategy_of(strategy), position((98, 99), 2), None)


@pytest.mark.parametrize(
    ("scores", "goal"), [((41, 49), 100), ((41, 3, 49), 100), ((941, 949), 1000)]
)
def test_the_top_level_finds_the_island(scores, goal):
    odds = solved(100, "classic")
    holds = [
        computer_holds(strategy_of("optimal"), position(scores, t, goal), odds)
        for t in (26, 27, 28)
    ]
    assert holds == [True, False, True]


def test_break_even():
    assert [break_even(RULES[key]) for key in ("classic", "two-dice", "big-pig")] == [20, 19, 27]
    assert break_even(RULES["two-dice"], banked=500) == 1


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize(
    ("games", "goal"), [(300, 25), pytest.param(2500, 50, marks=pytest.mark.slow)]
)
def test_games_through_the_engine_agree_with_the_exact_odds(games, goal, rules):
    share = first_seat_wins(["hold-at-8", "optimal"], games, goal, rules)
    assert abs(share - pig.match_odds("hold-at-8", "optimal", goal, rules)) < 3 * sqrt(0.25 / games)


@pytest.mark.parametrize(("seats", "goal"), [(3, 100), (2, 250)])
@pytest.mark.parametrize(
    ("rival", "games"),
    [("hold-at-12", 150), pytest.param("hold-at-20", 3000, marks=pytest.mark.slow)],
)
def test_the_approximation_beats_a_fixed_hold_point(rival, games, seats, goal):
    strategies = ["optimal"] + [rival] * (seats - 1)
    share = first_seat_wins(strategies, games, goal, starter=lambda game: game % seats)
    assert share > 1 / seats + 0.005


@pytest.mark.slow
@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("rival", ["hold-at-8", "hold-at-12", "hold-at-20"])
def test_above_200_the_top_level_holds_its_own_in_every_rule_set(rival, rules):
    share = first_seat_wins(["optimal", rival], 2000, 250, rules, starter=lambda game: game % 2)
    assert share > 0.5


def test_with_wipes_a_long_game_is_not_played_one_roll_at_a_time():
    odds = solved(100, "two-dice")
    state = position((180, 0), 6, 250, "two-dice")
    assert not computer_holds(strategy_of("optimal"), state, odds)
    assert computer_holds(strategy_of("optimal"), state._replace(turn_total=12), odds)
