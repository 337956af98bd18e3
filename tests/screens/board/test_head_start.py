import pytest

import pig
from pig.records.game_link import link_to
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


def test_start_says_so_if_a_lower_goal_puts_it_over_half():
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
    assert sum(found.balance(1)) == pytest.approx(1)
    tab.device.wait(1000)
    tab.table.rematch(tab.table.ticket)
    assert tab.device.open().state.scores == (0, 10)
    tab.go("#leaderboard")
    assert "Head start: Bo 10" in tab.text("#past")


def test_after_two_losses_in_a_row_the_ending_offers_one_to_whoever_scored_least():
    tab = Device().open().start(["Dad", "Mum", "Mia"], goal=20)
    offers = []
    for script in ("6 6 6 6 h", "2 h 5 h 1 6 6 6 h", "1 6 6 6 6 h"):
        tab.play(script)
        tab.device.wait(1000)
        offers.append("" if tab.shown["#offer"]["hidden"] else tab.text("#offer"))
        tab.board.take_offer(tab.table.ticket)
        tab.table.rematch(tab.table.ticket)
        tab.device.wait(250)
    assert offers == ["", "Rematch: Mia starts on 6", ""]
    assert tab.state.scores == (0, 0, 6)


def test_a_childs_solo_game_takes_none_of_the_familys_choices():
    tab = Device().open()
    form = SetupForm(tab.session)
    family = Typed(["Ann", "Bo"], PEOPLE, goal="100", rules="sixes", head_starts=["", "30"])
    form.submit(family)
    tab.leave()
    form.submit_alone(family._replace(goal="20"), 1, "hold-at-8")
    assert (tab.state.setup.rules.key, tab.state.setup.goal) == ("classic", 20)
    assert (tab.state.scores, form.family_goal) == ((0, 0), "100")
