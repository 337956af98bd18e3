from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pig.game.characters import COMPUTERS, HUMAN
from pig.game.rules import RULES
from pig.game.setup import check_setup
from pig.screens.board.remarks import VOICES
from tests.support.device import Device
from tests.support.sizes import examples

BRISTLE_FIRST = {"names": ["Bristle", "Bo"], "types": ["hold-at-20", "human"]}
FIRST_MOVE_MS = NEXT_MOVE_MS = 150


@pytest.mark.parametrize("dialog", ["new_game", "show_log"])
@pytest.mark.parametrize("tabs", [1, 2])
def test_computers_wait_while_a_dialog_is_open_in_any_tab(dialog, tabs):
    device = Device()
    tab, *_ = (device.open(6, 6) for _ in range(tabs))
    tab.start(**BRISTLE_FIRST)
    getattr(tab.board, dialog)()
    device.wait(60_000)
    assert tab.state.moves == 0
    tab.session.show(None)
    device.wait(FIRST_MOVE_MS)
    assert tab.state.moves == 1


def test_computers_wait_while_the_menu_is_open():
    tab = Device().open(6).start(**BRISTLE_FIRST)
    tab.session.menu_is_open = True
    tab.device.wait(60_000)
    assert tab.state.moves == 0
    tab.session.menu_is_open = False
    tab.device.wait(FIRST_MOVE_MS)
    assert tab.state.moves == 1


def test_a_tab_closed_with_its_dialog_open_does_not_hold_the_computers_for_ever():
    first = Device().open().start(**BRISTLE_FIRST)
    second = first.device.open(1)
    first.board.new_game()
    first.device.wait(10_000)
    first.close()
    first.device.wait(3000)
    assert second.state.moves == 1


def test_the_question_about_leaving_goes_if_the_game_ends_behind_it():
    first = Device().open().start()
    second = first.device.open()
    first.board.new_game()
    assert first.shown["#confirm"]["modal"]
    second.play("6 6 h")
    assert not first.shown["#confirm"]["modal"]


def test_computers_wait_while_another_screen_is_on_show():
    tab = Device().open(1).start(**BRISTLE_FIRST)
    tab.go("#rules")
    tab.device.wait(60_000)
    assert tab.state.moves == 0


def test_after_a_reload_a_computer_moves_at_its_usual_pace():
    device = Device()
    device.open(2).start(**BRISTLE_FIRST, goal=100)
    device.wait(FIRST_MOVE_MS)
    device.tabs[0].close()
    tab = device.open(3)
    device.wait(NEXT_MOVE_MS - 1)
    assert tab.state.turn_total == 2
    device.wait(1)
    assert tab.state.turn_total == 5


def test_of_three_tabs_one_plays_the_whole_turn():
    device = Device()
    first, *others = (device.open(face, face) for face in (6, 5, 5))
    first.start(**BRISTLE_FIRST)
    device.wait(60_000)
    assert [tab.state.scores for tab in device.tabs] == [(12, 0)] * 3
    assert [tab.faces for tab in others] == [[5, 5]] * 2


def test_the_top_level_waits_for_its_odds_and_says_so():
    tab = Device().open(2, 1)
    tab.session.odds.solve = lambda *_: iter(lambda: 0.5, None)  # never finishes
    later = tab.later
    tab.later = lambda ms, *rest: later(ms or 100, *rest)
    tab.start(["Truffle", "Bo"], ["optimal", "human"])
    tab.device.wait(10_000)
    assert (tab.state.moves, tab.text("#advice-text")) == (1, "Working out the odds…")


def dice_from(seed, count=3000):
    return Random(seed).choices(range(1, 7), k=count)


def test_the_wait_for_bristle_is_under_three_quarters_of_a_steady_900_ms_a_move():
    device = Device()
    device.has_motion = True
    tab, waited, steady = device.open(*dice_from(1)), 0, 0
    tab.start(["Ann", "Bristle"], ["human", "hold-at-20"], goal=1000)
    for _ in range(60):
        tab.play("2 h")
        began, moves = device.clock, tab.state.moves
        while tab.state.computer_to_move or tab.table.playback.now:
            device.wait(10)
        waited += device.clock - began
        last_tumble = 400 * (tab.state.last.kind == "bust")
        steady += 600 + 900 * (tab.state.moves - moves) + last_tumble + 600
    assert 0.6 < waited / steady < 0.72


@pytest.mark.parametrize(
    ("kind", "faces", "hesitates_at"),
    [
        ("hold-at-20", (6, 6, 2, 2, 2, 2), 16),
        ("hold-at-8", (2, 3, 2, 2), 5),
        ("optimal", (6,) * 4, 18),
    ],
)
def test_a_computer_hesitates_once_near_its_limit(kind, faces, hesitates_at):
    tab, totals = Device().open(*faces).with_odds(), set()
    tab.start(["Robot", "Bo"], [kind, "human"], goal=100)
    while tab.state.computer_to_move:
        if tab.text("#remark") == "Hmm…":
            totals.add(tab.state.turn_total)
        tab.device.wait(100)
    assert (totals, tab.faces) == ({hesitates_at}, [])


def test_a_computer_speaks_during_its_own_bust():
    tab = Device().open(1).start(**BRISTLE_FIRST)
    tab.device.wait(FIRST_MOVE_MS)
    assert tab.shown["#table"]["data-scene"] == "bust"
    assert tab.text("#remark") in VOICES["hold-at-20"].bust


@examples(40)
@given(
    seed=st.integers(0, 10**6),
    types=st.lists(st.sampled_from([HUMAN, *COMPUTERS]), min_size=1, max_size=3),
    rules=st.sampled_from(list(RULES)),
    after_ms=st.integers(0, 1500),
)
def test_skip_stores_the_very_moves_that_waiting_would(seed, types, rules, after_ms):
    def played(skips):
        device = Device()
        device.has_motion = True
        tab = device.open(*dice_from(seed)).with_odds(20, rules)
        tab.start(list("ABCD")[: len(types) + 1], ["hold-at-12", *types], goal=20, rules=rules)
        device.wait(after_ms)
        if skips and tab.table.can_skip:
            tab.board.skip()
            device.wait(0)
            assert tab.table.playback.now is None
        else:
            device.wait(10**6)
        assert not tab.shown["#board"]["data-watching"]
        return device.open().table.game.moves, tab.writes

    assert played(skips=True) == played(skips=False)


def test_skip_waits_for_the_odds_and_does_not_carry_over_to_the_next_turn():
    tab = Device().open(6, 6, 6, 1, 1, 2, 2)
    tab.table.start(check_setup(["Truffle", "Bo"], ["optimal", "human"], 100, start="first"))
    tab.board.skip()
    tab.device.wait(0, most_calls=20)
    assert (tab.state.moves, tab.board.odds) == (1, None)
    tab.with_odds().device.wait(0)
    assert (tab.state.moves, tab.state.mover) == (4, 1)
    tab.press()
    tab.device.wait(0)
    assert tab.state.moves == 5
