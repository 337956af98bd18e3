"""Real dice, and Undo."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pig.common.jobs import finish
from pig.game.rules import RULES
from pig.game.setup import STARTS
from pig.game.turns import HOLD, replay
from pig.records import backup
from pig.screens.classroom.table import ClassCommand
from tests.support.classes import started_class
from tests.support.device import Device, merged
from tests.support.sizes import examples

SOLO = {"names": ["Ann", "Pip"], "types": ["human", "hold-at-8"], "goal": 50}


def real(*faces, **setup):
    return Device().open(*faces).start(dice="real", **setup)


@examples(60)
@given(st.sampled_from(list(RULES)), st.sampled_from(STARTS), st.text("1234566hhuu!", max_size=40))
def test_any_run_of_entries_and_undos_is_the_game_of_its_surviving_moves(rules, start, taps):
    tab = real(names=["Ann", "Bo", "Cy"], rules=rules, start=start)
    setup, moves, waiting, tickets = tab.state.setup, [], [], set()
    for tap in taps:
        state, before = [*replay(setup, moves)][-1], (list(moves), list(waiting))
        tickets.add(tab.table.ticket)
        if tap == "!":  # a reload
            tab.close()
            tab = tab.device.open()
        else:
            tab.enter(tap)
        if tap == "u" and (waiting or moves):
            (waiting or moves).pop()
        elif tap == "h" and state.can_hold and not waiting:
            moves.append(HOLD)
        elif tap.isdigit() and state.can_roll:
            waiting.append(int(tap))
            if len(waiting) == state.dice:
                moves, waiting = [*moves, tuple(waiting)], []
        assert (tab.state, tab.table.game.entered) == ([*replay(setup, moves)][-1], tuple(waiting))
        assert (tab.table.ticket in tickets) == (before == (moves, waiting))
        assert len(tab.session.games.history().games) == tab.state.over


@pytest.mark.parametrize(
    ("rules", "before", "tap", "wait"),
    [
        ("classic", "4", "5", 0),
        ("classic", "4", "h", 0),
        ("classic", "4", "4", 400),
        ("classic", "4 1", "5", 0),
        ("classic", "4 1", "1", 600),
        ("classic", "4 h", "5", 0),
        ("classic", "4 h", "4", 0),
        ("classic", "4 1", "u", 0),
        ("classic", "4 4 u", "4", 0),
        ("classic", "4 4 u", "u", 400),
        ("two-dice", "4", "4", 0),
        ("two-dice", "45", "5", 400),
        ("two-dice", "45", "4", 0),
        ("two-dice", "15", "5", 600),
    ],
)
def test_only_the_same_key_twice_waits(rules, before, tap, wait):
    tab = real(rules=rules, goal=100)
    tab.enter(before)
    if wait:
        tab.device.wait(wait - 1)
        assert not tab.tap(tap)
        tab.device.wait(1)
    assert tab.tap(tap)


def test_the_first_row_sets_or_corrects_a_die_and_the_second_finishes_the_roll():
    tab = real(rules="two-dice", goal=100)
    second_row = "#pad [data-die='2']"
    assert tab.shown[second_row]["aria-disabled"]
    assert not tab.tap("3", row=2)
    for face in "53":
        assert tab.tap(face, row=1)
    assert tab.shown["#pad [data-die='1'] [data-enter='3']"]["aria-pressed"]
    assert not tab.shown[second_row]["aria-disabled"]
    for row in (2, 1, 2):  # two honest pairs of 3s, with no time between
        assert tab.tap("3", row)
    assert tab.table.game.moves == ((3, 3), (3, 3))


def test_one_die_and_a_roll_off_have_only_the_first_row():
    for tab in (real(), real(rules="two-dice", start="roll-off")):
        assert len(tab.shown["#pad"]["children"]) == 1
        assert tab.tap("4", row=1)
        assert tab.shown["#pad [data-die='1'] [data-enter='4']"]["aria-disabled"]
        assert not tab.tap("5", row=2)
        assert tab.tap("5", row=1)
        assert tab.table.game.moves in (((4,), (5,)), ((4, 5),))


def test_the_class_board_has_the_same_rows_and_the_same_waits():
    tab = started_class("game=skunk&dice=real")
    table = tab.screen.table
    taps = [(2, 2), (5, 1), (3, 1), (3, 2), (3, 2), (1, 1), (4, 2), (6, 1)]
    counted = [table.submit(ClassCommand("enter", *tap), table.ticket) for tap in taps]
    assert counted == [False, True, True, True, False, True, True, True]
    assert table.game.state.rounds[0].rolls == ((3, 3), (1, 4))
    assert tab.shown["#class-pad [data-die='1'] [data-enter='6']"]["aria-pressed"]


def test_after_hold_two_dice_pair_up_as_they_were_rolled():
    tab = real(rules="two-dice", goal=100)
    tab.enter("23 h")
    assert tab.shown["#table"]["data-scene"] == "bank"
    for face in "6342":
        tab.device.wait(450)
        tab.tap(face)
    assert tab.table.game.moves[2:] == ((6, 3), (4, 2))


@pytest.mark.parametrize("wait", [1600, 10_000])  # into the computer's turn, and past its end
def test_one_undo_goes_back_through_a_computers_turn(wait):
    tab = real(5, 5, **SOLO)
    tab.enter("4 1")
    tab.device.wait(wait)
    assert tab.state.moves > 2
    tab.tap("u")
    tab.device.wait(10_000)
    assert (tab.table.game.moves, tab.state.turn_total) == (((4,),), 4)


def test_there_is_nothing_to_undo_until_a_person_has_entered_something():
    tab = real(5, 5, names=["Pip", "Ann"], types=["hold-at-8", "human"], goal=50)
    tab.device.wait(10_000)
    assert tab.shown["#undo"]["aria-disabled"]
    tab.enter("3 uu")
    assert (tab.state.scores, tab.state.moves) == ((10, 0), 3)


def test_in_a_roll_off_computers_roll_the_screens_dice_and_undo_goes_back_through_it():
    tab = real(
        6, 4, names=["Ann", "Pip", "Bo"], types=["human", "hold-at-8", "human"], start="roll-off"
    )
    tab.enter("1 u 3")
    assert (tab.text("#headline"), tab.faces) == ("Who starts? Bo rolls", [6, 4])
    tab.enter("2")
    tab.device.wait(800)
    assert tab.table.game.moves == ((3, 6, 2), (4,))
    tab.tap("u")
    assert (tab.state.phase, tab.table.game.moves) == ("roll-off", ())


def test_the_screens_dice_are_never_entered_or_undone_and_real_ones_never_rolled():
    screen, by_hand = Device().open(4).start(), real(4)
    screen.play("4")
    screen.enter("6 u")
    by_hand.press("roll")
    assert (screen.state.turn_total, by_hand.state.moves) == (4, 0)


def test_an_undone_win_leaves_every_leaderboard_and_counts_once_when_won_again():
    tab = real()
    other = tab.device.open()
    board = other.go("#leaderboard")
    tab.enter("6 5 h")
    first_ending = finish(backup.export(tab.session.games)).text.encode()
    assert "Real dice" in other.text("#past")
    tab.enter("u")
    assert (board.games, tab.table.tally) == ([], (0, 0))
    tab.enter("u 1 6 4 h")
    second_ending = finish(backup.export(tab.session.games)).text.encode()

    for content in (first_ending, second_ending, first_ending):
        merged(tab.session.games, content)
    assert [game.result.scores for game in board.games] == [(0, 10)]


@pytest.mark.parametrize(("start", "taps"), [("first", "41"), ("roll-off", "52")])
def test_a_double_tap_on_the_die_that_ends_a_turn_counts_once(start, taps):
    tab = real(start=start)
    tab.enter(taps)
    moves = tab.state.moves
    tab.tap(taps[-1])
    assert tab.state.moves == moves


@pytest.mark.parametrize(
    ("setup", "taps", "said"),
    [
        ({}, "4 5", "Took back Ann’s 5."),
        ({}, "4 5 h", "Took back Ann’s hold of 9."),
        ({"rules": "two-dice"}, "45", "Took back Ann’s 4 and 5."),
        ({"rules": "two-dice"}, "45 3", "Took back the 3."),
        ({"start": "roll-off"}, "62", "Took back the roll-off."),
    ],
)
def test_a_double_tap_on_undo_takes_back_one_entry_and_says_which(setup, taps, said):
    tab = real(goal=100, **setup)
    tab.enter(taps + "u")
    ticket = tab.table.ticket
    tab.device.wait(150)
    tab.tap("u")
    assert (tab.table.ticket, tab.text("#message")) == (ticket, said)
