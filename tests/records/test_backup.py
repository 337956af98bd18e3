import json

import pytest

from pig.common.jobs import finish
from pig.records import backup
from pig.records.save_error import SaveError
from pig.records.save_format import FINISHED_GAME
from pig.records.storage import SafeStorage
from pig.records.store import Store
from pig.records.stored_games import StoredGames
from tests.support.device import Disk, games_on, merged
from tests.support.files import BACKUP, FIXTURES, RESAVED
from tests.support.games import scripted


def merge(stored, content):
    imported = merged(stored, content)
    return imported.added[FINISHED_GAME], imported.known[FINISHED_GAME]


def test_a_backup_from_format_1_imports_whole_and_only_once():
    stored = games_on()
    assert merge(stored, BACKUP) == (3, 0)
    assert merge(stored, BACKUP) == (0, 3)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_backup_that_an_editor_saved_again(encoding):
    stored = games_on()
    assert merge(stored, RESAVED.replace("\n", "\r\n").encode(encoding)) == (3, 0)
    assert stored.history().games[0].names == ("Zoë", "李雷")


def test_whole_numbers_written_with_a_point():
    stored = games_on()
    assert merge(stored, json.dumps(json.loads(BACKUP, parse_int=float))) == (3, 0)
    assert merge(stored, BACKUP) == (0, 3)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        pytest.param(content, cause, id=cause)
        for content, cause in [
            (b"", "empty"),
            (RESAVED.encode("cp1252", "replace"), "It is damaged"),
            (BACKUP.replace('"games"', '"renames":[{"new":"A"}],"games"'), "'renames'"),
            ("[1, 2]", "not a Pig Dice backup"),
            (BACKUP[:-40], "cut short"),
            (BACKUP.encode("utf-16")[:-41], "cut short"),
            (BACKUP.replace('"games":', '"games"'), "damaged at line 1"),
            (BACKUP.replace('"version":1', '"version":99'), "newer version"),
            (BACKUP.replace('"games"', '"gems"'), "list of games is missing"),
            (BACKUP.replace("[41,0]", "[42,0]"), "game 3 in it is faulty. Its result"),
            ("[" * 500_000, "not a Pig Dice file"),
            ('{"a":[[],' * 50_000, "not a Pig Dice file"),
            ('{"a":' + "9" * 9000 + "}", "not a Pig Dice file"),
            (b" " * (backup.LARGEST + 1), "over 20 MB"),
        ]
    ],
)
def test_a_bad_file_changes_nothing_and_names_its_cause(content, cause):
    disk = Disk()
    with pytest.raises(SaveError, match=cause):
        merge(games_on(disk=disk), content)
    assert disk.data == {}


def test_an_import_that_does_not_fit_is_undone():
    disk = Disk(room=len(BACKUP) - 100)
    with pytest.raises(SaveError, match="storage is full"):
        merge(games_on(disk=disk), BACKUP)
    assert disk.data == {}
    with pytest.raises(SaveError, match="storage is blocked"):
        merge(StoredGames(Store(SafeStorage(None), lambda: 0)), BACKUP)


def test_an_import_sets_aside_a_damaged_game_that_has_the_same_id():
    theirs = finish(backup.export(games_on(scripted("5 5 h", goal=10)))).text
    stored = games_on()
    stored.storage.put("game:a1", "damaged")
    assert (merge(stored, theirs), merge(stored, theirs)) == ((1, 0), (0, 1))
    games, unreadable = stored.history()
    assert (len(games), list(unreadable.values())) == (1, ["damaged"])


def test_export_leaves_out_a_damaged_game_and_then_offers_it():
    stored = games_on(scripted("6 6 h", goal=10), scripted("4", id="unfinished"))
    damaged = stored.storage.get("game:a1").replace("66h", "61h").replace("a1", "b2")
    stored.storage.put("game:b2", damaged)
    exported = finish(backup.export(stored))
    assert (exported.contents[FINISHED_GAME], exported.damaged) == (1, 1)
    assert merge(games_on(), exported.text) == (1, 0)
    assert stored.history().unreadable == {"game:b2": damaged}


@pytest.mark.parametrize(
    "content",
    [
        b"\x89PNG\r\n\x1a\n\xff",
        b"\xff\xd8\xff\xe0 photo",
        b"PK\x03\x04{[",
        b"{\\rtf1 Hello}",
        b'\xef\xbb\xbf"Player","Games"\r\n"[Ann",2\r\n',
        "Player;Games\nZoë;2".encode("cp1252"),
        "Player\tGames".encode("utf-16"),
        b'{"other": "app"',
    ],
)
def test_the_wrong_kind_of_file_is_called_just_that(content):
    with pytest.raises(SaveError, match=r"^It is not a Pig Dice backup\.$"):
        merge(games_on(), content)


@pytest.mark.parametrize(("version", "records"), [(2, 7), (3, 7)])
def test_a_later_backup_imports_whole_and_only_once(version, records):
    stored, text = games_on(), (FIXTURES / f"backup-v{version}.json").read_text("utf-8")
    first, second = merged(stored, text), merged(stored, text)
    assert first.added.total() == records
    assert not (second.added or second.differed)
    assert merged(games_on(), finish(backup.export(stored)).text).added == first.added
