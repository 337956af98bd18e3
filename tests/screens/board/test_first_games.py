"""The first game's hint, what computers say, and the next opponent."""

from itertools import pairwise

import pytest

from pig.game.characters import COMPUTERS
from pig.screens.board.offers import next_game
from pig.screens.board.remarks import VOICES, voice_of
from tests.support.device import Device
from tests.support.games import scripted, won


@pytest.mark.parametrize(
    ("rules", "roll", "face"), [("classic", "5", 1), ("big-pig", "23", 1), ("sixes", "14", 6)]
)
def test_the_first_choice_on_a_device_is_explained_and_no_later_one(rules, roll, face):
    tab = Device().open().start(goal=100, rules=rules)
    assert tab.text("#hint") == ""
    tab.play(roll)
    hint = f"Roll again, or hold to bank 5. Roll a {face}, and you lose this turn’s points."
    assert tab.text("#hint") == tab.device.open().text("#hint") == hint
    tab.play(f"h {roll}")
    assert tab.text("#hint") == ""
    tab.leave()
    tab.start(goal=100).play("5")
    assert tab.text("#hint") == ""


def test_the_hint_waits_for_a_persons_choice_and_is_not_for_someone_with_records():
    tab = Device().open(4, 4).start(["Pip", "Ann"], ["hold-at-8", "human"], goal=100)
    tab.device.wait(200)
    assert (tab.state.turn_total, tab.text("#hint")) == (4, "")
    tab.device.wait(5000)
    tab.play("3")
    assert "bank 3" in tab.text("#hint")
    regular = Device(won(1, "Ann", "Bo")).open().start(goal=100)
    regular.play("5")
    assert regular.text("#hint") == ""


@pytest.mark.parametrize("kind", COMPUTERS)
def test_each_computer_has_its_own_lines(kind):
    def said(script, goal=100):
        game = scripted(script, types=[kind, "human"], goal=goal)
        return Device(game, on_table=True).open().text("#remark")

    voice = voice_of(kind)
    assert said("1") in voice.bust
    assert said("6 " * 12 + "h") in voice.bank
    assert (said("6 6 h", goal=10), said("1 6 6 h", goal=10)) == (voice.won, voice.lost)
    assert said("2 h") == said("1 4") == said("2 h 1") == ""
    lines = [line for v in VOICES.values() for line in (*v.bust, *v.bank, v.won, v.lost)]
    assert len(set(lines)) == len(lines)


@pytest.mark.parametrize(("beaten", "offered"), list(pairwise(COMPUTERS)))
def test_beating_a_computer_offers_the_next(beaten, offered):
    name = COMPUTERS[offered].name
    game = scripted("1 6 6 h", ["Robot", name], goal=10, types=[beaten, "human"])
    assert next_game(game.state).names == (f"{name} 2", name)


@pytest.mark.parametrize(
    ("rival", "script"),
    [("hold-at-8", "1 6 6 h"), (list(COMPUTERS)[-1], "6 6 h"), ("human", "6 6 h")],
)
def test_no_other_ending_offers_an_opponent(rival, script):
    assert next_game(scripted(script, goal=10, types=["human", rival]).state) is None
