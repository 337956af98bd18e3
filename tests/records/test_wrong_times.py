"""No link, backup or clock spoils what is stored later."""

import json

import pytest

from pig.records import backup
from pig.records.game_link import link_to
from tests.support.classes import press_in_class, started_class
from tests.support.device import NOW, Device
from tests.support.files import FIXTURES
from tests.support.games import won

LAST = 140737488355327
YEAR_MS = 365 * 86_400_000


def still_works(device):
    """A class game, a game and renames, here and on a device that gets this one's backup."""
    teacher = started_class(label="7B", device=device)
    for action, faces in [("roll", [5]), ("tap", []), ("roll", [1])]:
        press_in_class(teacher, action, faces=faces)
    latest = teacher.screen.past[0]
    assert (latest.scores, latest.began) == ((5, 0, 0), pytest.approx(device.clock, abs=60_000))

    tab = device.open()
    tab.leave()
    for names in (["Sam", "Zed"], ["Yan", "Sam"]):
        tab.start(names).play("6 6 h")
        tab.leave()
    tab.rename("Sam", "Samuel")
    tab.rename("Ann", "Annie")
    tab.start(["Sam", "Xi"]).play("6 6 h")
    for board in (tab.go("#leaderboard"), Device().open().import_backup(tab.backup())):
        played = [game.names for game in board.games]
        assert played[-3:] == [("Samuel", "Zed"), ("Yan", "Samuel"), ("Sam", "Xi")]
        assert (played[0], board.records.unreadable) == (("Annie", "Bo"), {})


@pytest.mark.parametrize("way", ["link", "backup"])
@pytest.mark.parametrize(
    "times",
    [
        {"order": LAST},
        {"order": LAST - 1},
        {"order": LAST, "time": LAST},
        {"order": NOW + 50 * YEAR_MS},
    ],
    ids=str,
)
def test_a_game_from_the_far_future(times, way):
    game, tab = won(1, "Ann", "Bo")._replace(**times), Device().open()
    for _ in range(2):
        if way == "link":
            tab.go(link_to(game)).keep()
        else:
            tab.import_backup(backup.of_one(game).encode())
    assert len(tab.go("#leaderboard").games) == 1
    still_works(tab.device)


@pytest.mark.parametrize("clock", [-YEAR_MS, 0, NOW + 70 * YEAR_MS, NOW + 2000 * YEAR_MS, 2 * LAST])
def test_a_clock_that_was_wrong(clock):
    device = Device()
    device.clock = clock
    tab = device.open().start()
    tab.play("6 6 h")
    tab.rename("Bo", "Sam")
    tab.rename("Sam", "Bo")
    teacher = started_class(label="7B", device=device)
    press_in_class(teacher, "roll", faces=[1])
    assert tab.go("#leaderboard").records.unreadable == {}
    teacher.screen.new_game()
    device.clock = NOW
    still_works(device)


def test_a_browser_that_format_2_left_with_no_places_to_give_recovers():
    device = Device()
    device.disk.data = json.loads((FIXTURES / "storage-v2-last-order.json").read_text("utf-8"))
    teacher = device.open()
    room = teacher.go("#class")
    assert (room.table.unreadable, room.table.game.state.names) == (None, ("Ada", "Cy"))
    room.new_game()
    teacher.agree()
    still_works(device)


def test_class_games_stay_in_order_and_keep_their_dates_when_the_clock_is_set_back():
    device, dates = Device(), []
    for names in ("A\nB", "C\nD"):
        dates.insert(0, device.clock)
        tab = started_class(names=names, device=device)
        press_in_class(tab, "roll", faces=[1])
        device.clock -= YEAR_MS
    past = device.open().go("#class").past
    assert [(game.state.names[0], game.began) for game in past] == [*zip("CA", dates, strict=True)]
