import pytest

from pig.app.table import Command
from tests.support.device import Device

SOLO = {"names": ["Pip", "Bo"], "types": ["hold-at-8", "human"], "goal": 100}


@pytest.mark.parametrize(("face", "pause"), [(4, 250), (1, 600)])
def test_presses_are_ignored_just_after_a_move(face, pause):
    tab = Device().open(face, 2).start()
    tab.press()
    tab.device.wait(pause - 1)
    tab.press()
    assert (tab.state.moves, tab.shown["#roll"]["aria-disabled"]) == (1, True)
    tab.device.wait(1)
    assert tab.shown["#roll"]["aria-disabled"] is False
    tab.press()
    assert tab.state.moves == 2


def test_a_move_is_one_write_and_the_end_of_its_pause_is_the_only_redraw_that_follows():
    tab = Device().open(6).start()
    writes, redraws = tab.writes, tab.redraws
    tab.press("hold")  # refused
    tab.press()
    tab.device.wait(60_000)
    assert (tab.writes - writes, tab.redraws - redraws) == (1, 1)


def test_a_clock_set_back_does_not_lock_the_board():
    tab = Device().open(4).start()
    tab.press()
    tab.device.clock -= 3_600_000
    tab.device.wait(250)
    assert not tab.shown["#roll"]["aria-disabled"]


def test_a_reload_returns_to_the_same_position_and_ticket():
    tab = Device().open().start(start="roll-off")
    tickets = set()
    for move in ("33", "25", "4"):
        tab.play(move)
        again = tab.device.open().table
        assert (again.game, again.ticket) == (tab.table.game, tab.table.ticket)
        tickets.add(again.ticket)
    assert len(tickets) == 3


def test_a_tab_that_is_behind_catches_up_and_rolls_nothing():
    first = Device().open(4).start()
    second = first.device.open(6)
    first.press()
    second.press()
    assert (second.table.game, second.faces) == (first.table.game, [6])


def test_two_tabs_that_roll_together_end_up_agreeing():
    first = Device().open(4).start()
    second, disk = first.device.open(6), first.device.disk
    before = dict(disk.data)
    first.press()
    disk.data = before  # the first tab's write has not reached the second one's process
    second.press()
    assert first.table.ticket != second.table.ticket
    first.device.wait(0)
    assert first.text("#turn-total") == second.text("#turn-total") == "6"
    assert first.shown["#dice"] == second.shown["#dice"]


def test_a_finished_game_is_recorded_once_and_an_abandoned_one_never():
    tab = Device().open().start()
    tab.play("6 6 h")
    tab.device.wait(1000)
    tab.table.rematch(tab.table.ticket)
    tab.play("4")
    tab.board.new_game()
    tab.agree()
    assert [game.result.scores for game in tab.session.games.history().games] == [(12, 0)]
    assert sum(":game:" in key for key in tab.device.disk.data) == 1


def test_people_and_computers_cannot_move_for_each_other():
    tab = Device().open(1, 5).start(**SOLO)
    tab.press()
    assert tab.state.moves == 0
    tab.device.wait(10_000)
    tab.table.submit(Command("roll", by_computer=True), tab.table.ticket)
    assert (tab.state.moves, tab.faces) == (1, [5])


def test_a_late_command_does_not_play_in_a_new_game():
    tab = Device().open(5).start()
    old = tab.table.ticket
    tab.table.leave(old.game_id)
    tab.start().table.submit(Command("roll"), old)
    assert tab.state.moves == 0


@pytest.mark.parametrize("key", ["game", "table"])
def test_an_unreadable_save_outlives_a_new_game(key):
    device = Device()
    device.open().start().close()
    (damaged,) = (name for name in device.disk.data if name.startswith(f"pig-dice:{key}"))
    device.disk.data[damaged] = '{"v":99}'
    tab = device.open()
    assert ("newer version" if key == "game" else "damaged") in tab.text("#unreadable p")
    assert tab.start().shown["#unreadable"]["hidden"]
    assert list(tab.session.games.history().unreadable.values()) == ['{"v":99}']


@pytest.mark.parametrize("error", ["blocked", "full"])
def test_the_game_plays_on_without_storage(error):
    device = Device()
    device.disk.room = 0
    tab = device.open(blocked=error == "blocked").start()
    tab.play("6 6 h")
    assert (tab.state.winner, tab.session.storage.error) == (0, error)


@pytest.mark.parametrize("way", ["deleting the unfinished copy", "another site", "unannounced"])
def test_a_result_that_did_not_fit_is_saved_as_soon_as_there_is_room(way):
    device = Device()
    first, second = device.open().start(), device.open()
    first.play("6 6")
    device.disk.fill()
    first.play("h")
    assert "storage is full" in first.text("#not-saving p")
    device.disk.room = 10**6
    if way == "another site":
        second.put("other-project", "less")
    elif way != "unannounced":
        second.table.leave(second.table.game.id)
    device.wait(1000 if way == "unannounced" else 0)
    first.close()
    assert [game.result.scores for game in device.open().session.games.history().games] == [(12, 0)]


def test_past_games_stay_in_order_of_play_when_the_clock_is_set_back():
    device = Device()
    for winner in ("Ann", "Bo", "Ann", "Ann"):
        tab = device.open().start([winner, "Cy"] if winner == "Ann" else [winner, "Ann"])
        tab.play("6 6 h")
        tab.board.new_game()
        tab.close()
        device.clock -= 86_400_000
    board = device.open().go("#leaderboard")
    assert [game.names[0] for game in board.games] == ["Ann", "Bo", "Ann", "Ann"]
    assert (board.rows[0].streak, board.rows[0].longest_streak) == (2, 2)


def test_the_tally_counts_this_evenings_games_between_these_players():
    tab = Device().open()
    for names, hours_later, tally in [
        (["Ann", "Bo"], 0, (1, 0)),
        (["Ann", "Cy"], 1, (1, 0)),
        (["BO", "Ann"], 1, (1, 1)),
        (["Ann", "Bo"], 5, (2, 1)),
        (["Ann", "Bo"], 7, (1, 0)),
    ]:
        tab.device.clock += hours_later * 3_600_000
        tab.start(names).play("6 6 h")
        assert tab.table.tally == tab.device.open().table.tally == tally
        tab.board.new_game()
