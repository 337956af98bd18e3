"""Games with someone far away, between devices that share only links."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pig.game.setup import check_setup
from pig.records.game_link import link_to, turn_link
from pig.screens.board.far_view import covering_note
from pig.screens.setup.far_list import DeleteFarGame, far_list
from pig.screens.setup.state import SetupForm, Typed
from tests.support.device import Device, plain
from tests.support.games import random_game
from tests.support.rules import SITE
from tests.support.sizes import examples, small_and_full

PAIR = Typed(["Mia", "Gran"], ["human"] * 2, goal="20")


def begun(device=None):
    tab = (device or Device()).open().with_odds(20)
    tab.go(SetupForm(tab.session).submit_far(PAIR))
    return tab


def sent(tab):
    return tab.shown["#send-turn"]["data-link"].removeprefix(SITE)


def opened(link, device=None):
    tab = (device or Device()).open().with_odds(20)
    tab.go(link)
    tab.device.wait(15_000)
    return tab


def test_a_whole_game_counts_once_on_each_device_and_the_other_starts_the_rematch():
    mia = begun()
    mia.board.set_coach(True)
    mia.play("4 5 h")
    mia.device.wait(600)
    assert plain(covering_note(mia.state)) == "Mia banked 9. Your turn!"
    assert (mia.text("#headline"), mia.shown["#roll"]["aria-disabled"]) == (
        "Waiting for Gran",
        True,
    )
    assert opened(sent(mia), mia.device).text("#headline") == "Waiting for Gran"

    gran, totals = Device().open().with_odds(20), []
    gran.go(sent(mia))
    while not gran.table.is_my_turn:
        totals.append(gran.state.turn_total)
        assert gran.shown["#roll"]["aria-disabled"]
        gran.device.wait(800)
    gran.play("6")
    assert (totals, "hold to keep these 6" in gran.text("#hint")) == ([0, 4, 9], True)
    gran.play("6 6 6 h")

    for _ in range(2):
        mia = opened(sent(gran), mia.device)
    assert (mia.text("#headline"), mia.shown["#far"]["hidden"]) == ("Gran wins!", True)
    assert not mia.table.game.coached
    mia.table.rematch(mia.table.ticket)
    again = opened(sent(mia), gran.device)
    assert (again.state.setup.names[0], again.table.is_my_turn) == ("Gran", True)
    mia.import_backup(gran.backup())
    assert [len(tab.go("#leaderboard").games) for tab in (mia, gran)] == [1, 1]


@examples(60)
@given(
    st.integers(0, 10**6), st.lists(st.tuples(st.integers(0, 1), st.integers(0, 99)), max_size=40)
)
def test_opening_links_in_any_order_never_loses_or_repeats_a_move(seed, steps):
    random, first = Random(seed), begun()
    devices, game_id = [first.device, Device()], first.table.game.id
    links, thrown, furthest = [f"#play/far/{game_id}"], [], [0, 0]
    for who, which in steps:
        if who == 1 and not links[1:]:
            continue
        link = links[1:][which % len(links[1:])] if links[1:] else links[0]
        tab = opened(link, devices[who])
        moves = tab.table.game.moves
        assert (list(moves), tab.session.dialog) == (thrown[: len(moves)], None)
        assert len(moves) >= furthest[who]
        if tab.table.is_my_turn and tab.table.game.seat == who:
            assert len(moves) == len(thrown)
            holds = tab.state.can_hold and (not tab.state.can_roll or random.random() < 0.6)
            tab.play("h" if holds else str(random.randint(1, 6)))
            thrown.append(tab.table.game.moves[-1])
            links += [sent(tab)] if tab.table.has_turn_to_send else []
        furthest[who] = len(tab.table.game.moves)
        tab.close()


@pytest.mark.parametrize("take_the_link", [False, True])
def test_a_link_that_contradicts_the_moves_here_changes_nothing_until_the_player_chooses(
    take_the_link,
):
    mia = begun()
    mia.play("1")
    answers = [opened(sent(mia)) for _ in range(2)]
    for gran, script in zip(answers, ("3 h", "6 h"), strict=True):
        gran.play(script)
    before = dict(opened(sent(answers[0]), mia.device).device.disk.data)
    tab = opened(sent(answers[1]), mia.device)
    assert "Here it is Mia 0, Gran 3. In the link it is Mia 0, Gran 6." in tab.text("#confirm-text")
    assert tab.device.disk.data == before
    tab.agree() if take_the_link else tab.session.show(None)
    assert (tab.state.scores, tab.table.is_my_turn) == ((0, 6 if take_the_link else 3), True)


def test_looking_at_my_own_link_in_another_browser_does_not_make_me_the_other_player():
    mia, in_the_chat = begun(), Device()
    mia.play("1")
    opened(sent(mia), in_the_chat)
    gran = opened(sent(mia))
    gran.play("1")
    assert opened(sent(gran), in_the_chat).table.is_my_turn


def test_with_storage_blocked_a_reload_keeps_the_position_and_the_seat():
    def reloaded(address):
        tab = Device().open(blocked=True).with_odds(20)
        tab.go(address)
        tab.device.wait(15_000)
        return tab

    mia = begun()
    mia.play("1")
    gran = reloaded(sent(mia))
    gran.play("6")
    gran = reloaded(gran.address)
    assert (gran.state.turn_total, gran.table.is_my_turn) == (6, True)
    gran.play("h")
    link, gran = sent(gran), reloaded(gran.address)
    assert (gran.text("#headline"), sent(gran)) == ("Waiting for Mia", link)
    assert opened(link).table.is_my_turn


def test_many_run_beside_the_familys_game_and_are_found_and_deleted():
    family = Device().open().start()
    family.play("4")
    tabs = [begun(family.device) for _ in range(12)]
    tabs[0].play("1")
    tab = family.device.open()
    assert (tab.state.turn_total, tab.go("#play/far").shows_form) == (4, True)
    listed = [
        plain(item.text) for item in far_list(SetupForm(tab.session))["#far-games"]["children"]
    ]
    assert (len(listed), listed[0].startswith("Waiting for Gran")) == (12, True)
    tab.ask(DeleteFarGame(tab.session.far_games, tabs[0].table.game.id))
    tab.agree()
    family.device.wait(200)
    assert (len(tab.session.far_games.unfinished()), tabs[0].address) == (11, "#play")


def test_the_form_says_all_that_must_change():
    device = Device()
    device.site = ""
    form = SetupForm(device.open().session)
    assert (
        form.submit_far(Typed(["A", "B", "Pip"], ["human", "human", "hold-at-8"], dice="real"))
        is None
    )
    assert form.far_obstacles == ["site", "seats", "computer", "dice"]


def test_a_bad_link_gets_a_message_and_stores_nothing():
    mia = begun()
    mia.play("1")
    three = random_game(1, check_setup(["A", "B", "C"], goal=10))
    for link in (sent(mia)[:-8], sent(mia).replace("e", "f", 2), "#play/turn/", turn_link(three)):
        tab = opened(link)
        assert ("cut short or mangled" in tab.text("#bad-turn p"), tab.device.disk.data) == (
            True,
            {},
        )
    assert "longer than any" in opened("#play/turn/" + "A" * 9000).text("#bad-turn p")
    assert opened(sent(mia) + ").").table.is_my_turn


@pytest.mark.parametrize("games", small_and_full(200, 3000))
def test_links_are_short_and_end_in_a_letter(games):
    setup = check_setup(
        ["Александра Владимировна", "李雷"], start="first", characters=["cow", "pig"]
    )
    played = [random_game(seed, setup) for seed in range(games)]
    links = [f"https://someone.example/pig-dice/{turn_link(game)}" for game in played]
    assert sum(len(link) < 600 for link in links) >= 0.99 * games
    assert all(link[-1].isalpha() for link in (*links, *map(link_to, played)))


def test_a_link_cannot_touch_another_game_that_has_its_id():
    family = Device().open().start()
    family.play("4")
    before = dict(family.device.disk.data)
    tab = opened(turn_link(family.table.game), family.device)
    assert ("cannot be opened" in tab.text("#bad-turn p"), tab.device.disk.data) == (True, before)
