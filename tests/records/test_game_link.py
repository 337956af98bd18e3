import zlib
from base64 import urlsafe_b64encode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pig.records.game_link import ADDRESS, game_at, link_to
from pig.records.save_error import SaveError
from tests.support.device import Device
from tests.support.games import code_in, records, scripted, won


@given(records(finished=True), st.data())
def test_a_link_gives_back_its_game_or_says_that_it_is_mangled(game, data):
    link = code_in(link_to(game))
    assert game_at(link) == game_at(f"{link}).") == game
    at = data.draw(st.integers(len(ADDRESS), len(link) - 6))  # it ends in padding
    for mangled in (link[:at], link[:at] + link[at + 1 :]):
        with pytest.raises(SaveError, match="cut short or changed"):
            game_at(mangled)


def test_what_is_too_long_is_refused():
    with pytest.raises(SaveError, match="at most 8000 characters"):
        game_at("A" * 8001)
    with pytest.raises(SaveError, match="cut short"):
        game_at(urlsafe_b64encode(zlib.compress(b" " * 5_000_000)).decode())
    assert link_to(scripted("1 " * 60_000 + "6 6 h", goal=10)) is None


def test_a_shared_game_is_stored_only_when_asked_and_only_once():
    tab = Device().open()
    review = tab.go(link_to(won(1, "Ann", "Bo")))
    tab.device.wait(1000)
    assert (tab.text("#review-title"), tab.device.disk.data) == ("Ann won, 12 to 0", {})
    review.keep()
    review.keep()
    assert len(tab.go("#leaderboard").games) == 1
