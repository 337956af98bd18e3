import json

import pytest

from pig.jobs import finish
from pig.records import backup
from pig.records.save_format import SaveError
from pig.records.storage import Store
from pig.records.stored_games import Library
from tests.support.files import BACKUP, RESAVED
from tests.support.games import Disk, library_of, scripted


def merge(library, content):
    return finish(backup.merge(library, content.encode() if isinstance(content, str) else content))


def test_a_backup_from_format_1_imports_whole_and_only_once():
    library = library_of()
    assert merge(library, BACKUP) == (3, 0)
    assert merge(library, BACKUP) == (0, 3)
    assert json.loads(finish(backup.export(library)).text) == json.loads(BACKUP)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_backup_that_an_editor_saved_again(encoding):
    library = library_of()
    assert merge(library, RESAVED.replace("\n", "\r\n").encode(encoding)) == (3, 0)
    assert library.shelf().games[0].names == ["Zoë", "李雷"]


def test_whole_numbers_written_with_a_point():
    library = library_of()
    assert merge(library, json.dumps(json.loads(BACKUP, parse_int=float))) == (3, 0)
    assert finish(backup.export(library)).text == BACKUP


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        pytest.param(content, cause, id=cause)
        for content, cause in [
            (b"", "empty"),
            (b"\x89PNG\r\n\x1a\n\xff", "not UTF-8"),
            ("Player,Games\n", "not JSON"),
            ("[1, 2]", "not a Pig Dice backup"),
            (BACKUP[:-40], "cut short"),
            (BACKUP.encode("utf-16")[:-41], "cut short"),
            (BACKUP.replace('"games":', '"games"'), "damaged at line 1"),
            (BACKUP.replace('"version":1', '"version":2'), "newer version"),
            (BACKUP.replace('"games"', '"gems"'), "list of games is missing"),
            (BACKUP.replace("[41,0]", "[42,0]"), "game 3 in it is faulty: its result"),
            ("[" * 500_000, "nested too deeply"),
            ('{"a":[[],' * 50_000, "nested too deeply"),
            ('{"a":' + "9" * 9000 + "}", "long number"),
            (b" " * (backup.LARGEST + 1), "over 20 MB"),
        ]
    ],
)
def test_a_bad_file_changes_nothing_and_names_its_cause(content, cause):
    disk = Disk()
    with pytest.raises(SaveError, match=cause):
        merge(library_of(disk=disk), content)
    assert disk.data == {}


def test_an_import_that_does_not_fit_is_undone():
    disk = Disk(room=len(BACKUP) - 100)
    with pytest.raises(SaveError, match="storage is full"):
        merge(library_of(disk=disk), BACKUP)
    assert disk.data == {}
    with pytest.raises(SaveError, match="storage is blocked"):
        merge(Library(Store(None)), BACKUP)


def test_an_old_backup_neither_undoes_a_rename_nor_duplicates():
    library = library_of()
    merge(library, BACKUP)
    library.rename(("human", "zoë"), "Zoe")
    assert merge(library, BACKUP) == (0, 3)
    assert library.shelf().games[0].names[0] == "Zoe"


@pytest.mark.parametrize("ours", ["6 6 h", None])
def test_an_import_displaces_nothing_that_has_the_same_id(ours):
    theirs = finish(backup.export(library_of(scripted("5 5 h", goal=10)))).text
    library = library_of(scripted(ours or "", goal=10))
    if ours is None:
        library.store.put("game:a1", "damaged")
    assert (merge(library, theirs), merge(library, theirs)) == ((1, 0), (0, 1))
    games, unreadable = library.shelf()
    assert (len(games), list(unreadable.values())) == ((2, []) if ours else (1, ["damaged"]))


def test_export_leaves_out_a_damaged_game_and_then_offers_it():
    library = library_of(scripted("6 6 h", goal=10), scripted("4", id="unfinished"))
    damaged = library.store.get("game:a1").replace("66h", "61h").replace("a1", "b2")
    library.store.put("game:b2", damaged)
    exported = finish(backup.export(library))
    assert (exported.games, exported.damaged) == (1, 1)
    assert merge(library_of(), exported.text) == (1, 0)
    assert library.shelf().unreadable == {"game:b2": damaged}
