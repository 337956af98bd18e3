import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pig.screens.leaderboard.dialogs import DeleteEverything
from pig.screens.setup.state import SetupForm, Typed
from tests.support.device import Device
from tests.support.games import won
from tests.support.sizes import examples


def names(board):
    return [game.names for game in board.games]


def send(source, target):
    return target.import_backup(source.backup())


def test_renaming_onto_a_name_in_use_says_that_it_merges_and_asks():
    tab = Device(won(1, "Ann", "Bo"), won(2, "Bo", "anm")).open()
    board = tab.rename("anm", " ANN ")
    assert tab.text("#confirm-title") == "Merge anm with Ann?"
    assert names(board)[1] == ("Bo", "anm")
    tab.agree()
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
    second.session.last_setup.remember(second.state.setup)
    second.go("#review/g1")
    device.wait(0)
    second.screen.go_to(1)
    first.rename("Anm", "Ann")
    device.wait(0)
    assert second.text("#headline") == "Ann wins!"
    assert second.text("#moment").startswith("Move 1: Ann rolled")
    assert json.loads(device.disk.data["pig-dice:setup"])["names"] == ["Ann", "Bo"]
    typed = Typed(["anm", "Cy"], ["human", "human"])
    assert form.names_now(typed) == ("Ann", "Cy")
    assert form.names_now(typed) == ("anm", "Cy")  # once: someone may really be called that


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


def test_a_rename_travels_in_a_backup_and_an_old_backup_does_not_undo_it():
    games = won(1, "Anm", "Bo", revision=""), won(2, "Ann", "Bo")
    here, there = Device(*games).open(), Device(*games).open()
    here.rename("Anm", "Ann")
    here.agree()
    assert names(send(there, here)) == [("Ann", "Bo")] * 2
    assert names(send(here, there)) == [("Ann", "Bo")] * 2
    assert there.text("#report").endswith("2 games were already here. Anm is now Ann.")


@examples(40)
@given(
    st.lists(
        st.tuples(st.integers(0, 1), st.integers(0, 9), st.sampled_from("ABCDEa-")), max_size=8
    )
)
def test_devices_that_have_exchanged_backups_show_the_same_standings(steps):
    games = [won(n, *pair) for n, pair in enumerate(["AB", "CD", "AE", "FB"], 1)]
    tabs = [Device(*games).open(), Device(*games[1:]).open()]
    for side, pick, new in steps:
        tab, players = tabs[side], tabs[side].go("#leaderboard").players
        if new == "-":
            send(tab, tabs[1 - side])
        else:
            tab.rename(players[pick % len(players)].name, new)
            tab.agree()
    send(*tabs)
    send(*reversed(tabs))
    assert tabs[0].text("#standings") == tabs[1].text("#standings")
    assert all(len({name.lower() for name in pair}) == 2 for pair in names(tabs[0].screen))


def test_deleting_everything_forgets_old_names_but_not_the_corrected_one_on_the_table():
    tab = Device(won(1, "Anm", "Bo")).open().start(["Anm", "Cy"])
    tab.ask(DeleteEverything(tab.rename("Anm", "Ann")))
    tab.agree()
    assert "Anm" not in str(tab.device.disk.data)
    assert tab.device.open().state.setup.names == ("Ann", "Cy")


@pytest.mark.parametrize("error", ["blocked", "full"])
def test_a_rename_works_from_memory_when_it_cannot_be_saved(error):
    tab = Device().open(blocked=error == "blocked").start()
    tab.play("6 6 h")
    tab.device.disk.fill()
    assert names(tab.rename("Ann", "Annie")) == [("Annie", "Bo")]
    assert "Not saving" in tab.text("#not-saving p")


def test_old_rows_that_differ_by_turkish_case_merge_when_asked():
    tab = Device(won(1, "IRMAK", "Bo", revision=""), won(2, "ırmak", "Bo", revision="")).open()
    board = tab.rename("ırmak", "Irmak")
    tab.agree()
    assert [(row.player.name, row.games) for row in board.rows] == [("IRMAK", 2), ("Bo", 2)]
