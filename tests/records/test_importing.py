"""An import only adds: kept links, other people's backups, and devices that exchange theirs."""

from contextlib import contextmanager
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pig.records import backup
from pig.records.classes import SAVED_CLASSES, SavedClass, class_id
from pig.records.game_link import link_to, turn_link
from pig.records.inventory import RULE, RULE_AUTHOR
from pig.records.practice import DAYS, RETRIES, Day, Retries, Try
from pig.records.save_format import GAMES
from tests.support.classes import play_in_class, started_class
from tests.support.device import Device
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


def send(source, target):
    target.import_backup(source.backup())
    return target.text("#report")


def test_a_rename_on_one_device_gives_nobody_on_another_the_wins():
    phone, tablet = Device(won(1, "Fox", "Bo")).open(), Device(won(2, "Fox", "Cy")).open()
    phone.rename("Fox", "Mia")
    assert send(phone, tablet) == "Added 1 game. Their players: Mia and Bo."
    assert names(tablet) == [("Mia", "Bo"), ("Fox", "Cy")]
    assert send(phone, tablet) == "Nothing new to add. Already here: 1 game."
    tablet.rename("Mia", "Amelia")
    assert send(phone, tablet).endswith("Different in the file, and left as it is here: 1 game.")
    assert names(tablet)[0] == ("Amelia", "Bo")


def test_a_game_moves_on_under_our_names_but_an_old_backup_does_not_reverse_an_undo():
    phone, tablet = real_dice_win("6"), Device().open()
    assert send(phone, tablet).startswith("Added a game in progress.")
    tablet.rename("Ann", "Annie")
    phone.enter("6 h")
    assert send(phone, tablet) == "Brought up to date: 1 game."
    assert names(tablet) == [("Annie", "Bo")]
    old = phone.backup()
    phone.enter("u")
    assert (phone.import_backup(old).games, phone.state.turn_total) == ([], 12)


@pytest.mark.parametrize("on_the_tablet", ["2", "2 6 h"])
def test_a_game_that_was_finished_otherwise_elsewhere_is_added_once(on_the_tablet):
    phone, tablet = Device().open().start(), Device().open()
    phone.play("4")
    send(phone, tablet)
    tablet.go("#play")
    tablet.play(on_the_tablet)
    phone.play("6 h")
    assert send(phone, tablet).startswith("Added 1 game.")
    for _ in range(3):
        send(tablet, phone)
        send(phone, tablet)
    expected = [(10, 0), (12, 0)] if tablet.state.over else [(10, 0)]
    for tab in (phone, tablet):
        assert sorted(game.result.scores for game in tab.go("#leaderboard").games) == expected


def test_with_real_dice_ours_stays_and_the_report_says_that_an_ending_was_left_out():
    phone, tablet = real_dice_win("4"), Device().open()
    send(phone, tablet)
    tablet.enter("2")
    phone.enter("6 h")
    assert send(phone, tablet) == (
        "Nothing new to add. "
        "1 finished game was left out, because it went differently on this device."
    )
    assert tablet.state.turn_total == 6


def test_a_game_under_way_waits_for_the_one_here():
    phone, tablet = Device().open().start(["Mia", "Leo"]), Device().open().start()
    assert send(phone, tablet).endswith(
        "a game in progress. Finish or leave your current game, then import the file again."
    )
    assert tablet.state.setup.names == ("Ann", "Bo")
    tablet.go("#play")
    tablet.play("6 6 h")
    send(phone, tablet)
    assert (tablet.state.setup.names, names(tablet)) == (("Mia", "Leo"), [("Ann", "Bo")])


def test_a_colleagues_class_of_the_same_label_is_kept_beside_mine():
    mine, theirs = (started_class(names=pupils, label="7B") for pupils in ("A\nB", "C\nD"))
    for teacher in (mine, theirs):
        play_in_class(teacher, "1")
    assert send(theirs, mine) == (
        "Added 1 class game and the class 7B (2). "
        "There was already a class 7B, so the new one is 7B (2)."
    )
    for _ in range(3):
        send(mine, theirs)
        send(theirs, mine)
    for teacher, own, other in ((mine, "A", "C"), (theirs, "C", "A")):
        room, expected = teacher.go("#class"), {"7B": own, "7B (2)": other}
        assert {saved.label: saved.names[0] for saved in room.form.saved} == expected
        assert sorted((g.label, g.state.names[0]) for g in room.past) == sorted(expected.items())


def test_a_class_game_moves_on_and_never_back():
    laptop, board = started_class("rounds=2"), Device().open()
    play_in_class(laptop, "4")
    early = laptop.backup()
    board.import_backup(early)
    play_in_class(laptop, "s0 1 5 1")
    assert send(laptop, board) == "Brought up to date: 1 class game."
    board.import_backup(early)
    assert board.go("#class").past[0].scores == (4, 0, 0)


def test_a_backups_practice_day_never_replaces_mine():
    mine, theirs = Device().open(), Device().open()
    mine.session.store.save(DAYS, "2027-01-01", day := Day("2027-01-01", 9, ("roll",)))
    theirs.session.store.save(DAYS, day.id, Day(day.id, 1, ("hold", "hold")))
    assert send(theirs, mine).endswith("left as it is here: 1 day of practice.")
    assert mine.session.store.load(DAYS, day.id) == day


@pytest.mark.parametrize("replace", [False, True])
def test_an_imported_rule_replaces_a_different_one_only_if_asked(replace):
    mine, theirs = Device().open(), Device().open()
    mine.session.storage.put(RULE, '{"text":"mine"}')
    theirs.session.storage.put_all({RULE: '{"text":"theirs"}', RULE_AUTHOR: "Zed"})
    send(theirs, mine)
    assert mine.text("#confirm-title") == "Use the rule from this backup?"
    mine.agree() if replace else mine.session.show(None)
    stored = mine.session.storage.get(RULE), mine.session.storage.get(RULE_AUTHOR)
    assert stored == (('{"text":"theirs"}', "Zed") if replace else ('{"text":"mine"}', None))


def test_a_link_to_ones_own_game_adds_nothing_and_changes_nothing():
    tab = Device(won(1, "Anm", "Bob"), on_table=True).open()
    tab.rename("Anm", "Ann")
    tab.rename("Bob", "Bo")
    link = link_to(tab.table.game)
    tab.rename("Ann", "Annie")
    tab.device.wait(0)
    stored = dict(tab.device.disk.data)
    assert keep(tab, link) == "This game is on your Leaderboard."
    assert tab.device.disk.data == stored


def test_an_ending_that_was_undone_is_never_said_to_be_among_the_past_games():
    player = real_dice_win()
    link, reader = link_to(player.table.game), player.device.open()
    assert keep(reader, link) == "This game is on your Leaderboard."
    player.enter("u")
    assert reader.text("#game-kept").startswith("This game went differently")
    assert keep(reader, link).startswith("This game went differently")
    player.enter("u 5 h")
    assert (keep(reader, link).startswith("This game went"), len(names(reader))) == (True, 1)


def test_a_kept_game_that_is_deleted_can_be_kept_again():
    first = Device().open()
    keep(first, link_to(won(1, "Ann", "Bo")))
    first.device.open().session.store.delete(GAMES, "g1")
    assert (first.text("#game-kept"), first.shown["#keep-game"]["aria-disabled"]) == ("", False)


@pytest.mark.parametrize("game_id", ["g1", "a" * 40])
def test_one_id_with_another_goal_is_two_games_however_often_they_are_exchanged(game_id):
    games = (scripted("6 6 h", goal=goal, id=game_id) for goal in (10, 11))
    tabs = [Device(game).open() for game in games]
    for _ in range(3):
        tabs[0].import_backup(tabs[1].backup())
        tabs[1].import_backup(tabs[0].backup())
    assert [len(names(tab)) for tab in tabs] == [2, 2]


def test_retries_follow_a_game_that_has_to_take_another_id():
    here, there = (Device(scripted("6 6 h", goal=goal, id="g1")).open() for goal in (10, 11))
    there.session.store.save(RETRIES, "g1", Retries("g1", 5, (Try(5, 0, (0, 0, 2), True),)))
    here.import_backup(there.backup())
    (game_id,) = here.session.store.all(RETRIES).records
    assert here.session.games.load(game_id).state.setup.goal == 11


DEVICE = st.integers(0, 2)
NAME = st.sampled_from("ABCD")
STEPS = st.one_of(
    st.tuples(st.just("play"), DEVICE, NAME, st.sampled_from(["6", "6 6 h", "5 5 h"])),
    st.tuples(st.just("undo"), DEVICE),
    st.tuples(st.just("begin"), DEVICE),
    st.tuples(st.just("play on"), DEVICE, st.sampled_from("23456"), st.booleans()),
    st.tuples(st.just("far link"), DEVICE, st.sampled_from(["6 6 h", "5 5 h", "4 h"])),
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


@contextmanager
def only_adding(tab):
    def records():
        store = tab.session.store
        return {(k, i): store.load(k, i) for k in backup.KINDS for i in store.ids(k)}

    before = records()
    yield
    after = records()
    for (kind, record_id), old in before.items():
        new = after[kind, record_id]
        if kind is GAMES:
            assert new.state.setup == old.state.setup
            assert new.moves[: len(old.moves)] == old.moves
        else:
            assert new == old


def endings(tab):
    return {(game.id, game.result) for game in tab.session.games.history().games}


def at_one_table(tab):
    """The moves of each finished game with the screen's dice. Its original id is beside them."""
    games = (tab.session.games.load(game_id) for game_id, _result in endings(tab))
    wanted = (g for g in games if not g.state.setup.real_dice and not g.id.startswith("far"))
    return sorted((game.id.partition("-")[0], game.moves) for game in wanted)


def take(step, tabs):
    tab = tabs[step[1]]
    games, store = tab.session.games, tab.session.store
    match step:
        case "play", _, name, script:
            tab.go("#play")
            tab.leave()
            tab.start([name, "Z"], dice="real").enter(script)
        case "begin", _:
            tab.go("#play")
            tab.leave()
            tab.start(["A", "Z"]).play("4")
        case "play on", _, face, to_the_end if tab.session.table.in_progress:
            tab.go("#play")
            while not (tab.state.over or tab.state.setup.real_dice):
                tab.play(face if tab.state.can_roll else "h")
                if not to_the_end:
                    break
        case "far link", _, script:
            finished = games.history().games
            tab.go(turn_link(scripted(script, goal=10, id="far")))
            tab.device.wait(15_000)
            tab.agree()
            tab.table.take_seat(1)
            tab.go("#play")
            assert {(g.id, g.result) for g in finished} <= endings(tab)
        case "undo", _ if tab.table.game and not tab.table.in_progress:
            tab.enter("uu 6 h" if tab.state.scores[0] == 10 else "uu 5 h")
        case "clash", _, name, face, order:  # other games, all with one id
            game = scripted(f"{face} 5 h", [name, "Z"], goal=face + 5, id="g", order=order)
            tab.import_backup(backup.of_one(game).encode())
        case "rename", _, pick, name if players := tab.go("#leaderboard").players:
            tab.rename(players[pick % len(players)].name, name)
            tab.agree()
            tab.device.wait(0)
        case "link", _, other, pick if finished := games.history().games:
            with only_adding(tabs[other]):
                tabs[other].go(link_to(games.load(finished[pick % len(finished)].id))).keep()
        case "backup", _, other:
            with only_adding(tabs[other]):
                tabs[other].import_backup(tab.backup())
        case "clock", _, change:
            tab.device.clock += change
        case "class", _, name:
            store.save(SAVED_CLASSES, class_id("7"), SavedClass(class_id("7"), 1, "7", (name, "Z")))
        case "practise", _, answers:
            store.save(DAYS, "2027-01-01", Day("2027-01-01", store.time(), tuple(answers)))


@examples(200)
@given(st.lists(STEPS, min_size=4, max_size=14))
def test_an_import_never_changes_names_or_takes_back_moves_and_exchanges_come_to_rest(steps):
    tabs = [Device().open().with_odds(10) for _ in range(3)]
    for step in steps:
        take(step, tabs)
    finished_anywhere = sorted({game for tab in tabs for game in at_one_table(tab)})
    for source, target in [*permutations(range(3), 2)] * 2:
        take(("backup", source, target), tabs)
    for source, target in permutations(tabs, 2):
        assert send(source, target).startswith("Nothing new to add.")
        assert at_one_table(target) == finished_anywhere
