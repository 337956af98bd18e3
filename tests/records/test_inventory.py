"""Backups and Delete everything reach all that is stored. `Disk` refuses any other key."""

import re

import pytest

from pig.records.backup import KINDS
from pig.records.inventory import INVENTORY, handling_of
from pig.records.storage import PREFIX
from pig.screens.leaderboard.dialogs import DeleteEverything
from tests.support.device import Device, Disk
from tests.support.everything import NAMES, use_every_feature
from tests.support.games import won

HOLDS = (
    "2 games, a game in progress, 1 unfinished game far away, 1 class game, a class game in "
    "progress, 1 day of practice, practice on past mistakes, the class 7B, the names in the form, "
    "the players’ faces and head starts, a rule written in Python, the name for handing in a "
    "rule, and the links pasted for a contest"
)


def made(device):
    stored = {key.removeprefix(PREFIX): text for key, text in device.disk.data.items()}
    return {key: text for key, text in stored.items() if handling_of(key).backup}


def test_a_key_that_is_not_in_the_list_fails_a_test():
    with pytest.raises(AssertionError, match="not in pig/records/inventory"):
        Disk().put(PREFIX + "secret", "1")


def test_every_kind_of_record_that_is_listed_for_backups_is_in_them():
    listed = {key for key, handling in INVENTORY.items() if handling.backup and key[-1] == ":"}
    assert listed == {kind.prefix for kind in KINDS}


def test_a_backup_moves_everything_to_an_empty_browser():
    old, new, files = use_every_feature(), Device().open(), []
    used = {"".join(key.partition(":")[:2]) for key in made(old.device)}
    assert used == {key for key, handling in INVENTORY.items() if handling.backup}

    old.go("#leaderboard").records.export(lambda text, tell: files.append((text, tell)))
    old.device.wait(0)
    ((text, tell),) = files
    assert old.text("#report") == ""
    tell(False)
    assert old.text("#report") == "The backup was not saved."
    tell(True)
    assert old.text("#report") == f"Exported {HOLDS}."

    new.import_backup(text.encode())
    assert new.text("#report").startswith(f"Added {HOLDS}. Their players: Anna, Bobby,")
    assert (made(new.device), new.device.disk.is_kept) == (made(old.device), True)
    assert new.table.game == old.session.table.game
    assert new.session.far_games.open_games() == old.session.far_games.open_games()
    assert new.go("#class").is_playing


def test_delete_everything_lists_what_will_go_and_leaves_no_name_behind():
    tab = use_every_feature()
    tab.device.disk.data["other-project"] = "theirs"
    tab.ask(DeleteEverything(tab.go("#leaderboard")))
    assert tab.text("#confirm-text") == f"This deletes {HOLDS}, for good."
    tab.agree()
    tab.device.wait(5000)
    assert tab.text("#report") == "All records are deleted."
    assert tab.device.disk.data.keys() <= {"other-project", PREFIX + "latest", PREFIX + "hint"}
    for address in ("#play/far", "#class", "#lab?experiment=contest", "#lab?experiment=rule"):
        tab.go(address)
        assert not re.search("|".join(NAMES), str(tab.shown)), address


def test_delete_everything_asks_again_if_its_list_has_changed():
    device = Device(won(1, "Ann", "Bo"))
    first, second = device.open(), device.open().start()
    first.ask(DeleteEverything(board := first.go("#leaderboard")))
    second.play("6 6 h")
    first.agree()
    assert first.text("#confirm-text") == (
        "Something has changed, so please look again. This deletes 2 games, for good."
    )
    assert len(board.games) == 2
    first.agree()
    assert (board.games, first.text("#report")) == ([], "All records are deleted.")
    second.start()
    assert first.text("#report") == ""  # it has stopped being true


def test_saving_a_class_asks_the_browser_to_keep_the_storage():
    assert use_every_feature().device.disk.is_kept
