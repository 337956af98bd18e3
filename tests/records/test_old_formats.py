"""What each release stored, exported or linked to opens whole. The fixtures are real."""

import json

import pytest

from pig.records.storage import PREFIX
from pig.strategy.rule_links import read_link
from tests.support.device import Device
from tests.support.files import FIXTURES
from tests.support.games import won

# As each release showed them: name, games, wins, best turn and longest streak.
STANDINGS = {
    "v1": "Zoë 2 2 22 2, Ann 2 1 41 1, Bo 1 0 7 0, 李雷 1 0 5 0, Pip 1 0 0 0",
    "v2": "李雷 1 1 24 1, Zoë 1 1 12 1, Ann 1 0 0 0, Pip 1 0 0 0",
    "v3": "Gran 1 1 24 1, Fox 1 1 12 1, Dana 1 1 10 1, Mia 1 0 4 0, Bo 1 0 0 0, Guy 1 0 0 0",
}
LINKS = json.loads((FIXTURES / "links.json").read_text("utf-8"))


class Stopped(BaseException):
    """The tab was closed."""


def standings(tab):
    board = tab.go("#leaderboard")
    assert (board.records.unreadable, tab.table.unreadable) == ({}, None)
    rows = ((r.player.name, r.games, r.wins, r.best_turn, r.longest_streak) for r in board.rows)
    return ", ".join(" ".join(map(str, row)) for row in rows)


def assert_upgraded(device, version):
    tab = device.open()
    device.wait(0)
    assert standings(tab) == STANDINGS[version]
    assert tab.table.game is not None
    assert not {PREFIX + "renames", PREFIX + "current"} & device.disk.data.keys()
    assert "Anm" not in str(device.disk.data) and "Gus" not in str(device.disk.data)


@pytest.mark.parametrize("version", STANDINGS)
def test_the_standings_are_what_they_were(version):
    device = Device.holding(version)
    assert standings(device.open()) == STANDINGS[version]  # before anything is rewritten
    assert_upgraded(device, version)
    tab = Device().open()
    tab.import_backup((FIXTURES / f"backup-{version}.json").read_bytes())
    assert standings(tab) == STANDINGS[version]
    assert {game["v"] for game in json.loads(tab.backup())["games"]} == {4}


@pytest.mark.parametrize("version", STANDINGS)
def test_an_upgrade_that_is_stopped_at_any_write_loses_nothing(version):
    for allowed in range(100):
        device = Device.holding(version)
        writes, put = iter(range(allowed)), device.disk.put

        def put_or_stop(key, value, writes=writes, put=put):
            if next(writes, None) is None:
                raise Stopped
            put(key, value)

        device.disk.put = put_or_stop
        try:
            device.open()
            device.wait(0, most_calls=12)
            break
        except Stopped:
            again = Device()
            again.disk.data, again.clock = device.disk.data, device.clock
            assert standings(again.open()) == STANDINGS[version]
            assert_upgraded(again, version)
    assert 1 < allowed < 99


@pytest.mark.parametrize("version", STANDINGS)
def test_an_upgrade_that_meets_full_storage_finishes_later(version):
    device = Device.holding(version)
    device.disk.room = 0
    tab = device.open()
    device.wait(3000)
    assert (standings(tab), tab.table.game is None) == (STANDINGS[version], False)
    tab.close()
    device.disk.room = 10**6
    assert_upgraded(device, version)


def test_a_start_reads_no_more_for_having_games_to_upgrade():
    def reads(copies):
        device = Device.holding("v2")
        old = device.disk.data["pig-dice:game:34deff425d284b9a"]
        for n in range(copies):
            device.disk.data[f"pig-dice:game:g{n}"] = old.replace("34deff425d284b9a", f"g{n}")
        return device.open().reads

    assert reads(200) == reads(0)


def test_an_old_backups_renames_apply_to_its_own_games_alone():
    tablet = Device(won(1, "Fox", "Cy")).open()
    board = tablet.import_backup((FIXTURES / "backup-v3.json").read_bytes())
    assert [game.names[0] for game in board.games] == ["Fox", "Fox", "Dana", "Mia"]


def test_a_damaged_list_of_renames_spoils_no_game_and_is_kept():
    device = Device(won(1, "A", "B"))
    device.disk.data["pig-dice:renames"] = "[{"
    board = device.open().rename("A", "Ann")
    assert (board.games[0].names, list(board.records.unreadable.values())) == (("Ann", "B"), ["[{"])


def test_storage_from_format_1_plays_on_after_its_games():
    device = Device.holding("v1")
    device.clock = 0
    tab = device.open()
    assert (tab.state.setup.names, tab.state.turn_total) == (("Zoë", "Truffle"), 9)
    assert (tab.board.has_coach, tab.shown["#mute"]["aria-pressed"]) == (True, True)
    tab.play("6 " * 16 + "h")
    tab.board.new_game()
    tab.start().play("5 5 h")
    scores = [game.result.scores for game in tab.session.games.history().games]
    assert scores == [(21, 5), (0, 22, 7), (41, 0), (105, 0), (10, 0)]


def test_two_games_that_formats_1_and_2_each_had_under_way_both_come_back():
    device = Device.holding("v1-and-v2")
    tab = device.open()
    assert (tab.state.setup.names, tab.state.turn_total) == (("Zoe", "New"), 5)
    tab.leave()
    assert device.open().state.setup.names == ("Old", "Tab")


def test_storage_from_format_2_opens_whole():
    tab = Device.holding("v2").open().with_odds()
    assert (tab.state.scores, tab.table.game.entered) == ((7, 0), (5,))
    board = tab.go("#leaderboard")
    tab.device.wait(0)
    played = [(game.names, game.characters[0], game.real_dice) for game in board.games]
    assert played == [(("Zoë", "Ann"), "fox", False), (("李雷", "Pip"), "cow", True)]

    room = tab.go("#class")
    scores = [game.scores for game in (room.table.game, *room.past)]
    assert scores == [(0, 3, 0), (5, 0, 5), (4, 0, 10)]
    assert room.form.saved[0].names == ("Ada", "Bo", "ليلى")
    practice = tab.go("#practice")
    ((mistake,),) = practice.mistakes.values()
    assert (practice.current.answers, mistake.last_tried > 0) == (("roll", "hold"), True)
    assert tab.go("#lab?experiment=rule").rule.text.endswith("return c > 9")


def test_storage_from_format_3_opens_whole():
    tab = Device.holding("v3").open()
    room = tab.go("#class")
    assert [game.scores for game in room.past] == [(9, 0, 6), (5, 0), (5, 0)]
    assert room.table.game.state.rounds[-1].awaits_correction
    assert [game.seat for game in tab.session.far_games.open_games()] == [1]
    assert tab.go("#practice").current.answers[1:]


@pytest.mark.parametrize("way", ["storage", "backup"])
def test_format_4_opens_whole(way):
    tab = Device.holding("v4").open() if way == "storage" else Device().open()
    if way == "backup":
        tab.import_backup((FIXTURES / "backup-v4.json").read_bytes())
    assert standings(tab) == "Anna 2 2 12 2, Bobby 2 0 2 0"
    assert (tab.state.scores, tab.state.turn_total) == ((0, 6), 4)
    assert [game.state.setup.names for game in tab.session.far_games.open_games()] == [
        ("Anna", "Granny")
    ]
    assert [game.label for game in tab.go("#class").past] == ["7B"]
    assert tab.go("#practice").current.answers == ("roll",)
    assert tab.go("#lab?experiment=rule").rule.text.endswith("turn_total > 5")


@pytest.mark.parametrize(("name", "link"), LINKS.items(), ids=list(LINKS))
def test_links_that_were_sent_still_open(name, link):
    tab = Device().open().with_odds()
    screen = tab.go(link)
    if name.startswith("review"):
        assert screen.game.state.scores == (12, 0)
    elif name.startswith("turn"):
        tab.device.wait(5000)
        tab.table.take_seat(1)
        assert (tab.state.scores, tab.table.is_my_turn) == ((4, 0), True)
    else:
        assert read_link(link) == screen.match.rule
        assert screen.match.rule.author == "Zoë"
