"""What holds for every kind of record: versions, damage, a full disk, and the cost of history."""

import json
import re
from random import Random
from unittest.mock import Mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pig.records.classes import CLASS_GAMES, class_id
from pig.records.storage import PREFIX
from tests.support.classes import press_in_class, started_class
from tests.support.device import Device
from tests.support.files import BACKUP
from tests.support.games import won
from tests.support.sizes import examples

SCREENS_AND_DATA = [
    "#play",
    "#rules",
    "#leaderboard",
    "#practice",
    "#class",
    "#class?all",
    "#lesson/1/2",
]


def open_everything(device):
    tab = device.open().with_odds()
    ids = [key.rpartition(":")[2] for key in device.disk.data if re.search("[:-]game:", key)]
    more = [f"#{path}" for i in ids for path in (f"review/{i}", f"class/{i}", f"practice/{i}/0")]
    for address in SCREENS_AND_DATA + more:
        tab.go(address)
        device.wait(0, most_calls=3)
    return tab


@pytest.mark.parametrize(
    ("more", "said"),
    [
        ({"lessons": [{"v": 2}]}, "this version of Pig Dice does not know it: lessons."),
        (
            {"practice": [{"v": 5, "id": "2027-01-01"}]},
            "It comes from a newer version of Pig Dice.",
        ),
        (
            {"practice": [{"v": 2, "id": "2027-01-01", "time": 1}]},
            "'practice' is faulty. Its field 'answers' is missing.",
        ),
        ({"classes": {}}, "Its field 'classes' is wrong."),
    ],
)
def test_a_backup_that_holds_something_unknown_says_so(more, said):
    tab = Device().open()
    tab.import_backup(json.dumps(json.loads(BACKUP) | more).encode())
    assert tab.text("#report").endswith(said)


def answer_a_puzzle(device):
    tab = device.open().with_odds()
    practice = tab.go("#practice")
    device.wait(0)
    practice.answer("roll")
    assert (tab.shown["#puzzle"]["data-answer"] is not None, practice.current.answers) == (
        True,
        ("roll",),
    )
    return tab


WRITERS = {
    "practice:2027-01-15": answer_a_puzzle,
    f"class:{class_id('7B')}": lambda device: started_class(label="7B", device=device),
}


@pytest.mark.parametrize("key", WRITERS)
def test_a_newer_versions_value_is_never_replaced_and_the_player_is_told(key):
    device = Device(won(1, "Ann", "Bo"))
    device.disk.data[PREFIX + key] = '{"v":99}'
    tab = WRITERS[key](device)
    assert tab.text("#not-saving p").startswith("Not saved, because a newer version")
    elsewhere = WRITERS[key](Device(won(1, "Ann", "Bo")))
    other = device.open()
    other.import_backup(elsewhere.backup())
    assert other.text("#report").count("Different in the file, and left as it is here")
    assert device.disk.data[PREFIX + key] == '{"v":99}'


@pytest.mark.parametrize("key", WRITERS)
def test_a_damaged_value_makes_way_and_is_offered_as_a_download(key):
    device = Device(won(1, "Ann", "Bo"))
    device.disk.data[PREFIX + key] = "[{"
    tab = WRITERS[key](device)
    assert list(tab.go("#leaderboard").records.unreadable.values()) == ["[{"]
    assert json.loads(device.disk.data[PREFIX + key])


@pytest.mark.parametrize(
    "seat",
    [
        "[Infinity,[0,0,0],[]]",
        "[NaN,[0,0,0],[]]",
        "[1e308,[0,0,0],[]]",
        "[1,[0,-Infinity,0],[]]",
        "[1,[0,0,0],[[Infinity,0,2,90]]]",
        "[1,[0,0,0],[[500,0,2,90]]]",
        "[1,[0,0,0],[[0,10,2,90]]]",
        "[1,[0,0,0],[[0,0,0,90]]]",
        "[1,[0,0,0],[[-1,0,2,90]]]",
    ],
)
def test_an_impossible_grade_is_worked_out_again(seat):
    device = Device(won(1, "Ann", "Bo"), won(2, "Ann", "Bo"))
    device.disk.data["pig-dice:graded:g1"] = f"[1,[{seat},[0,[0,0,0],[]]]]"
    board = open_everything(device).go("#leaderboard")
    device.wait(0)
    assert board.games[0].grades == board.games[1].grades != ()


def places_in(value):
    """Every list or object in some JSON, with each of its keys."""
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        yield value, key
        yield from places_in(value[key])


ODD = [None, True, -1, 0, 1, 7, 2**47, 10**30, 0.5, float("inf"), "", "1", "h", [], [1], [[]], {}]


@examples(200)
@given(st.sampled_from([2, 3]), st.integers())
def test_no_change_to_a_stored_value_crashes_a_screen(version, seed):
    device, random = Device.holding(f"v{version}"), Random(seed)
    texts = device.disk.data
    values = {key: json.loads(text) for key, text in texts.items() if text[0] in "[{"}
    key = random.choice(sorted(values))
    holder, place = random.choice(list(places_in(values[key])))
    holder[place] = random.choice(ODD)
    texts[key] = json.dumps(values[key])
    tab = open_everything(device)
    assert Device().open().import_backup(tab.backup()).records.report.known == {}


@pytest.mark.parametrize("heard", [True, False])
def test_with_storage_full_what_two_tabs_each_add_is_all_saved_once_there_is_room(heard):
    device = Device(won(1, "Ann", "Bo"))
    tabs = device.open(), device.open()
    tabs[0].go("#leaderboard")
    device.wait(0)
    device.disk.fill()
    for tab, old in zip(tabs, ("Ann", "Bo"), strict=True):
        tab.rename(old, f"{old}2")
    device.disk.room = 10**6
    for tab in () if heard else tabs:
        tab.session.storage.retry()
    device.wait(2000)
    again = device.open()
    assert again.go("#leaderboard").games[0].names == ("Ann2", "Bo2")


def test_a_class_result_that_did_not_fit_outlives_another_tabs_leaving():
    first = started_class()
    second = first.device.open()
    press_in_class(first, "roll", faces=[4])
    first.device.disk.fill()
    press_in_class(first, "roll", faces=[1])
    second.go("#class").new_game()
    second.agree()
    first.device.wait(2000)
    assert len(first.device.open().go("#class").past) == 1


def test_starting_and_tapping_in_a_class_game_read_nothing_of_the_history(monkeypatch):
    def cost(past_games):
        teacher = started_class()
        press_in_class(teacher, "roll", faces=[1])
        game, device = teacher.screen.table.game, teacher.device
        for number in range(past_games):
            teacher.session.store.save(CLASS_GAMES, f"p{number}", game._replace(id=f"p{number}"))
        teacher.screen.new_game()
        teacher.close()
        tabs = [device.open() for _ in range(3)]
        for tab, address in zip(tabs, ("#class", "#class", "#class/p0"), strict=True):
            tab.go(address)
        tabs[0].screen.form.edit("names", "Ann\nBo")

        decoded, reads = Mock(wraps=CLASS_GAMES.from_data), sum(tab.reads for tab in tabs)
        with monkeypatch.context() as patch:
            patch.setattr(CLASS_GAMES, "from_data", decoded)
            tabs[0].screen.start()
            tabs[1].go("#class")
            press_in_class(tabs[0], "tap")
            device.wait(0)
        assert tabs[1].shown["#pupils [data-pupil='0']"]["aria-pressed"]
        return decoded.call_count, sum(tab.reads for tab in tabs) - reads

    assert cost(past_games=40) == cost(past_games=10)
