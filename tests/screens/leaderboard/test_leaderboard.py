from pig.screens.review.state import PAGE
from tests.support.device import Device
from tests.support.files import backup_holding, first_game
from tests.support.games import scripted, won


def test_delete_everything_deletes_only_what_it_counted():
    device = Device(won(1, "Ann", "Bo"), won(2, "Ann", "Bo"))
    first, second = device.open(), device.open().start()
    board = first.go("#leaderboard")
    board.ask_to_delete_all()
    second.play("6 6 h")
    assert "2 stored games" in first.text("#confirm-text")
    first.session.agree()
    assert [game.id for game in board.games] == [second.table.game.id]
    assert first.text("#report").startswith("Deleted 2 games.")


def test_all_records_are_deleted_goes_when_it_stops_being_true():
    device = Device(won(1, "Ann", "Bo"))
    first, second = device.open(), device.open().start()
    first.go("#leaderboard").ask_to_delete_all()
    first.session.agree()
    assert first.text("#report") == "All records are deleted."
    second.play("6 6 h")
    assert first.text("#report") == ""


def test_a_figure_that_a_closed_tab_never_worked_out_appears_on_the_open_leaderboard():
    device = Device(won(1, "Ann", "Bo", accuracy=()), won(2, "Cy", "Di", accuracy=(), coached=True))
    tab = device.open()
    board = tab.go("#leaderboard")
    assert tab.text("#standings").count("–") == 4
    device.wait(0)
    assert [row.accuracy for row in board.rows] == [1.0, None, None, None]
    assert tab.text("#standings").count("–") == 2


def test_a_game_counts_toward_the_verdict_before_its_grade_is_in():
    games = [won(n, "Ann", "Bo") for n in range(1, 21)]
    device = Device(*games, won(21, "Ann", "Bo", coached=True), won(22, "Ann", "Bo", "Cy"))
    tab = device.open()
    tab.go("#leaderboard")
    assert "Checking the games…Ann…Pip…" in tab.text("#skill")
    assert "over the last 20." in tab.text("#skill")
    device.wait(0)
    assert "Ann decides about as well as" in tab.text("#skill")
    assert "…" not in tab.text("#skill")


def test_grading_does_not_bring_back_a_game_that_was_deleted_meanwhile():
    tab = Device(won(1, "Ann", "Bo", accuracy=())).open()
    board = tab.go("#leaderboard")
    tab.device.wait(0, most_calls=5)
    board.ask_to_delete("g1")
    tab.session.agree()
    tab.device.wait(0)
    assert tab.device.disk.data == {}


def test_a_game_that_fails_its_replay_is_set_aside_and_not_graded_for_ever():
    device = Device(won(1, "Ann", "Bo", accuracy=()))
    device.disk.data["pig-dice:game:g1"] = device.disk.data["pig-dice:game:g1"].replace("66", "61")
    board = device.open().go("#leaderboard")
    device.wait(0)
    assert (list(board.history.unreadable), device.pending) == (["game:g1"], [])


def test_an_import_in_another_tab_is_read_once_however_many_games_it_writes():
    device = Device()
    first, second = device.open(), device.open()
    board = first.go("#leaderboard")
    content = backup_holding([first_game() | {"id": f"g{n}"} for n in range(50)])
    second.go("#leaderboard").transfer.import_file(content)
    device.wait(1000)
    assert len(board.games) == 50
    assert first.notices.count("records") < 5


def test_a_review_says_why_it_waits_and_only_while_it_does():
    tab = Device(won(1, "Ann", "Bo")).open()
    tab.go("#review/g1")
    assert tab.shown["#review-waiting"] == {"hidden": False}
    tab.device.wait(0)
    assert tab.shown["#review-waiting"] == {"hidden": True}


def test_a_very_long_games_table_is_drawn_a_page_at_a_time():
    game = scripted("1 " * 23_000 + "6 6 h", ["Ann", "Bo"], goal=10, coached=True)
    tab = Device(game).open()
    review = tab.go("#review/a1")
    tab.session._notify = lambda _: None  # thousands of slices
    tab.device.wait(0)
    review.show_table(True)
    review.turn_page(1)
    shown = tab.draw()
    body = shown["#moves-table"]["children"][0].children[0].children[-1]
    assert len(body.children) == PAGE
    assert shown["#moves-shown"]["text"] == "Moves 100 to 199 of 23,003"
    assert len(str(shown["#graph"])) < 60_000
    review.turn_page(1000)
    assert tab.draw()["#moves-shown"]["text"] == "Moves 23,000 to 23,003 of 23,003"
