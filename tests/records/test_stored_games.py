import pytest

from pig.game.setup import SetupError
from pig.records.storage import Store
from pig.records.stored_games import Library
from tests.support.games import Disk, library_of, scripted


def won(number, *names):
    return scripted("6 6 h", names, goal=10, id=f"g{number}", time=number)


def test_one_damaged_game_does_not_take_the_others():
    library = library_of(won(1, "A", "B"), won(2, "A", "B"))
    library.store.put("game:g1", '{"v":1,')
    library.store.put("game:g3", '{"v":9}')
    games, unreadable = library.shelf()
    assert [game.id for game in games] == ["g2"]
    assert unreadable == {"game:g1": '{"v":1,', "game:g3": '{"v":9}'}


def test_rename_merges_a_typo():
    library = library_of(won(1, "Ann", "Bo"), won(2, "Bo", "anm"))
    library.rename(("human", "anm"), " Ann ")
    assert [game.names for game in library.shelf().games] == [["Ann", "Bo"], ["Bo", "Ann"]]


def test_players_who_have_met_cannot_be_merged():
    library = library_of(won(1, "Ann", "Cy"), won(2, "Ann", "Bo"))
    with pytest.raises(SetupError, match="played against BO"):
        library.rename(("human", "ann"), "BO")
    assert [game.names[0] for game in library.shelf().games] == ["Ann", "Ann"]


def test_a_rename_that_does_not_fit_changes_nothing():
    disk = Disk()
    library = library_of(won(1, "A", "B"), won(2, "A", "B"), disk=disk)
    before, disk.room = dict(disk.data), sum(map(len, disk.data.values())) + 5
    with pytest.raises(SetupError, match="storage is full"):
        library.rename(("human", "a"), "Annie")
    assert disk.data == before


def test_deleting_everything_spares_the_game_in_progress_and_other_sites():
    disk = Disk()
    disk.data["other-project"] = "theirs"
    library_of(won(1, "A", "B"), scripted("4", id="now"), disk=disk).delete_history()
    assert set(disk.data) == {"other-project", "pig-dice:game:now"}


def test_what_did_not_fit_is_saved_once_there_is_room():
    disk = Disk(room=200)
    library = library_of(won(1, "A", "B"), won(2, "A", "B"), disk=disk)
    assert (library.store.trouble, len(library.shelf().games)) == ("full", 2)
    library.delete("g1")
    assert (library.store.trouble, list(disk.data)) == (None, ["pig-dice:game:g2"])


def test_blocked_storage_works_from_memory():
    library = Library(Store(None))
    library.save(won(1, "A", "B"))
    library.rename(("human", "a"), "Ann")
    assert (library.store.trouble, library.shelf().games[0].names) == ("blocked", ["Ann", "B"])
