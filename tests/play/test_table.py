import pytest

import pig
from pig.game.setup import check_setup
from tests.support.games import Disk, Tab

PEOPLE = check_setup(["Ann", "Bo"], goal=10, start="first")
SOLO = check_setup(["Pip", "Bo"], ["hold-at-8", "human"], start="first")


def started(setup, *faces, disk=None):
    tab = Tab(disk or Disk(), faces)
    tab.start(setup)
    return tab


@pytest.mark.parametrize(("face", "pause"), [(4, 250), (1, 600)])
def test_presses_are_ignored_just_after_a_move(face, pause):
    tab = started(PEOPLE, face, 2)
    tab.play()
    tab.now += pause - 1
    tab.press(tab.ticket, hold=False)
    assert tab.ticket.moves == 1
    tab.now += 1
    tab.press(tab.ticket, hold=False)
    assert tab.ticket.moves == 2


def test_a_clock_set_back_does_not_lock_the_board():
    tab = started(PEOPLE)
    tab.now -= 900
    assert tab.wait_ms == 0


def test_a_reload_returns_to_the_same_position():
    disk = Disk()
    tab = started(PEOPLE._replace(start="roll-off"), 3, 3, 2, 5, 4, disk=disk)
    for _ in range(3):
        tab.play()
        assert Tab(disk).record == tab.record


def test_a_tab_that_is_behind_catches_up_and_does_not_move():
    disk = Disk()
    first = started(PEOPLE, 4, disk=disk)
    second = Tab(disk, [6])
    first.play()
    second.play()
    assert second.record == first.record
    assert second.faces == [6]


def test_a_finished_game_is_recorded_once_and_an_abandoned_one_never():
    disk = Disk()
    tab = started(PEOPLE, 6, 6, disk=disk)
    for hold in (False, False, True, True, False):
        tab.play(hold)
    Tab(disk).start(PEOPLE)
    tab.leave()
    assert [game.scores for game in tab.library.shelf().games] == [[12, 0]]
    assert len(tab.library.store.under("game:")) == 1


def test_people_and_computers_cannot_move_for_each_other():
    tab = started(SOLO, 1, 5)
    tab.play()
    assert tab.ticket.moves == 0
    tab.play_computer(tab.ticket, None)
    tab.play_computer(tab.ticket, None)
    assert tab.ticket.moves == 1


def test_a_late_timer_does_not_play_in_a_new_game():
    tab = started(SOLO, 5)
    old = tab.ticket
    tab.start(SOLO)
    tab.play_computer(old, None)
    assert tab.ticket.moves == 0


def test_one_tab_drives_the_computer_and_another_takes_over_if_it_goes_quiet():
    disk = Disk()
    driver = started(SOLO, disk=disk)
    other = Tab(disk, [5])
    assert other.computer_delay_ms("fast") > driver.computer_delay_ms("fast") + 1000
    other.play_computer(other.ticket, None)
    assert other.ticket.moves == 0
    other.play_computer(other.ticket, None)
    assert other.ticket.moves == 1


@pytest.mark.parametrize("key", ["game", "current"])
def test_an_unreadable_save_outlives_a_new_game(key):
    disk = Disk()
    started(PEOPLE, disk=disk)
    (damaged,) = (name for name in disk.data if name.startswith(f"pig-dice:{key}"))
    disk.data[damaged] = '{"v":2}'
    tab = Tab(disk)
    assert (tab.record, tab.unreadable.text) == (None, '{"v":2}')
    assert "newer" in tab.unreadable.cause
    tab.start(PEOPLE)
    assert list(tab.library.shelf().unreadable.values()) == ['{"v":2}']


@pytest.mark.parametrize("disk", [None, Disk(room=0)])
def test_the_game_plays_on_without_storage(disk):
    tab = Tab(disk, [6, 6])
    tab.start(PEOPLE)
    for hold in (False, False, True):
        tab.play(hold)
    assert tab.record.state.winner == 0
    assert tab.library.store.trouble


@pytest.mark.parametrize(("peek", "accuracy"), [(False, ((0, 1), (0, 0))), (True, ())])
def test_a_game_is_graded_unless_the_coach_was_ever_on(peek, accuracy):
    tab = started(PEOPLE, 4, 1, 6, 2)
    if peek:
        tab.mark_coached()
    for hold in (False, True, False, False, True):
        tab.play(hold)
    tab.grade(tab.record.id, pig.solve(10))
    assert tab.record.accuracy == accuracy
