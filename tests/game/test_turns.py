from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given

import pig
from pig.game import dice
from pig.game.result import Result
from tests.support.games import records, scripted, states_of


def test_holding_banks_and_a_bust_leaves_the_bank_alone():
    assert scripted("4 5 3 2 h").state.scores == (14, 0)
    state = scripted("4 5 3 2 h 1 4 5 3 1").state
    assert (state.scores, state.mover, state.turn_total, state.last.points) == ((14, 0), 1, 0, 12)


@pytest.mark.parametrize(
    ("rules", "roll", "score", "total", "mover"),
    [
        ("two-dice", "44", 11, 13, 0),
        ("two-dice", "41", 11, 0, 1),
        ("two-dice", "11", 0, 0, 1),
        ("big-pig", "45", 11, 14, 0),
        ("big-pig", "44", 11, 21, 0),
        ("big-pig", "11", 11, 30, 0),
        ("big-pig", "16", 11, 0, 1),
    ],
)
def test_two_dice(rules, roll, score, total, mover):
    state = scripted(f"56 h 12 23 {roll}", rules=rules).state
    assert (state.scores[0], state.turn_total, state.mover) == (score, total, mover)


def test_those_tied_for_highest_roll_again_and_play_goes_on_in_seat_order():
    setup = {"names": list("ABCD"), "start": "roll-off"}
    assert scripted("5255", **setup).state.contenders == (0, 2, 3)
    assert scripted("5255 366", **setup).state.contenders == (2, 3)
    assert scripted("5255 366 12", **setup).state.mover == 3
    assert scripted("5255 366 12 1", **setup).state.mover == 0


def test_the_goal_must_be_banked():
    state = pig.new_game(["A", "B"], goal=10).roll(5).roll(5)
    assert (state.winner, state.can_roll, state.hold().winner) == (None, False, 0)


@pytest.mark.parametrize(
    ("move", "message"),
    [
        (lambda s: s.hold(), "nothing to hold"),
        (lambda s: s.roll(7), "1 to 6"),
        (lambda s: s.roll(2.0), "1 to 6"),
        (lambda s: s.roll(2, 3), "needs 1 die, not 2"),
        (lambda s: s.roll(6).roll(6).roll(2), "hold to win"),
        (lambda s: s.roll(6).roll(6).hold().roll(2), "over"),
    ],
)
def test_illegal_moves(move, message):
    with pytest.raises(pig.IllegalMove, match=message):
        move(pig.new_game(["A", "B"], goal=10))


@given(records())
def test_what_holds_in_every_game(record):
    for before, after in pairwise(states_of(record)):
        kind, seat = after.last.kind, before.mover
        expected = list(before.scores)
        expected[seat] = {"hold": expected[seat] + before.turn_total, "wipe": 0}.get(
            kind, expected[seat]
        )
        assert list(after.scores) == expected
        assert after.moves == before.moves + 1
        assert (after.turn_total > before.turn_total) == (kind == "add")
        assert (after.winner is not None) == (max(after.scores) >= after.setup.goal)
        if kind != "roll-off" and after.winner is None:
            assert after.mover == (seat + (kind != "add")) % len(expected)


def test_every_random_byte_value_gives_fair_faces(monkeypatch):
    source = iter(reversed(range(256)))
    monkeypatch.setattr(dice.os, "urandom", lambda _: bytes([next(source)]))
    assert Counter(dice.fair_dice(252)) == dict.fromkeys(range(1, 7), 42)


@pytest.mark.parametrize(
    ("scores", "order", "places", "winners"),
    [((5, 12, 5, 0), [1, 0, 2, 3], [2, 1, 2, 4], [1]), ((7, 7), [0, 1], [1, 1], [0, 1])],
)
def test_places_and_ties(scores, order, places, winners):
    result = Result(scores)
    assert (result.order, result.places, result.winners) == (order, places, winners)


def test_a_state_says_who_may_act():
    setup = {"names": list("ABC"), "start": "roll-off", "goal": 10}
    scripts = ("", "616", "616 25", "616 25 6 6 h")
    assert [scripted(s, **setup).state.actors for s in scripts] == [(0, 1, 2), (0, 2), (2,), ()]
