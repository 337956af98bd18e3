"""A rule set works on every screen, or else the build stops and says why."""

import pytest

from pig import settings
from pig.bundle import BuildError, checks
from pig.game.characters import COMPUTERS
from pig.game.rules import RULES, Clause, RuleSet
from pig.screens.rules.view import rule_set
from tests.support.device import Device
from tests.support.sizes import quick_and_slow


def rules_of(dice, *clauses, key="mine"):
    return RuleSet(key, name="Mine", dice=dice, blurb="", clauses=clauses)


def lose(matches, *example, effect="bust"):
    return Clause(matches, effect, "Lose.", example)


def add(*example, **more):
    return Clause(lambda faces: True, "add", "Add.", example, **more)


ONE = lose(lambda faces: 1 in faces, 1)
# Each with a part of its hint.
UNUSUAL = {
    "two faces": (rules_of(1, lose(lambda f: f[0] < 3, 2), add(6)), "Roll a 1 or 2,"),
    "most faces": (rules_of(1, lose(lambda f: f[0] < 6, 4), add(6)), "A bad roll"),
    "a sum": (
        rules_of(2, lose(lambda f: sum(f) == 7, 3, 4), add(6, 6)),
        "A bad roll",
    ),
    "only a wipe": (
        rules_of(1, lose(lambda f: f == (4,), 4, effect="wipe"), add(6)),
        "Roll a 4,",
    ),
    "seldom": (
        rules_of(2, lose(lambda f: f == (1, 1), 1, 1), add(6, 6, points=lambda f: 1)),
        "A bad roll",
    ),
    "large points": (rules_of(1, ONE, add(6, points=lambda f: 2 + 198 * (f[0] == 5))), "Roll a 1,"),
}


@pytest.mark.parametrize("name", quick_and_slow(UNUSUAL, quick=["two faces", "a sum"]))
def test_an_unusual_rule_set_works_on_every_screen(name, monkeypatch):
    rules, hint = UNUSUAL[name]
    assert checks.fault_in(rules) == ""
    monkeypatch.setitem(RULES, "mine", rules)
    assert "For example" in rule_set(rules, is_open=True).text

    tab = Device().open().start(["Ann", "Truffle"], ["human", "optimal"], goal=20, rules="mine")
    tab.play("6" * rules.dice)
    assert hint in tab.text("#hint")
    tab.board.set_coach(True)
    tab.faces = [6] * 500
    for _move in range(80):
        tab.press("hold" if tab.state.can_hold else "roll")
        tab.device.wait(2000)
        tab.board.show_log()
        assert tab.text("#log")
        tab.session.show(None)
    tab.go(f"#review/{tab.table.game.id}")
    tab.device.wait(0)
    assert "won" in tab.text("#review-title")
    tab.go("#leaderboard")
    assert "Mine to 20" in tab.text("#past")
    for experiment in ("stop", "match&games=50", "map&mine=1&theirs=2&total=3"):
        lab = tab.go(f"#lab?experiment={experiment}&rules=mine&goal=20")
        tab.device.wait(0)
        tab.redraw()
        assert (lab.bad_link, lab.current.ending) in [(None, "done"), (None, "drags-on")]


def test_the_example_on_the_rules_screen_adds_up_by_the_rules():
    rules = rules_of(1, lose(lambda f: f == (5,), 5), add(6, points=lambda f: 10 * f[0]))
    assert "40 + 60 + 30 = 130" in rule_set(rules, is_open=True).text


@pytest.mark.parametrize(
    ("rules", "fault"),
    [
        (rules_of(3, ONE, add(2)), "one die or two"),
        (rules_of(1, ONE), "no clause for the roll (2,)"),
        (rules_of(1, add(2)), "no roll that loses"),
        (rules_of(1, lose(lambda f: True, 1)), "no roll that adds"),
        (rules_of(1, ONE, add(2, points=lambda f: f[0] - 2)), "adds 0 for the roll (2,)"),
        (rules_of(1, ONE, add(2, points=lambda f: f[0] / 2)), "adds 1.0"),
        (rules_of(1, ONE, add(1)), "the example (1,)"),
        (rules_of(1, ONE._replace(effect="skip"), add(2)), "the effect 'skip'"),
        (rules_of(1, ONE, add(2, why="{total}!")), "a blank other than {points}"),
        (rules_of(1, ONE, add(2), key="My Pig"), "small letters"),
        (rules_of(1, ONE, add(2), key="sixes"), "the same key"),
    ],
)
def test_a_rule_set_that_cannot_work_stops_the_build(rules, fault, monkeypatch):
    monkeypatch.setattr(checks, "RULE_SETS", [rules])
    with pytest.raises(BuildError) as caught:
        checks.check_game()
    assert fault in str(caught.value)


@pytest.mark.parametrize("key", ["classic", "two-dice", "big-pig", "sixes"])
def test_a_shipped_rule_set_cannot_change_or_go(key, monkeypatch):
    checks.check_game()
    rules = RULES[key]
    *others, adding = rules.clauses
    one_more = adding._replace(points=lambda faces: sum(faces) + (faces == adding.example))
    monkeypatch.setattr(checks, "RULE_SETS", [])
    monkeypatch.setitem(RULES, key, rules_of(rules.dice, *others, one_more, key=key))
    with pytest.raises(BuildError, match=f"{key}.*saved games.*add yours as a new one"):
        checks.check_game()
    monkeypatch.delitem(RULES, key)
    with pytest.raises(BuildError, match=key):
        checks.check_game()


@pytest.mark.parametrize(
    ("key", "holds_at", "fault"),
    [
        ("Rocket", 25, "small letters"),
        ("fox", 25, "a key of its own"),
        ("rocket", 0, "from 1 to 200"),
        ("rocket", "25", "from 1 to 200"),
    ],
)
def test_an_opponent_that_cannot_work_stops_the_build(key, holds_at, fault, monkeypatch):
    monkeypatch.setitem(COMPUTERS, key, COMPUTERS["optimal"]._replace(holds_at=holds_at))
    with pytest.raises(BuildError, match=fault):
        checks.check_game()


@pytest.mark.parametrize(
    ("name", "value"),
    [("NAME", " "), ("GOAL", 5), ("GOAL", "50"), ("RULE_SET", "Sixes"), ("FOR_TEACHERS", "no")],
)
def test_a_setting_that_cannot_work_stops_the_build(name, value, monkeypatch):
    monkeypatch.setattr(settings, name, value)
    with pytest.raises(BuildError, match=f"pig/settings.py, {name} must"):
        checks.check_game()
