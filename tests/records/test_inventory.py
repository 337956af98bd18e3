"""Backups and Delete everything reach all that is stored."""

import re

import pytest

from pig.game.setup import check_setup
from pig.records.backup import KINDS
from pig.records.inventory import IN_BACKUP, LASTING, Value
from pig.records.storage import PREFIX
from pig.screens.leaderboard.dialogs import delete_everything
from tests.support.classes import started_class
from tests.support.device import Device
from tests.support.everything import NAMES, use_every_feature
from tests.support.games import won

HOLDS = (
    "2 games, 1 class game, 1 day of practice, 1 unfinished game far away, a class game in "
    "progress, a game in progress, a rule written in Python, practice on past mistakes, the class "
    "7B, the contest’s left-out entries, the links pasted for a contest, the name for handing in a "
    "rule, the names on the first screen, and the players’ faces and head starts"
)
MADE = (*IN_BACKUP, *(kind.prefix for kind in KINDS))


def made(device):
    stored = {key.removeprefix(PREFIX): text for key, text in device.disk.data.items()}
    return {key: text for key, text in stored.items() if key.startswith(MADE)}


def test_a_new_value_needs_only_its_one_entry(monkeypatch):
    monkeypatch.setitem(IN_BACKUP, "motto", Value("a motto", merge=None, goes_with=""))
    old, new = Device().open(), Device().open()
    old.session.storage.put("motto", "Oink")
    new.import_backup(old.backup())
    assert new.text("#report") == "Added a motto."
    new.ask(delete_everything(new.screen))
    assert new.text("#confirm-text") == "This deletes a motto, for good."
    new.agree()
    assert new.session.storage.get("motto") is None


def test_a_backup_moves_everything_to_an_empty_browser():
    old, new, files = use_every_feature(), Device().open(), []
    used = {"".join(key.partition(":")[:2]) for key in made(old.device)}
    assert used == set(MADE)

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
    assert (made(new.device), new.device.disk.is_kept()) == (made(old.device), True)
    assert new.table.game == old.session.table.game
    assert new.session.far_games.open_games() == old.session.far_games.open_games()
    assert new.go("#class").is_playing


def test_delete_everything_lists_what_will_go_and_leaves_no_name_behind():
    tab = use_every_feature()
    tab.device.disk.data["other-project"] = "theirs"
    tab.ask(delete_everything(tab.go("#leaderboard")))
    assert tab.text("#confirm-text") == f"This deletes {HOLDS}, for good."
    tab.agree()
    tab.device.wait(5000)
    assert tab.text("#report") == "All records are deleted."
    assert tab.device.disk.data.keys() <= {"other-project", *(PREFIX + key for key in LASTING)}
    for address in ("#play/far", "#class", "#lab?experiment=contest", "#lab?experiment=rule"):
        tab.go(address)
        assert not re.search("|".join(NAMES), str(tab.shown)), address


def test_delete_everything_asks_again_if_its_list_has_changed():
    device = Device(won(1, "Ann", "Bo"))
    first, second = device.open(), device.open().start()
    first.ask(delete_everything(board := first.go("#leaderboard")))
    second.play("6 6 h")
    first.agree()
    assert first.text("#confirm-text") == (
        "Something has changed, so please look again. This deletes 2 games, for good."
    )
    assert len(board.games) == 2
    first.agree()
    assert (first.screen.games, first.text("#report")) == ([], "All records are deleted.")
    device.wait(0)
    second.redraw()
    second.start()
    assert first.text("#report") == ""  # it has stopped being true


def test_a_frozen_tab_writes_nothing_after_delete_everything():
    frozen = use_every_feature()
    lab = frozen.go("#lab?experiment=contest")
    frozen.close()
    frozen.device.open().delete_everything()
    left = dict(frozen.device.disk.data)
    lab.edit("contest", "links", lab.contest.links + " Quinn")
    frozen.session.table.start(check_setup(["Anna", "Bobby"]))
    assert frozen.device.disk.data == left
    frozen.redraw()
    assert frozen.address == "#play"


def test_delete_everything_works_when_storage_is_full():
    tab = Device(won(1, "Ann", "Bo")).open()
    other = tab.device.open()
    tab.device.disk.fill()
    tab.delete_everything()
    assert (made(tab.device), other.session.storage.was_cleared) == ({}, True)


@pytest.mark.parametrize("is_kept", [False, True])
def test_a_teacher_is_told_once_to_export_a_backup_unless_the_browser_keeps_it(is_kept):
    device = Device()
    if is_kept:
        device.disk.ask_to_keep()
    teacher = started_class(label="7B", device=device)
    assert ("Export backup" in teacher.text("#class-note")) != is_kept
    assert device.disk.is_kept() == is_kept  # asking could open a prompt
    teacher.screen.new_game()
    teacher.agree()
    teacher.screen.start()
    assert teacher.text("#class-note") == ""
