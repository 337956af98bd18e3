import json

from pig.records.save_format import GAMES
from pig.screens.leaderboard.dialogs import DeleteEverything
from tests.support.device import Device, Disk, games_on
from tests.support.files import FIXTURES
from tests.support.games import scripted, won


def test_one_damaged_game_does_not_take_the_others():
    stored = games_on(won(1, "A", "B"), won(2, "A", "B"))
    stored.storage.put("game:g1", '{"v":1,')
    stored.storage.put("game:g3", '{"v":9}')
    games, unreadable = stored.history()
    assert [game.id for game in games] == ["g2"]
    assert unreadable == {"game:g1": '{"v":1,', "game:g3": '{"v":9}'}


def test_a_damaged_list_of_renames_spoils_no_game_and_is_kept():
    device = Device(won(1, "A", "B"))
    device.disk.data["pig-dice:renames"] = "[{"
    board = device.open().rename("A", "Ann")
    assert (board.games[0].names, list(board.records.unreadable.values())) == (("Ann", "B"), ["[{"])


def test_deleting_everything_spares_the_game_in_progress_and_other_sites():
    device = Device(won(1, "A", "B"), scripted("4", id="now"))
    device.disk.data["other-project"] = "theirs"
    tab = device.open()
    tab.ask(DeleteEverything(tab.go("#leaderboard")))
    tab.agree()
    assert set(device.disk.data) == {"other-project", "pig-dice:game:now"}


def test_what_did_not_fit_is_saved_once_there_is_room():
    disk = Disk(room=300)
    stored = games_on(won(1, "A", "B"), won(2, "A", "B"), disk=disk)
    assert (stored.storage.error, len(stored.history().games)) == ("full", 2)
    stored.store.delete(GAMES, "g1")
    assert (stored.storage.error, list(disk.data)) == (None, ["pig-dice:game:g2"])


def test_storage_from_format_1_opens_whole_and_plays_on_after_its_games():
    device = Device()
    device.disk.data = json.loads((FIXTURES / "storage-v1.json").read_text("utf-8"))
    device.clock = 0
    tab = device.open()
    preferences = tab.session.preferences
    assert (tab.state.setup.names, tab.state.turn_total) == (("Zoë", "Truffle"), 9)
    assert (preferences.coach, preferences.muted, preferences.pace) == (True, True, "normal")
    tab.play("6 " * 16 + "h")
    tab.board.new_game()
    tab.start().play("5 5 h")
    games, unreadable = tab.session.games.history()
    scores = [game.result.scores for game in games]
    assert (scores, unreadable) == ([(21, 5), (0, 22, 7), (41, 0), (105, 0), (10, 0)], {})


def test_storage_from_format_2_opens_whole():
    device = Device()
    device.disk.data = json.loads((FIXTURES / "storage-v2.json").read_text("utf-8"))
    device.clock = int(device.disk.data["pig-dice:latest"])
    tab = device.open().with_odds()
    assert (tab.state.scores, tab.table.game.entered) == ((7, 0), (5,))
    board = tab.go("#leaderboard")
    played = [(game.names, game.characters[0], game.real_dice) for game in board.games]
    assert played == [(("Zoë", "Ann"), "fox", False), (("李雷", "Pip"), "cow", True)]
    assert (board.records.unreadable, [len(game.grades) for game in board.games]) == ({}, [2, 2])

    room = tab.go("#class")
    assert [game.scores for game in (room.table.game, *room.past)] == [
        (0, 3, 0),
        (5, 0, 5),
        (4, 0, 10),
    ]
    assert room.form.saved[0].names == ("Ada", "Bo", "ليلى")
    practice = tab.go("#practice")
    ((mistake,),) = practice.mistakes.values()
    assert (practice.current.answers, mistake.last_tried > 0) == (("roll", "hold"), True)
    assert tab.go("#lab?experiment=match&a=rule").match.form["rule"].endswith("return c > 9")
