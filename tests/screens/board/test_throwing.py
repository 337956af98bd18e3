"""A throw is stored at once, and shown when the dice land."""

import pytest

from pig.records.game_link import turn_link
from pig.records.inventory import PACE
from pig.screens.board.view import first_frame
from tests.support.device import Device
from tests.support.games import scripted
from tests.support.markup import check_selectors


def moving(*faces):
    device = Device()
    device.has_motion = True
    return device.open(*faces).with_odds()


@pytest.mark.parametrize("far", [False, True])
def test_nothing_gives_the_result_away_until_the_die_lands(far):
    def while_tumbling(face):
        tab = moving(4, face)
        if far:
            tab.go(turn_link(scripted("")))
        else:
            tab.start(goal=100).board.set_coach(True)
        for _ in range(2):
            tab.device.wait(400)
            tab.press()
        tab.board.show_log()
        tab.device.wait(399)
        assert tab.shown["#board"]["data-throwing"]
        return tab.shown | {"#to-review": {}}, tab.address  # that link has the game's own id

    assert while_tumbling(1) == while_tumbling(6)
    shown, _address = while_tumbling(1)
    assert (shown["#board"]["data-moves"], shown["#turn-total"]["text"]) == (1, 4)
    assert shown["#roll"]["aria-disabled"] and shown["#hold"]["aria-disabled"]


@pytest.mark.parametrize(("face", "scene", "wait"), [(5, "rolling", 0), (1, "bust", 600)])
def test_roll_works_again_as_soon_as_the_die_has_landed_safely(face, scene, wait):
    tab = moving(face).start()
    tab.press()
    assert check_selectors(first_frame(tab.table))["#board"] == {"data-throwing": True}
    tab.press()
    tab.device.wait(400)
    assert (tab.shown["#table"]["data-scene"], tab.state.moves) == (scene, 1)
    assert tab.shown["#roll"]["aria-disabled"] == bool(wait)
    tab.device.wait(wait)
    assert not tab.shown["#roll"]["aria-disabled"]


def test_a_reload_cannot_take_a_throw_back_and_another_tab_shows_it_at_once():
    tab = moving(1).start()
    other = tab.device.open()
    tab.press()
    tab.device.wait(0)
    for each in (other, tab.device.open()):
        assert (each.shown["#board"]["data-moves"], each.table.is_throwing) == (1, False)


@pytest.mark.parametrize(("pace", "between", "tumble"), [("normal", 900, 400), ("fast", 300, 200)])
def test_a_computers_throws_tumble_and_its_pace_stays(pace, between, tumble):
    tab = moving(2, 3)
    tab.session.storage.put(PACE, pace)
    tab.start(["Pip", "Bo"], ["hold-at-8", "human"], dice="real")
    tab.device.wait(between + 600 - 250 + tumble - 1)
    assert tab.shown["#board"]["data-throwing"]
    tab.device.wait(1)
    assert tab.shown["#turn-total"]["text"] == 2
    tab.device.wait(between - tumble)
    assert (tab.state.turn_total, tab.table.is_throwing) == (5, True)


def test_a_computer_waits_for_a_persons_bust_to_land():
    tab = moving(1, 2).start(["Ann", "Pip"], ["human", "hold-at-8"])
    tab.press()
    tab.device.wait(400 + 1499)
    assert tab.state.moves == 1
    tab.device.wait(1)
    assert tab.state.moves == 2


def test_a_far_games_replay_tumbles_to_its_last_throw():
    tab = moving()
    tab.go(turn_link(scripted("4 1")))
    for moves in (0, 1):
        tab.device.wait(800 if moves == 0 else 400)
        assert (tab.shown["#board"]["data-moves"], tab.table.is_throwing) == (moves, True)
        tab.device.wait(400)
    assert tab.shown["#table"]["data-scene"] == "bust"


def test_real_dice_do_not_tumble():
    tab = moving().start(dice="real")
    tab.tap("4")
    assert (tab.shown["#turn-total"]["text"], tab.table.is_throwing) == (4, False)
