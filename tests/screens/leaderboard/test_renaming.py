import json

import pytest

from pig.common.jobs import finish
from pig.records.last_setup import remember_setup
from pig.records.players import Rename
from pig.screens.setup.state import SetupForm, Typed
from tests.support.device import Device
from tests.support.games import won


def names(board):
    return [game.names for game in board.games]


def test_renaming_onto_a_name_in_use_says_that_it_merges_and_asks():
    tab = Device(won(1, "Ann", "Bo"), won(2, "Bo", "anm")).open()
    board = tab.rename("anm", " ANN ")
    assert tab.text("#confirm-title") == "Merge anm with Ann?"
    assert names(board)[1] == ("Bo", "anm")
    tab.agree()
    tab.device.wait(0)
    assert names(board) == [("Ann", "Bo"), ("Bo", "Ann")]
    assert (board.chosen.name, tab.session.dialog) == ("Ann", None)


def test_records_of_stays_on_the_renamed_player_even_beyond_the_first_page():
    tab = Device(*(won(n, "Winner", f"B{n:02}") for n in range(1, 30))).open()
    board = tab.rename("B01", "Zed")
    assert board.players[int(tab.shown["#chosen"]["value"])].name == "Zed"


@pytest.mark.parametrize(
    ("new", "error"), [("BO", "played against BO"), (" \u200b", "Please enter a name.")]
)
def test_a_refused_name_changes_nothing(new, error):
    tab = Device(won(1, "Ann", "Cy"), won(2, "Ann", "Bo")).open()
    board = tab.rename("Ann", new)
    assert error in tab.text("#rename-error")
    assert names(board) == [("Ann", "Cy"), ("Ann", "Bo")]


def test_a_name_is_corrected_during_its_first_game():
    tab = Device().open().start(["Anm", "Bo"])
    tab.play("6")
    tab.rename("Anm", "Ann")
    tab.go("#play")
    tab.play("6 h")
    assert tab.text("#headline") == tab.device.open().text("#headline") == "Ann wins!"


def test_a_rename_reaches_other_tabs_board_review_and_setup():
    device = Device(won(1, "Anm", "Bo"), on_table=True)
    first, second = device.open(), device.open()
    form = SetupForm(second.session)
    remember_setup(second.session.storage, second.state.setup)
    second.go("#review/g1")
    device.wait(0)
    second.screen.go_to(1)
    first.rename("Anm", "Ann")
    device.wait(0)
    assert second.text("#headline") == "Ann wins!"
    assert second.text("#moment").startswith("Move 1: Ann rolled")
    assert json.loads(device.disk.data["pig-dice:setup"])["names"] == ["Ann", "Bo"]
    typed = Typed(["anm", "Cy"], ["human", "human"])
    assert form.names_now(typed) == ["Ann", "Cy"]
    assert form.names_now(typed) == ["anm", "Cy"]  # once: someone may really be called that


def test_a_later_player_may_take_a_name_that_was_given_up():
    tab = Device(won(1, "Sam", "Bo")).open()
    tab.rename("Sam", "Samuel")
    tab.device.clock -= 10**9
    tab.go("#play")
    tab.start(["Sam", "Bo"]).play("6 6 h")
    assert names(tab.go("#leaderboard")) == [("Samuel", "Bo"), ("Sam", "Bo")]


def test_two_players_can_swap_names_in_a_game_under_way():
    tab = Device().open().start(["Ann", "Bo"])
    for old, new in [("Ann", "X"), ("Bo", "Ann"), ("X", "Bo")]:
        tab.rename(old, new)
    tab.go("#play")
    tab.play("4")
    assert tab.device.open().state.setup.names == ("Bo", "Ann")


@pytest.mark.parametrize("error", ["blocked", "full"])
def test_a_rename_works_from_memory_when_it_cannot_be_saved(error):
    tab = Device().open(blocked=error == "blocked").start()
    tab.play("6 6 h")
    tab.device.disk.fill()
    assert names(tab.rename("Ann", "Annie")) == [("Annie", "Bo")]
    assert "Not saving" in tab.text("#not-saving p")


def test_nothing_remembers_the_old_name():
    tab = Device().open()
    SetupForm(tab.session).submit(Typed(["Priya Shah", "Bo"], ["human"] * 2, "10", start="first"))
    tab.device.wait(250)
    tab.play("6 6 h")
    tab.rename("Priya Shah", "P")
    assert "priya" not in (str(tab.device.disk.data) + tab.backup().decode()).lower()


def test_a_name_is_corrected_during_a_first_game_far_away():
    tab = Device().open()
    address = SetupForm(tab.session).submit_far(Typed(["Mai", "Gran"], ["human"] * 2))
    tab.rename("Mai", "Mia")
    tab.go(address)
    assert (tab.text("#headline"), "Mai" in str(tab.device.disk.data)) == ("Mia’s turn", False)


@pytest.mark.parametrize("slices", [0, 1, 7, 19])
def test_a_rename_that_was_cut_short_is_finished_by_the_next_start(slices):
    device = Device(*(won(n, "Anm", "Bo") for n in range(20)))
    tab = device.open()
    board = tab.go("#leaderboard")
    board.rename(board.chosen, "Ann")
    device.wait(0, most_calls=slices)
    assert not tab.shown["#renaming"]["hidden"]
    assert len(board.rows) == 2  # never two halves of one player
    tab.close()
    again = device.open()
    device.wait(0)
    assert set(names(again.go("#leaderboard"))) == {("Ann", "Bo")}
    assert "Anm" not in str(device.disk.data)


def test_a_second_rename_waits_for_the_first():
    tab = Device(*(won(n, "A", "B") for n in range(5))).open()
    for old, new in ("AX", "BA"):
        tab.session.upkeep.rename(Rename("human", (old,), new))
        tab.device.wait(0, most_calls=2)
    tab.device.wait(0)
    assert set(names(tab.go("#leaderboard"))) == {("X", "A")}


@pytest.mark.parametrize("slices", [0, 2])
def test_a_rename_that_resumes_late_leaves_a_new_player_of_the_old_name_alone(slices):
    device = Device(*(won(number, "Fox", "Bo") for number in range(1, 6)), won(6, "Cy", "Bo"))
    frozen, other = device.open(), device.open()
    frozen.session.upkeep.rename(Rename("human", ("Fox",), "Mia"))
    work = frozen.session.upkeep._work()
    frozen.close()
    for _ in range(slices):
        next(work)
    device.wait(1000)
    other.rename("Cy", "Fox")
    finish(work)
    rows = other.go("#leaderboard").rows
    assert {row.player.name: row.wins for row in rows} == {"Mia": 5, "Fox": 1, "Bo": 0}
