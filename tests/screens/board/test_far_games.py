"""Games with someone far away, between devices that share only links."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pig.app.sharing import Shared
from pig.common.link_codes import pack
from pig.game.setup import check_setup
from pig.records.game_link import link_to, turn_link
from pig.records.save_format import GAMES
from pig.screens.board.far_view import message_with
from pig.screens.setup.far_list import delete_far_game, far_list
from pig.screens.setup.state import SetupForm, Typed
from tests.support.device import Device, games_on, plain
from tests.support.games import random_game, scripted, won
from tests.support.rules import SITE
from tests.support.sizes import examples, small_and_full

PAIR = Typed(["Mia", "Gran"], ["human"] * 2, goal="20")


def begun(device=None):
    tab = (device or Device()).open().with_odds(20)
    tab.go(SetupForm(tab.session).submit_far(PAIR))
    return tab


def sent(tab):
    return tab.shown["#send-turn"]["data-link"].removeprefix(SITE)


def looked_at(link, device=None):
    tab = (device or Device()).open().with_odds(20)
    tab.go(link)
    tab.device.wait(15_000)
    return tab


def offered(tab):
    """The seats in the question of who is playing, if it is being asked."""
    buttons = [] if tab.shown["#far"]["hidden"] else tab.shown["#far-who div"]["children"]
    return [int(button.attributes["data-i-am"]) for button in buttons]


def opened(link, device=None):
    """If the device asks who is playing, the answer is the first that it offers."""
    tab = looked_at(link, device)
    if seats := offered(tab):
        tab.table.take_seat(seats[0])
    return tab


def share(tab, outcome="shared"):
    """Press Send, and return the link that was offered."""
    link = sent(tab)
    tab.board.note_shared(Shared(outcome, message_with(tab.state, SITE + link)))
    return link


def listed(tab):
    items = far_list(SetupForm(tab.session))["#far-games"]["children"]
    return [plain(item.children[0].children[1].children[0].text) for item in items]


def test_a_whole_game_counts_once_on_each_device_and_the_loser_starts_the_rematch():
    mia = begun()
    mia.board.set_coach(True)
    mia.play("4 5 h")
    assert message_with(mia.state, "LINK") == (
        "Pig Dice, Classic Pig to 20. The scores are Mia 9, Gran 0. Mia banked 9. Your turn! LINK"
    )
    gran, totals = Device().open().with_odds(20), []
    gran.go(share(mia))
    for wait in (400, 650, 1050):
        totals.append(gran.table.on_show.turn_total)
        assert gran.shown["#roll"]["aria-disabled"]
        assert offered(gran) == [] or wait == 1050
        gran.device.wait(wait)
    gran.table.take_seat(1)
    gran.play("6")
    assert (totals, "hold to bank 6" in gran.text("#hint")) == ([0, 4, 9], True)
    gran.play("6 6 6 h")
    gran.device.wait(1000)
    gran.table.rematch(gran.table.ticket)
    assert (gran.text("#headline"), listed(gran)) == (
        "You win! Now send it to Mia",
        ["Now send it to Mia"],
    )
    assert gran.shown["#rematch"]["hidden"]
    assert message_with(gran.state, "LINK") == (
        "Pig Dice, Classic Pig to 20. Gran has played. See what happened! LINK"
    )
    ending = share(gran)
    assert (gran.text("#headline"), listed(gran)) == ("Gran wins!", [])

    mia = opened(ending, mia.device)
    assert (mia.text("#headline"), mia.text("#rematch span")) == ("Gran wins!", "Rematch")
    assert not mia.table.game.coached
    mia.table.rematch(mia.table.ticket)
    assert (listed(mia), mia.text("#tally")) == (
        ["Your turn against Gran"],
        "Games so far: Mia\u00a00 · Gran\u00a01",
    )
    mia.play("1")
    opened(share(mia), gran.device).play("2")
    assert gran.text("#rematch span") == "Next game"
    mia.import_backup(gran.backup())
    assert [len(tab.go("#leaderboard").games) for tab in (mia, gran)] == [1, 1]


@pytest.mark.parametrize(
    ("outcome", "has_gone"),
    [("shared", True), ("copied", True), ("cancelled", False), ("failed", False)],
)
def test_the_board_and_the_list_know_whether_the_link_has_gone(outcome, has_gone):
    mia = begun()
    mia.play("1")
    share(mia, outcome)
    again = opened(mia.address, mia.device)
    said = "Waiting for Gran" if has_gone else "Now send it to Gran"
    assert (again.text("#headline"), listed(again)) == (said, [said])
    assert again.shown["#board"]["data-sent"] == has_gone


def test_a_new_device_asks_who_is_playing_once_and_stores_nothing_until_then():
    mia = begun()
    mia.play("1")
    elsewhere = looked_at(link := sent(mia))
    assert offered(elsewhere) == [1, 0]
    assert elsewhere.shown["#roll"]["aria-disabled"]
    assert (elsewhere.device.disk.data, elsewhere.address) == ({}, link)
    elsewhere.table.take_seat(0)
    assert elsewhere.text("#headline") == "Now send it to Gran"
    assert offered(looked_at(link, elsewhere.device)) == []
    assert elsewhere.text("#change-seat span") == "I am Gran, not Mia"
    elsewhere.table.change_seat()
    assert elsewhere.table.is_my_turn


def test_an_ending_kept_from_its_review_has_todays_date_and_is_graded_once():
    mia = begun()
    mia.play("6 6 6 6 h")
    aunt = looked_at(sent(mia))
    review = aunt.device.open().with_odds(20)
    review.go(aunt.shown["#to-review"]["href"]).keep()
    aunt.device.wait(1000, most_calls=5000)
    assert aunt.device.pending == []
    aunt.table.take_seat(1)
    (game,) = aunt.go("#leaderboard").games
    assert abs(game.time - aunt.now()) < 60_000


def after_a_game():
    """Gran has won, and Mia has begun the rematch. Returns them, and the link to the ending."""
    mia = begun()
    mia.play("1")
    gran = opened(share(mia))
    gran.play("6 6 6 6 h")
    gran.device.wait(1000)
    mia = opened(ending := share(gran), mia.device)
    mia.table.rematch(mia.table.ticket)
    return mia, gran, ending


def test_a_rematch_takes_its_names_and_seat_from_the_game_before_and_counts_by_itself():
    mia, gran, _ending = after_a_game()
    gran.rename("Mia", "Amelia")
    mia.play("6 6 6 6 h")
    gran = looked_at(sent(mia), gran.device)
    assert (offered(gran), gran.shown["#board"]["data-me"]) == ([], 1)
    rows = gran.go("#leaderboard").rows
    assert sorted((row.player.name, row.games) for row in rows) == [("Amelia", 2), ("Gran", 2)]


def test_an_old_link_says_so_and_leads_to_the_game_under_way():
    mia, _gran, ending = after_a_game()
    again = opened(ending, mia.device)
    assert again.table.game == mia.table.game
    assert again.text("#far-status").startswith("That link is old.")
    again.play("4")
    assert again.text("#far-status") == ""


def test_an_old_link_says_so_in_a_tab_that_has_just_copied_the_latest():
    mia = begun()
    mia.play("4 h")
    old = sent(mia)
    gran = opened(old)
    gran.play("3 1")
    assert gran.text("#far-status") == "Bust! Gran rolled a 1 and lost 3."
    share(gran, "copied")
    gran.go(old)
    assert gran.text("#far-status").startswith("That link is old.")


def test_the_latest_link_is_not_called_old_in_the_middle_of_its_turn():
    mia = begun()
    mia.play("1")
    gran = opened(sent(mia))
    gran.play("4 5")
    assert opened(sent(mia), gran.device).text("#far-status") == ""
    gran.play("h")
    assert opened(sent(mia), gran.device).text("#far-status").startswith("That link is old.")


@pytest.mark.parametrize("second_try", ["2 h", "5 5 5 5 h"])
def test_a_second_rematch_from_an_old_link_never_replaces_a_finished_game(second_try):
    mia, gran, ending = after_a_game()
    mia.play("6 6 6 6 h")
    gran = opened(sent(mia), gran.device)
    results = [game.result for game in gran.session.games.history().games]
    elsewhere = opened(ending)
    elsewhere.table.rematch(elsewhere.table.ticket)
    elsewhere.play(second_try)
    gran = opened(sent(elsewhere), gran.device)
    assert "already finished" in gran.text("#far-status")
    gran.agree()
    assert [game.result for game in gran.session.games.history().games] == results


def test_a_paste_with_links_to_two_games_opens_neither():
    form = SetupForm(Device().open().session)
    links = (SITE + turn_link(scripted("4 h", id=each)) for each in ("a1", "b2"))
    assert (form.turn_in("\n".join(links)), form.paste_error.code) == (None, "several-games")


def test_a_link_from_a_later_release_asks_for_that_release():
    code = pack(GAMES.encode(won(1, "Ann", "Bo")).replace('"v":4', '"v":99'))
    tab = Device().open()
    assert tab.go(f"#review/shared/{code}").needs_newer_release
    assert tab.go(SetupForm(tab.session).turn_in(f"{SITE}#play/turn/{code}")).needs_newer_release
    assert "Open the link again when you are online" in tab.text("#bad-turn p")


def test_a_link_or_a_backup_never_changes_the_names_or_the_seat_here():
    mia = begun()
    mia.play("1")
    gran = opened(sent(mia))
    gran.play("1")
    opened(sent(gran), mia.device)
    mia.rename("Gran", "Granny")
    mia = opened(sent(gran), mia.device)
    mia.play("2 h")
    gran = opened(sent(mia), gran.device)
    gran.play("3")
    mia.import_backup(gran.backup())
    games = [tab.session.far_games.open_games()[0] for tab in (mia, gran)]
    assert [(g.state.setup.names[1], g.seat, len(g.moves)) for g in games] == [
        ("Granny", 0, 5),
        ("Gran", 1, 5),
    ]


WRAPPINGS = [
    lambda link: link + "?utm_source=news&utm_medium=email",
    lambda link: link + "&fbclid=IwAR0xAbCde",
    lambda link: link + "%20See%20you",
    lambda link: link + "Thanks",
]


@pytest.mark.parametrize("wrap", WRAPPINGS)
def test_a_whole_code_is_found_whatever_follows_it(wrap):
    game = scripted("4 h")
    assert opened(wrap(turn_link(game))).table.is_my_turn
    assert Device().open().go(wrap(link_to(won(1, "Ann", "Bo")))).game


def test_a_pasted_message_opens_its_furthest_turn_even_in_a_local_file():
    device = Device()
    device.site = ""
    form = SetupForm((tab := device.open()).session)
    old, new = (SITE + turn_link(scripted(script)) for script in ("4 h", "4 h 1 2 h"))
    tab.go(form.turn_in(f"Your turn!\n{new[:70]}\n{new[70:]}\n\n> Earlier: {old}"))
    device.wait(5000)
    tab.table.take_seat(1)
    tab.play("1")
    assert (tab.state.scores, tab.shown["#send-turn"]["data-link"][:9]) == ((6, 0), "pig.html#")
    for text, code in ((new[:-9], "link"), ("Hello", "no-link"), ("", "no-link")):
        assert (form.turn_in(text), form.paste_error.code) == (None, code)


def follow_the_screen(tab, who, random):
    """Do what the board asks of this player. Returns a link, if it asks for one to be sent."""
    if tab.shown["#board"]["data-me"] != who:
        tab.table.take_seat(who)
    while tab.table.is_my_turn:
        tab.play("h" if tab.state.can_hold else str(random.randint(1, 6)))
    tab.device.wait(1000)
    return share(tab) if "send it to" in tab.text("#headline") else None


@examples(60)
@given(
    st.integers(0, 10**6),
    st.lists(
        st.tuples(
            st.integers(0, 2),
            st.integers(0, 99),
            st.sampled_from(["look", "roll", "cancel", "play", "play", "change seat"]),
            st.booleans(),
        ),
        max_size=12,
    ),
)
def test_from_any_muddle_following_the_screens_finishes_the_game_and_it_counts_once(seed, steps):
    random, mia = Random(seed), begun()
    devices, game_id = [mia.device, Device(), Device()], mia.table.game.id
    mia.play("2 h")
    links, inboxes = [share(mia, "cancelled")], [[], []]
    mia.close()

    def visit(who, link, takes_the_link=True):
        tab = looked_at(link, devices[who])
        tab.agree() if takes_the_link else tab.session.decline()
        return tab

    for who, which, what, takes_the_link in steps:  # the third device only ever reads
        tab = visit(who, links[which % len(links)], takes_the_link)
        if who < 2 and offered(tab):
            tab.table.take_seat(which % 2)
        if what == "change seat":
            tab.table.change_seat()
        elif who < 2 and what == "roll" and tab.table.is_my_turn and tab.state.can_roll:
            tab.play(str(random.randint(1, 6)))
        elif who < 2 and what == "cancel" and tab.table.has_turn_to_send:
            links.append(share(tab, "cancelled"))
        elif who < 2 and what == "play" and (link := follow_the_screen(tab, who, random)):
            links.append(link)
            inboxes[1 - who].append(link)
        tab.close()

    for who in (0, 1) * 40:
        stored = games_on(disk=devices[who].disk).load(game_id)
        addresses, inboxes[who] = [f"#play/far/{game_id}"] * bool(stored) + inboxes[who], []
        for address in addresses:
            tab = visit(who, address, takes_the_link=who == 1)  # where they differ, one gives way
            inboxes[1 - who] += filter(None, [follow_the_screen(tab, who, random)])
            tab.close()
        results = [[g.result for g in games_on(disk=d.disk).history().games] for d in devices]
        if results[0] and not any(inboxes):
            break
    assert (len(results[0]), results[1], devices[2].disk.data) == (1, results[0], {})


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
    assert tab.text("#confirm-text").startswith(
        "Gran’s turn was played twice. Here it went 3, Hold, and the scores are now Mia 0, Gran 3. "
        "In the link it went 6, Hold, and they are now Mia 0, Gran 6."
    )
    assert tab.device.disk.data == before
    tab.agree() if take_the_link else tab.session.decline()
    assert (tab.state.scores, tab.table.is_my_turn) == ((0, 6 if take_the_link else 3), True)


def test_with_storage_blocked_a_reload_keeps_the_position():
    def reloaded(address):
        tab = Device().open(blocked=True).with_odds(20)
        tab.go(address)
        tab.device.wait(15_000)
        tab.table.take_seat(1)
        return tab

    mia = begun()
    mia.play("1")
    gran = reloaded(sent(mia))
    gran.play("6")
    gran = reloaded(gran.address)
    assert (gran.state.turn_total, gran.table.is_my_turn) == (6, True)
    gran.play("h")
    link, gran = sent(gran), reloaded(gran.address)
    assert (gran.text("#headline"), sent(gran)) == ("Now send it to Mia", link)
    assert opened(link).table.is_my_turn


def test_many_run_beside_the_familys_game_and_are_found_and_deleted():
    family = Device().open().start()
    family.play("4")
    tabs = [begun(family.device) for _ in range(12)]
    tabs[0].play("1")
    tab = family.device.open()
    assert (tab.state.turn_total, tab.go("#play/far").shows_form) == (4, True)
    assert (len(listed(tab)), listed(tab)[0]) == (12, "Now send it to Gran")
    tab.ask(delete_far_game(tab.session.far_games, tabs[0].table.game.id))
    tab.agree()
    family.device.wait(200)
    assert (len(tab.session.far_games.open_games()), tabs[0].address) == (11, "#play")


def test_the_form_says_all_that_must_change():
    device = Device()
    device.site = ""
    form = SetupForm(device.open().session)
    typed = Typed(["A", "B", "Pip"], ["human", "human", "hold-at-8"])
    assert form.submit_far(typed) is None
    assert form.far_obstacles(typed) == ["site", "seats", "computer"]


def test_a_far_game_uses_the_screens_dice_and_leaves_the_familys_tick():
    tab = Device().open()
    tab.go(SetupForm(tab.session).submit_far(Typed(["A", "B"], ["human"] * 2, dice="real")))
    assert tab.state.setup.dice == "screen"
    assert '"dice":"real"' in tab.session.storage.get("setup")


def test_a_bad_link_gets_a_message_and_stores_nothing():
    mia = begun()
    mia.play("1")
    three = random_game(1, check_setup(["A", "B", "C"], goal=10))
    for link in (sent(mia)[:-8], sent(mia).replace("e", "f", 2), "#play/turn/", turn_link(three)):
        tab = opened(link)
        assert ("cut short or changed" in tab.text("#bad-turn p"), tab.device.disk.data) == (
            True,
            {},
        )
    assert "too long" in opened("#play/turn/" + "A" * 9000).text("#bad-turn p")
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
