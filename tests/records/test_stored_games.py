from pig.records.save_format import GAMES
from tests.support.device import Disk, games_on
from tests.support.games import won


def test_one_damaged_game_does_not_take_the_others():
    stored = games_on(won(1, "A", "B"), won(2, "A", "B"))
    stored.storage.put("game:g1", '{"v":1,')
    stored.storage.put("game:g3", '{"v":9}')
    games, unreadable = stored.history()
    assert [game.id for game in games] == ["g2"]
    assert unreadable == {"game:g1": '{"v":1,', "game:g3": '{"v":9}'}


def test_what_did_not_fit_is_saved_once_there_is_room():
    disk = Disk(room=300)
    stored = games_on(won(1, "A", "B"), won(2, "A", "B"), disk=disk)
    assert (stored.storage.error, len(stored.history().games)) == ("full", 2)
    stored.store.delete(GAMES, "g1")
    assert (stored.storage.error, list(disk.data)) == (None, ["pig-dice:game:g2"])
