import re
from unittest.mock import Mock

from pig.screens.leaderboard import state
from pig.screens.leaderboard.dialogs import delete_everything, delete_game
from pig.screens.leaderboard.standings import standings_sheet
from pig.screens.setup.state import SetupForm, Typed
from tests.support.device import Device, merged
from tests.support.files import BACKUP, backup_holding, first_game
from tests.support.games import won


def test_a_figure_that_a_closed_tab_never_worked_out_appears_on_the_open_leaderboard():
    device = Device(won(1, "Ann", "Bo"), won(2, "Cy", "Di", coached=True))
    tab = device.open()
    board = tab.go("#leaderboard")
    assert [row.given_away for row in board.rows] == [None] * 4
    device.wait(0)
    assert [row.given_away for row in board.rows].count(None) == 2


def test_grading_does_not_bring_back_a_game_that_was_deleted_meanwhile():
    tab = Device(won(1, "Ann", "Bo")).open()
    board = tab.go("#leaderboard")
    tab.device.wait(0, most_calls=5)
    tab.ask(delete_game(board, "g1"))
    tab.agree()
    tab.device.wait(0)
    assert tab.device.disk.data == {}


def test_a_game_that_fails_its_replay_is_set_aside_and_not_graded_for_ever():
    device = Device(won(1, "Ann", "Bo"))
    device.disk.data["pig-dice:game:g1"] = device.disk.data["pig-dice:game:g1"].replace("66", "61")
    board = device.open().go("#leaderboard")
    device.wait(0)
    assert (list(board.records.unreadable), device.pending) == (["game:g1"], [])


def test_an_import_in_another_tab_is_read_once_however_many_games_it_writes(monkeypatch):
    device, tallies = Device(), Mock(wraps=state.standings)
    monkeypatch.setattr(state, "standings", tallies)
    first, second = device.open(), device.open()
    board = first.go("#leaderboard")
    content = backup_holding([first_game() | {"id": f"g{n}"} for n in range(50)])
    merged(second.session.games, content)
    device.wait(1000)
    assert len(board.games) == 50
    assert tallies.call_count < 5


def test_a_message_about_an_import_goes_with_its_screen():
    tab = Device().open()
    tab.import_backup(BACKUP.encode())
    assert tab.text("#report").startswith("Added 3 games.")
    tab.go("#rules")
    tab.go("#leaderboard")
    assert tab.text("#report") == ""


def test_an_import_that_ends_behind_another_screen_is_still_reported():
    tab = Device().open()
    tab.go("#leaderboard").records.import_file(b"picture")
    tab.go("#rules")
    tab.device.wait(0)
    tab.go("#leaderboard")
    assert tab.text("#report").startswith("Nothing was imported")


def test_the_standings_are_exported_only_once_every_grade_is_in_and_the_wait_is_explained():
    tab, sheets = Device(won(1, "Ann", "Bo"), won(2, "Ann", "Bo")).open(), []
    board = tab.go("#leaderboard")
    board.records.export_standings(lambda: sheets.append(standings_sheet(board.rows, "")))
    assert (tab.text("#report").startswith("Checking 2 more games."), sheets) == (True, [])
    tab.device.wait(0)
    assert ([row[-1] for row in sheets[0].rows], tab.text("#report")) == ([0.0, 0.0], "")
    board.records.export_standings(lambda: sheets.append(None))
    tab.redraw()
    assert len(sheets) == 2  # now at once, within the press


def test_after_deleting_everything_no_name_is_stored_and_no_tab_writes_anything_back():
    device = Device(won(1, "Anm", "Bob", script="2 h 2 h 6 6 h"))
    tab, daily, retry = (device.open().with_odds() for _ in range(3))
    form = SetupForm(tab.session)
    form.submit(Typed(["Cyd", "Dee"], ["human", "human"], goal="10", start="first"))
    tab.play("6 6 h")
    tab.rename("Anm", "Ann")
    daily.go("#practice")
    retry.go("#practice/g1/0")
    device.wait(1000)
    daily.screen.answer("roll")
    device.wait(1000)
    daily.screen.next()
    device.wait(1000)
    assert retry.screen.current.kind == "retry"

    tab.ask(delete_everything(tab.screen))
    tab.agree()
    for practice in (daily.screen, retry.screen):  # before word of it has reached them
        practice.answer("hold")
    device.wait(1000)
    assert tab.text("#report") == "All records are deleted."
    assert not re.search("(?i)anm|ann|bob|cyd|practice|retries|grade", str(device.disk.data))
    assert (daily.address, retry.address) == ("#play", "#play")
