"""The list of people, and what the form shows someone who has played here."""

import json

import pytest

from pig.records.person import Person, Share, people_in
from pig.records.practice import DAYS, Day
from pig.screens.setup.returning import Returning, draw_returning
from pig.screens.setup.state import SetupForm, Typed
from tests.support.device import Device
from tests.support.games import scripted

OLD_SETUP = {
    "names": ["Mia", "Frog", "Pip"],
    "types": ["human", "human", "hold-at-8"],
    "goal": 50,
    "head_starts": [15, 5, 1],
}
OLD_VALUES = {"setup": json.dumps(OLD_SETUP), "characters": '{"gran":"cow","mia":"pig"}'}


def with_mia(device):
    tab = device.open()
    tab.session.people.set_head_start(Person("Mia"), Share(30, goal=100))
    SetupForm(tab.session).submit(Typed(["Mia", "Dad"], ["human"] * 2, "10", start="first"))
    tab.play("6 6 h")
    return tab


@pytest.mark.parametrize("way", ["storage", "backup"])
def test_the_faces_and_head_starts_of_earlier_releases_carry_over(way):
    device = Device()
    if way == "storage":
        device.disk.data = {f"pig-dice:{key}": text for key, text in OLD_VALUES.items()}
    tab = device.open()
    if way == "backup":
        backup = json.loads(tab.backup()) | {"values": OLD_VALUES}
        tab.import_backup(json.dumps(backup).encode())
    assert tab.session.people.everyone == [
        Person("gran", face="cow"),
        Person("Mia", face="pig", head_start=Share(15, 50)),
        Person(seat=1, head_start=Share(5, 50)),
        Person("Pip", "hold-at-8", head_start=Share(1, 50)),
    ]
    assert "pig-dice:characters" not in device.disk.data
    assert "head_starts" not in device.disk.data["pig-dice:setup"]


def test_a_rename_changes_the_list_and_delete_everything_empties_it():
    tab = with_mia(Device())
    tab.rename("Mia", "Amelia")
    assert Person("Amelia", face="fox", head_start=Share(30, 100)) in tab.session.people.everyone
    assert "Mia" not in tab.device.disk.data["pig-dice:people"]
    tab.delete_everything()
    assert tab.session.people.everyone == []


def test_an_import_adds_people_and_changes_nobodys_head_start():
    tab = Device().open()
    tab.session.people.set_head_start(Person("MIA"), Share(0, goal=100))
    tab.import_backup(with_mia(Device()).backup())
    assert [who.name for who in tab.session.people.everyone] == ["Dad", "MIA"]
    assert tab.session.people.head_start_of(Person("Mia"), goal=100) == 0


@pytest.mark.parametrize("share", [[60, 100], [1, 0], ["1", 100], [], 7, None])
def test_a_damaged_entry_spoils_no_other(share):
    entries = [None, {"seat": 99}, {"name": "Mia", "type": "human", "head_start": share}]
    assert people_in(json.dumps(entries)) == [Person("Mia")]


def shown(tab, in_form=()):
    returning = Returning(tab.session)
    returning.catch_up()
    tab.device.wait(0)
    return draw_returning(returning, in_form)


@pytest.mark.parametrize(
    ("script", "head_starts", "in_form", "is_ticked"),
    [
        ("6 6 h", (0, 0), [], True),
        ("6 6 h", (0, 5), ["MIA"], True),
        ("6 6 h", (0, 0), ["Dad"], False),
        ("6 6 h", (1, 0), [], False),
        ("1 6 6 h", (0, 0), [], False),
    ],
)
def test_an_opponent_is_ticked_once_beaten_without_a_head_start(
    script, head_starts, in_form, is_ticked
):
    types = ["human", "hold-at-8"]
    game = scripted(script, ["Mia", "Pip"], goal=10, types=types, head_starts=head_starts)
    drawing = shown(Device(game).open(), in_form)
    assert drawing["#opponents [value='hold-at-8']"]["data-beaten"] == is_ticked
    assert not drawing["#opponents [value='hold-at-20']"]["data-beaten"]


def test_todays_puzzles_are_offered_to_a_returning_player_until_they_are_done():
    assert shown(Device().open())["#to-puzzles"]["hidden"]
    tab = with_mia(Device())
    assert not shown(tab)["#to-puzzles"]["hidden"]
    tab.session.store.save(DAYS, tab.today(), Day(tab.today(), tab.now(), ("roll",) * 5))
    assert shown(tab)["#to-puzzles"]["hidden"]
    tab.device.wait(24 * 3600 * 1000)
    assert not shown(tab)["#to-puzzles"]["hidden"]
