"""The public API behaves as Python programs expect."""

import copy
import multiprocessing
import pickle
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from random import Random

import numpy as np
import pytest
from hypothesis import given

import pig
from tests.support.games import records, solved

COPIES = [copy.copy, copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))]


@given(records())
def test_a_state_comes_back_equal(record):
    for again in COPIES:
        assert {again(record.state)} == {record.state}


@pytest.mark.parametrize("again", COPIES)
@pytest.mark.parametrize(
    "call",
    [
        lambda: pig.new_game(["Ann", "ann"]),
        lambda: pig.new_game(["Ann", "Bo"], rules="{hog}"),
        lambda: pig.new_game(["Ann", "Bo"]).roll(2, 3),
        lambda: pig.match_odds("hold-at-0", "optimal"),
    ],
)
def test_an_error_comes_back_equal(call, again):
    with pytest.raises(ValueError) as caught:
        call()
    error, twin = caught.value, again(caught.value)
    assert {twin} == {error}
    assert (str(twin), vars(twin)) == (str(error), vars(error))
    assert error.code


def test_programs_can_make_the_errors_themselves():
    error = pig.SetupError("Mine {}", "name", 1)
    assert (str(error), error.field, error.seat) == ("Mine {}", "name", 1)
    assert error != pig.SetupError("Mine {}", "name", 0)
    assert pig.IllegalMove("No") == pig.IllegalMove("No") != pig.IllegalMove("Never")


def test_states_odds_and_errors_cross_between_processes():
    game, odds = pig.new_game(["Ann", "Bo"], rules="big-pig"), pig.solve(20)
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert pool.submit(game.roll, 4, 4).result() == game.roll(4, 4)
        assert pool.submit(odds.win, 3, 4, 5).result() == pytest.approx(odds.win(3, 4, 5))
        assert pool.submit(pig.new_game, ["Ann", ""]).exception().seat == 1


@pytest.mark.parametrize("number", [np.int64, np.uint8, np.int8])
def test_numpy_integers_serve_as_faces_goals_and_scores(number):
    game = pig.new_game(["Ann", "Bo"], goal=number(50)).roll(number(4))
    assert repr(game) == repr(pig.new_game(["Ann", "Bo"], goal=50).roll(4))
    odds = pig.solve(number(20))
    assert odds.win(number(19), number(3), number(120)) == 1  # the sum would overflow an int8
    assert pig.match_odds("optimal", "optimal", number(20)) == pytest.approx(odds.win(0, 0))


@pytest.mark.parametrize("face", [True, np.True_, np.float64(4), "4", np.array([4, 4])])
def test_what_is_not_an_integer_is_no_face(face):
    with pytest.raises(pig.IllegalMove):
        pig.new_game(["Ann", "Bo"]).roll(face)


def test_one_odds_answers_four_threads_rightly():
    odds, random = solved(100, "classic"), Random(3)
    asked = [(random.randrange(100), 30, random.randrange(30)) for _ in range(1500)]

    def answers(step):
        return [odds.win(*position) for position in asked[::step]][::step]

    expected, usual = answers(1), sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(4) as pool:
            for found in pool.map(answers, (1, -1, 1, -1)):
                assert found == pytest.approx(expected, abs=1e-12)
    finally:
        sys.setswitchinterval(usual)
