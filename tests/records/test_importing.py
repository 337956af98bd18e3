"""Games from elsewhere: kept links, twins, and devices that exchange their records."""

import json
import zlib
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pig.common.jobs import finish
from pig.records import backup
from pig.records.classes import SAVED_CLASSES, SavedClass, class_id
from pig.records.game_link import as_shared, link_to
from pig.records.practice import DAYS, RETRIES, Day, Retries, Try
from pig.records.save_format import GAMES
from tests.support.device import Device
from tests.support.files import backup_holding, first_game
from tests.support.games import scripted, won
from tests.support.sizes import examples


def names(tab):
    return [game.names for game in tab.go("#leaderboard").games]


def keep(tab, link):
    tab.go(link).keep()
    tab.device.wait(0)
    return tab.text("#game-kept")


def real_dice_win(script="6 6 h", players=("Ann", "Bo")):
    tab = Device().open().start(players, dice="real")
    tab.enter(script)
    return tab


@pytest.mark.parametrize("way", ["link", "file"])
@pytest.mark.parametrize("revision", ["r", ""])
def test_a_kept_game_joins_under_the_names_that_it_showed_on_every_device(way, revision):
    friends = won(2, "Fox", "Gus", revision=revision)
    here, there = Device(won(1, "Fox", "Bo")).open(), Device(won(3, "Fox", "Cy")).open()
    here.rename("Fox", "Dana")
    if way == "link":
        keep(here, link_to(friends))
    else:
        here.import_backup(backup.of_one(as_shared(friends)).encode())
    assert names(here) == [("Dana", "Bo"), ("Fox", "Gus")]
    there.device.clock += 60_000
    there.rename("Fox", "Eve")
    there.import_backup(here.backup())
    assert there.text("#report") == "Added 2 games. Fox is now Dana."
    assert names(there)[1] == ("Fox", "Gus")

    here.rename("Fox", "Fay")  # now that it is here, it can be renamed like any other
    there.import_backup(here.backup())
    assert names(here)[1] == names(there)[1] == ("Fay", "Gus")


def test_a_link_to_ones_own_game_adds_nothing_and_changes_nothing():
    tab = Device(won(1, "Anm", "Bob"), on_table=True).open()
    tab.rename("Anm", "Ann")
    tab.rename("Bob", "Bo")
    link = link_to(tab.table.game)
    tab.rename("Ann", "Annie")
    tab.device.wait(0)
    stored = dict(tab.device.disk.data)
    assert keep(tab, link) == "It is among your past games."
    assert tab.device.disk.data == stored


@pytest.mark.parametrize("script", ["6 6 h", "5 5 h"])
def test_a_link_never_replaces_a_game_between_other_players(script):
    tab = real_dice_win()
    ours = tab.table.game
    theirs = real_dice_win(script, ("Cy", "Di")).table.game
    link = link_to(theirs._replace(id=ours.id, order=ours.order, time=ours.time + 1000))
    assert [keep(tab, link) for _ in range(2)] == ["It is among your past games."] * 2
    assert (names(tab), tab.table.game.moves) == ([("Ann", "Bo"), ("Cy", "Di")], ours.moves)


def test_an_ending_that_was_undone_is_never_said_to_be_among_the_past_games():
    player = real_dice_win()
    link, reader = link_to(player.table.game), player.device.open()
    assert keep(reader, link) == "It is among your past games."
    player.enter("u")
    assert reader.text("#game-kept").startswith("This ending was taken back")
    assert keep(reader, link).startswith("This ending was taken back")
    player.enter("u 5 h")
    assert (keep(reader, link).startswith("This ending"), len(names(reader))) == (True, 1)


def test_a_kept_game_that_is_deleted_can_be_kept_again():
    first = Device().open()
    keep(first, link_to(won(1, "Ann", "Bo")))
    first.device.open().session.store.delete(GAMES, "g1")
    assert (first.text("#game-kept"), first.shown["#keep-game"]["aria-disabled"]) == ("", False)


@pytest.mark.parametrize("game_id", ["g1", "a" * 40])
def test_one_id_with_different_moves_is_two_games_however_often_they_are_exchanged(game_id):
    games = (won(1, "Ann", "Bo", script=s)._replace(id=game_id) for s in ("6 6 h", "5 5 h"))
    tabs = [Device(game).open() for game in games]
    for _ in range(3):
        tabs[0].import_backup(tabs[1].backup())
        tabs[1].import_backup(tabs[0].backup())
    assert [len(names(tab)) for tab in tabs] == [2, 2]


def test_a_game_that_format_2_stored_twice_becomes_one_again():
    ours, theirs = won(1, "Ann", "Bo"), won(1, "Ann", "Bo", script="5 5 h")
    twin = theirs._replace(id=f"g1-{zlib.crc32(GAMES.encode(theirs).encode()):08x}")
    tab = Device(ours, twin).open()
    tab.import_backup(backup.of_one(theirs).encode())
    doubled = Device(theirs, twin).open()
    doubled.import_backup(tab.backup())
    assert (len(names(tab)), len(names(doubled))) == (2, 2)


def test_ids_that_only_look_like_twins_are_different_games():
    games = [first_game() | {"id": f"game-{n:08}"} for n in range(3)]
    assert len(Device().open().import_backup(backup_holding(games)).games) == 3


def test_retries_follow_a_game_that_has_to_take_another_id():
    here, there = (Device(won(1, "A", "B", script=s)).open() for s in ("6 6 h", "2 h 1 5 5 h"))
    there.session.store.save(RETRIES, "g1", Retries("g1", 5, (Try(5, 0, (0, 0, 2), True),)))
    here.import_backup(there.backup())
    assert list(here.session.store.all(RETRIES).records) == ["g1-twin-2"]


DEVICE = st.integers(0, 2)
NAME = st.sampled_from("ABCD")
STEPS = st.one_of(
    st.tuples(st.just("play"), DEVICE, NAME, st.sampled_from(["6 6 h", "5 5 h"])),
    st.tuples(st.just("undo"), DEVICE),
    st.tuples(
        st.just("clash"), DEVICE, NAME, st.integers(5, 6), st.sampled_from([1, 2, 2**47 - 1])
    ),
    st.tuples(st.just("rename"), DEVICE, st.integers(0, 9), NAME),
    st.tuples(st.just("link"), DEVICE, DEVICE, st.integers(0, 9)),
    st.tuples(st.just("backup"), DEVICE, DEVICE),
    st.tuples(st.just("clock"), DEVICE, st.sampled_from([-(10**9), 10**9])),
    st.tuples(st.just("class"), DEVICE, NAME),
    st.tuples(st.just("practise"), DEVICE, st.lists(st.sampled_from(["roll", "hold"]), max_size=3)),
)


def take(step, tabs):
    tab = tabs[step[1]]
    games, store = tab.session.games, tab.session.store
    match step:
        case "play", _, name, script:
            tab.leave()
            tab.start([name, "Z"], dice="real").enter(script)
        case "undo", _ if tab.table.game and not tab.table.in_progress:
            tab.enter("uu 6 h" if tab.state.scores[0] == 10 else "uu 5 h")
        case "clash", _, name, face, order:  # other games, all with one id
            game = scripted(f"{face} 5 h", [name, "Z"], goal=10, id="g", order=order, dice="real")
            finish(backup.merge(games, backup.of_one(game).encode()))
        case "rename", _, pick, name if players := tab.go("#leaderboard").players:
            tab.rename(players[pick % len(players)].name, name)
            tab.agree()
        case "link", _, other, pick if finished := games.history().games:
            tabs[other].go(link_to(games.load(finished[pick % len(finished)].id))).keep()
        case "backup", _, other:
            tabs[other].import_backup(tab.backup())
        case "clock", _, change:
            tab.device.clock += change
        case "class", _, name:
            store.save(SAVED_CLASSES, class_id("7"), SavedClass(class_id("7"), 1, "7", (name, "Z")))
        case "practise", _, answers:
            store.save(DAYS, "2027-01-01", Day("2027-01-01", store.time(), tuple(answers)))


def contents(tab):
    """All that a backup holds, but for the ids of games, and what is worked out from the rest."""
    data = json.loads(tab.backup())
    games = [json.dumps(game | {"id": "", "accuracy": 0}, sort_keys=True) for game in data["games"]]
    return data | {"games": sorted(games)}, names(tab)


@examples(200)
@given(st.lists(STEPS, min_size=4, max_size=14), st.permutations(range(3)))
def test_any_exchange_of_backups_and_kept_links_converges(steps, order):
    tabs = [Device().open().with_odds(10) for _ in range(3)]
    for step in steps:
        take(step, tabs)
    a, b, c = (tabs[n] for n in order)
    for source, target in [(a, b), (b, c), (c, a), (a, b)]:
        target.import_backup(source.backup())
    agreed = contents(a)
    assert contents(b) == contents(c) == agreed
    for source, target in permutations(tabs, 2):
        target.import_backup(source.backup())
        assert (target.text("#report").startswith("No new games"), contents(target)) == (
            True,
            agreed,
        )
