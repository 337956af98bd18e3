"""A move is stored at once, and then shown: a person's, a computer's, and one from a link."""

import pytest

from pig.records.game_link import turn_link
from pig.records.inventory import PACE
from pig.screens.board.scene import scene_of
from pig.screens.board.seats import selector
from pig.screens.board.view import first_frame
from tests.support.device import Device
from tests.support.games import scripted
from tests.support.markup import check_selectors

DIE, CUBE = "#dice > :nth-child(1) .solid", "#dice > :nth-child(1) .cube"


def moving(*faces):
    device = Device()
    device.has_motion = True
    return device.open(*faces).with_odds()


def is_tumbling(tab):
    return tab.shown["#board"]["data-throwing"]


@pytest.mark.parametrize("far", [False, True])
def test_only_the_die_itself_knows_the_result_until_it_lands(far):
    def while_tumbling(face):
        tab = moving(4, face)
        if far:
            tab.go(turn_link(scripted("")))
            tab.table.take_seat(0)
        else:
            tab.start(goal=100).board.set_coach(True)
        for _ in range(2):
            tab.device.wait(400)
            tab.press()
        tab.board.show_log()
        tab.device.wait(399)
        assert is_tumbling(tab)
        assert tab.shown[CUBE]["data-up"] == face
        return tab.shown | {CUBE: {}, "#to-review": {}}, tab.address  # that link has the game's id

    assert while_tumbling(1) == while_tumbling(6)
    shown, _address = while_tumbling(1)
    assert (shown["#board"]["data-moves"], shown["#turn-total"]["text"]) == (1, 4)
    assert shown[DIE]["data-face"] == 4
    assert shown["#roll"]["aria-disabled"] and shown["#hold"]["aria-disabled"]


@pytest.mark.parametrize(("face", "scene", "wait"), [(5, "rolling", 0), (1, "bust", 600)])
def test_roll_works_again_as_soon_as_the_die_has_landed_safely(face, scene, wait):
    tab = moving(face).start()
    assert tab.shown[DIE]["data-face"] is None
    tab.press()
    answer = check_selectors(first_frame(tab.table, scene_of(tab.table)))
    assert answer["#board"] == {"data-throwing": True}
    tab.press()
    tab.device.wait(400)
    assert (tab.shown["#table"]["data-scene"], tab.state.moves) == (scene, 1)
    assert tab.shown[DIE]["data-face"] == face
    assert tab.shown["#roll"]["aria-disabled"] == bool(wait)
    tab.device.wait(wait)
    assert not tab.shown["#roll"]["aria-disabled"]


def test_a_reload_cannot_take_a_roll_back_and_another_tab_shows_it_at_once():
    tab = moving(1).start()
    other = tab.device.open()
    tab.press()
    tab.device.wait(0)
    for each in (other, tab.device.open()):
        assert (each.shown["#board"]["data-moves"], is_tumbling(each)) == (1, False)


def test_a_holds_score_counts_up_while_its_coins_fly_and_the_turn_takes_600_ms():
    tab = moving().start(goal=100)
    tab.play("5 5 5 5 h")
    card, seen = selector(0), []
    assert len(tab.shown["#flying"]["children"]) > 1
    for _ in range(20):
        assert tab.shown[card]["data-score"] == 20
        assert tab.shown["#roll"]["aria-disabled"]
        seen.append((tab.text(f"{card} .score"), tab.text(f"{card} .risk")))
        tab.device.wait(30)
    counted = [("0", "+20"), ("4", "+16"), ("8", "+12"), ("12", "+8"), ("16", "+4")]
    assert list(dict.fromkeys(seen)) == counted
    assert (tab.text(f"{card} .score"), tab.shown["#roll"]["aria-disabled"]) == ("20", False)


def test_a_big_loss_spills_more_coins_further_and_a_reload_spills_none():
    def spill(script):
        tab = moving().start(goal=100)
        tab.play(script)
        tab.device.wait(400)
        assert tab.device.open().shown["#spilt"]["children"] == []
        return len(tab.shown["#spilt"]["children"]), tab.shown["#board .felt"]["--loss"]

    assert spill("1") == (0, 0)
    assert spill("4 1") == (4, 0.1)
    assert spill("6 6 6 6 6 1") == (30, 0.75)


def test_without_motion_the_same_face_twice_still_lands_differently():
    tab, tilts = Device().open().start(goal=100), []
    for _ in range(3):
        tab.play("4")
        tilts.append(tab.shown[CUBE]["data-leans"])
    assert tilts == ["right", "left", "right"]


@pytest.mark.parametrize(("pace", "think", "tumble"), [("normal", 150, 400), ("fast", 100, 200)])
def test_a_computer_thinks_and_then_its_die_tumbles(pace, think, tumble):
    tab = moving(2, 3)
    tab.session.storage.put(PACE, pace)
    tab.start(["Bristle", "Bo"], ["hold-at-20", "human"], goal=100, dice="real")
    tab.device.wait(think + tumble - 1)
    assert is_tumbling(tab)
    tab.device.wait(1)
    assert tab.shown["#turn-total"]["text"] == 2
    tab.device.wait(think)
    assert (tab.state.turn_total, is_tumbling(tab)) == (5, True)


def test_a_computer_waits_for_a_persons_bust_to_be_seen():
    tab = moving(1, 2).start(["Ann", "Pip"], ["human", "hold-at-8"])
    tab.press()
    tab.device.wait(400 + 600 + 149)
    assert tab.state.moves == 1
    tab.device.wait(1)
    assert tab.state.moves == 2


def test_a_far_games_replay_tumbles_to_its_last_roll():
    tab = moving()
    tab.go(turn_link(scripted("4 1")))
    for moves in (0, 1):
        tab.device.wait(400)
        assert (tab.shown["#board"]["data-moves"], is_tumbling(tab)) == (moves, True)
        tab.device.wait(400)
    assert tab.shown["#table"]["data-scene"] == "bust"


def test_a_replay_keeps_the_ending_secret_and_can_be_skipped():
    tab = moving()
    tab.go(turn_link(scripted("6 6 h", goal=10)))
    assert tab.shown["#board"]["data-watching"]
    assert tab.shown["#far"]["hidden"]
    assert tab.table.tally == (0, 0)
    tab.board.skip()
    assert (tab.text("#headline"), tab.table.tally) == ("Ann wins!", (1, 0))
    assert not tab.shown["#board"]["data-watching"]


def test_real_dice_do_not_tumble():
    tab = moving().start(dice="real")
    tab.tap("4")
    assert (tab.shown["#turn-total"]["text"], is_tumbling(tab)) == (4, False)
