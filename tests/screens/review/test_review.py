import pytest

from pig.screens.review.state import PAGE_SIZE
from tests.support.device import Device
from tests.support.games import scripted, won
from tests.support.sizes import small_and_full


def test_a_review_says_why_it_waits_and_only_while_it_does():
    tab = Device(won(1, "Ann", "Bo")).open()
    tab.go("#review/g1")
    assert tab.shown["#review-waiting"] == {"hidden": False}
    tab.device.wait(0)
    assert tab.shown["#review-waiting"] == {"hidden": True}


@pytest.mark.parametrize("busts", small_and_full(2000, 23_000))
def test_a_very_long_games_table_is_drawn_a_page_at_a_time(busts):
    game = scripted("1 " * busts + "6 6 h", ["Ann", "Bo"], goal=10, coached=True)
    tab = Device(game).open()
    review = tab.go("#review/a1")
    tab.device.wait(0)
    review.show_table(True)
    review.turn_page(1)
    shown = tab.draw()
    body = shown["#moves-table"]["children"][0].children[0].children[-1]
    assert len(body.children) == PAGE_SIZE
    assert shown["#moves-shown"]["text"] == f"Moves 100 to 199 of {busts + 3:,}"
    assert len(str(shown["#graph"])) < 60_000
    review.turn_page(1000)
    assert (
        tab.draw()["#moves-shown"]["text"] == f"Moves {busts:,} to {busts + 3:,} of {busts + 3:,}"
    )
