import pytest

from tests.support.device import Device

BRISTLE_FIRST = {"names": ["Bristle", "Bo"], "types": ["hold-at-20", "human"]}
FIRST_MOVE_MS, NEXT_MOVE_MS = 1500, 900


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
    device.open(2).start(**BRISTLE_FIRST)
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
