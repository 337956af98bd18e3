import pytest

import pig
from pig.records.game_link import link_to
from pig.records.person import Person
from pig.screens.board import seats
from pig.screens.setup.state import SetupForm, Typed
from tests.support.device import Device
from tests.support.games import solved

PEOPLE = ["human"] * 2


def test_a_head_start_is_banked_from_the_start_and_a_wipe_goes_back_to_nothing():
    game = pig.new_game(["Ann", "Bo"], goal=31, rules="two-dice", head_starts=(15, 0))
    assert (game.scores, game.roll(1, 1).scores) == ((15, 0), (0, 0))


@pytest.mark.parametrize("given", [(16, 0), (-1, 0), (1.5, 0), (True, 0), (5,), (1, 2, 3), "12"])
def test_a_head_start_that_cannot_be_is_refused(given):
    with pytest.raises(pig.SetupError, match="head start"):
        pig.new_game(["Ann", "Bo"], goal=31, head_starts=given)


def test_start_refuses_one_that_was_typed_and_is_over_half_the_goal():
    form = SetupForm(Device().open().session)
    form.submit(Typed(["Ann", "Bo"], PEOPLE, goal="20", head_starts=["", "٣٠"]))
    assert (form.error.field, form.error.seat) == ("head-start", 1)
    assert str(form.error) == "A head start is a whole number from 0 to 10, half the goal."


def test_it_shows_on_the_card_in_the_review_and_in_past_games_and_stays_for_a_rematch():
    tab = Device().open().start(goal=20, start="roll-off", head_starts=(0, 10))
    assert "Head start 10" in tab.text("#seats")
    assert tab.text(f"{seats.selector(1)} .badge") == ""
    tab.play("26 5 5 h")
    review = Device().open().with_odds(20).go(link_to(tab.table.game))
    review.session.scheduler.device.wait(0)
    odds, found = solved(20), review.analysis.review
    assert found.chances[0] == pytest.approx((odds.win(0, 10) + 1 - odds.win(10, 0)) / 2)
    assert found.causes(1).head_start == pytest.approx(0.5 - found.chances[0])
    tab.device.wait(1000)
    tab.table.rematch(tab.table.ticket)
    assert tab.device.open().state.scores == (0, 10)
    tab.go("#leaderboard")
    assert "Head start: Bo 10" in tab.text("#past")


def offers(tab, *winners):
    """Play a game for each winner, and take every offer. The others score nothing."""
    made = []
    for winner in winners:
        while not tab.state.over:
            can_win = tab.state.scores[winner] + tab.state.turn_total >= tab.state.setup.goal
            tab.play("1" if tab.state.mover != winner else "h" if can_win else "6")
        tab.device.wait(2000)
        made.append("" if tab.shown["#offer"]["hidden"] else tab.text("#offer"))
        tab.board.take_offer(tab.table.ticket)
        tab.table.rematch(tab.table.ticket)
        tab.device.wait(600)
    return [offer.removeprefix("Fairer rematch: ") for offer in made]


def test_whoever_keeps_coming_last_is_offered_more_up_to_half_the_goal():
    tab = Device().open().start(["Dad", "Mia"], goal=20)
    assert offers(tab, 0, 0, 0, 0, 0) == ["", *(f"Mia starts on {n}" for n in (6, 8, 10)), ""]
    assert tab.session.people.head_start_of(Person("MIA"), goal=100) == 50


def test_a_winners_head_start_is_halved_before_anyone_else_gets_one():
    tab = Device().open().start(["Dad", "Mia"], goal=20, head_starts=(0, 3))
    expected = ["", "Mia starts on 1", "Mia starts on 0", "Dad starts on 6"]
    assert offers(tab, 1, 1, 1, 1) == expected
    assert tab.state.scores == (6, 0)


def test_nothing_is_offered_to_players_who_take_turns_to_come_last():
    assert offers(Device().open().start(goal=20), 0, 1, 0, 1) == [""] * 4


def test_losing_twice_is_not_coming_last_twice():
    tab = Device().open().start(["Dad", "Mum", "Mia"], goal=10)
    tab.play("1 1 2 h 6 6 h")
    tab.device.wait(2000)
    tab.table.rematch(tab.table.ticket)
    tab.play("2 h 6 6 h")
    tab.device.wait(2000)
    assert [result.scores for result in tab.table.results] == [(12, 0, 2), (2, 12, 0)]
    assert tab.shown["#offer"]["hidden"]


def test_a_childs_solo_game_has_her_head_start_and_none_of_the_familys_rules():
    tab = Device().open()
    family = Typed(["Ann", "Bo"], PEOPLE, rules="sixes", head_starts=["", "30"])
    SetupForm(tab.session).submit_alone(family, 1, "hold-at-8")
    assert tab.state.setup.rules.key == "classic"
    assert tab.state.scores == (30, 0)
