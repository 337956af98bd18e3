import re
from functools import cache, partial
from random import Random

import pytest

from pig.app.advice import best_move
from pig.common.jobs import finish
from pig.game.rules import RULES
from pig.screens.rules.view import rule_set
from pig.strategy.given import to_strategy
from pig.strategy.marking import Marker
from pig.strategy.plans import plans_for
from pig.strategy.strategies import OPTIMAL
from pig.strategy.tips import holds_by_tips, tip_for
from tests.support.device import Device
from tests.support.games import position, solved
from tests.support.sizes import small_and_full


@pytest.mark.parametrize(
    ("goal", "shares"), [(100, (0.46008, 0.48691, 0.49224)), (50, (0.43155, 0.49731, 0.49731))]
)
def test_what_each_tip_wins_against_perfect_play(goal, shares):
    rules = (
        "hold-at-20",
        lambda mine, theirs, total: total >= 20 and tip_for(mine, theirs, goal) != 2,
        lambda mine, theirs, total: holds_by_tips(mine, theirs, total, goal),
    )
    for rule, share in zip(rules, shares, strict=True):
        assert share_against_perfect_play(rule, goal) == pytest.approx(share, abs=1e-5)


def share_against_perfect_play(rule, goal):
    marker = marker_to(goal)
    finish(marker.mark_named(strategy := to_strategy(rule)))
    return marker.known[strategy]


@cache
def marker_to(goal):
    odds = solved(goal, "classic")
    return Marker(odds, finish(plans_for(OPTIMAL, goal, odds)))


@pytest.mark.parametrize(
    "goal", [30, *(pytest.param(goal, marks=pytest.mark.slow) for goal in (50, 60, 75, 100))]
)
def test_the_tips_beat_or_nearly_match_every_fixed_number(goal):
    tips = share_against_perfect_play(partial(holds_by_tips, goal=goal), goal)
    fixed = [share_against_perfect_play(f"hold-at-{n}", goal) for n in (*range(15, 36), goal)]
    assert tips > max(fixed) - 0.0025


def random_choices(count, goal):
    random = Random(1)
    for _ in range(count):
        mine, theirs = random.randrange(goal - 2), random.randrange(goal)
        yield mine, theirs, random.randrange(2, min(45, goal - mine))


@pytest.mark.parametrize("positions", small_and_full(300, 5000))
@pytest.mark.parametrize(("goal", "rules"), [(100, "classic"), (50, "classic"), (60, "two-dice")])
def test_the_coach_gives_the_right_move_and_at_most_one_total(goal, rules, positions):
    odds = solved(goal, rules)
    for mine, theirs, total in random_choices(positions, goal):
        totals = range(1, goal - mine)
        holds = [t for t in totals if odds.hold(mine, theirs, t) > odds.roll(mine, theirs, t)]
        ahead = [t for t in holds if t > total]
        state = position((mine, theirs), total, goal, rules)
        if total in holds:
            assert best_move(state, odds) == "Hold now."
        elif ahead:
            assert best_move(state, odds) == f"Roll. Aim for a turn total of {ahead[0]}."
        else:
            assert best_move(state, odds) == "Roll. Keep going until you can win."


def test_rules_gives_the_tips_or_the_break_even_number():
    texts = {key: rule_set(rules, is_open=True).text for key, rules in RULES.items()}
    assert re.search("reaches 20.*has 70.*hold at 25.*win almost half", texts["classic"])
    assert "27Hold at this" in texts["big-pig"]
    assert "19Hold at this" in texts["two-dice"]


@pytest.mark.parametrize(("on_until", "coached"), [(0, False), (1, True)])
def test_a_game_is_coached_only_if_advice_was_shown_at_a_choice(on_until, coached):
    tab = Device().open().with_odds(10)
    tab.board.set_coach(True)
    tab.start()
    tab.play("1 1" + " 6" * on_until)
    tab.board.set_coach(False)
    tab.play("6 " * (2 - on_until) + "h")
    assert tab.table.game.coached == coached


def test_advice_for_a_computer_or_with_no_choice_is_no_coaching():
    tab = Device().open().with_odds(10, "big-pig")
    tab.board.set_coach(True)
    tab.start(rules="big-pig").play("11 h")
    assert (tab.state.over, tab.table.game.coached) == (True, False)
