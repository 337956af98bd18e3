import re
from functools import cache, partial
from random import Random

import pytest

import pig
from pig.app.reasons import best_move, why
from pig.game.rules import RULES
from pig.screens.practice.view import to_remember
from pig.screens.rules.view import rule_set
from pig.strategy.puzzles import Puzzle
from pig.strategy.steps import holds_by_steps, step_for
from tests.support.device import Device
from tests.support.games import position, solved
from tests.support.sizes import small_and_full


@pytest.mark.parametrize(
    ("goal", "shares"), [(100, (0.46008, 0.48691, 0.49224)), (50, (0.43155, 0.49731, 0.49731))]
)
def test_what_each_step_wins_against_perfect_play(goal, shares):
    rules = (
        "hold-at-20",
        lambda mine, theirs, total: total >= 20 and step_for(mine, theirs, goal) != 2,
        lambda mine, theirs, total: holds_by_steps(mine, theirs, total, goal),
    )
    for rule, share in zip(rules, shares, strict=True):
        assert share_against_perfect_play(rule, goal) == pytest.approx(share, abs=1e-5)


def share_against_perfect_play(rule, goal):
    return (pig.match_odds(rule, "optimal", goal) + 1 - pig.match_odds("optimal", rule, goal)) / 2


@pytest.mark.parametrize(
    "goal", [30, *(pytest.param(goal, marks=pytest.mark.slow) for goal in (50, 60, 75, 100))]
)
def test_the_steps_beat_or_nearly_match_every_fixed_number(goal):
    steps = share_against_perfect_play(partial(holds_by_steps, goal=goal), goal)
    fixed = [share_against_perfect_play(f"hold-at-{n}", goal) for n in (*range(15, 36), goal)]
    assert steps > max(fixed) - 0.0025


def random_choices(count, goal):
    random = Random(1)
    for _ in range(count):
        mine, theirs = random.randrange(goal - 2), random.randrange(goal)
        yield mine, theirs, random.randrange(2, min(45, goal - mine))


@pytest.mark.parametrize("positions", small_and_full(300, 5000))
@pytest.mark.parametrize(("goal", "rules"), [(100, "classic"), (50, "classic"), (60, "two-dice")])
def test_the_coach_gives_the_right_move_one_true_number_and_a_true_reason(goal, rules, positions):
    odds, reasons = solved(goal, rules), set()
    for mine, theirs, total in random_choices(positions, goal):
        totals = range(1, goal - mine)
        holds = [t for t in totals if odds.hold(mine, theirs, t) > odds.roll(mine, theirs, t)]
        ahead = [t for t in holds if t > total]
        state = position((mine, theirs), total, goal, rules)
        if total in holds:
            assert best_move(state, odds) == f"Hold. {holds[0]} is enough here."
        elif ahead:
            assert best_move(state, odds) == f"Roll. Keep going to {ahead[0]}."
        else:
            assert best_move(state, odds) == "Roll. Keep going for the win."
        reason = why(state, odds)
        reasons.add(reason)
        assert not re.search(r"\d", reason)
        assert mine < theirs or "behind" not in reason
        assert mine > theirs or "ahead" not in reason
    assert len(reasons) >= 4


def test_near_the_steps_the_coach_gives_no_reason():
    assert why(position((0, 0), 12), solved(100, "classic")) == ""


def chance_by_the_steps(mine, theirs, total, odds):
    """The steps for the rest of this turn, and perfect play after it."""

    @cache
    def at(total):
        if holds_by_steps(mine, theirs, total, odds.goal):
            return odds.hold(mine, theirs, total)
        return (1 - odds.win(theirs, mine) + sum(at(total + face) for face in range(2, 7))) / 6

    return at(total)


@pytest.mark.parametrize("positions", small_and_full(500, 20_000))
@pytest.mark.parametrize("goal", [50, 100])
def test_a_step_is_cited_only_where_following_it_costs_under_a_point(goal, positions):
    odds, cited = solved(goal, "classic"), 0
    for spot in random_choices(positions, goal):
        if to_remember(Puzzle(*spot, goal), odds).startswith("Step"):
            cited += 1
            assert odds.win(*spot) - chance_by_the_steps(*spot, odds) < 0.01
    assert cited > positions / 2


def test_step_three_is_not_cited_just_short_of_the_end_race():
    assert "Step" not in to_remember(Puzzle(67, 69, 23), solved(100, "classic"))


def test_rules_gives_the_steps_or_the_break_even_number():
    texts = {key: rule_set(rules, is_open=True).text for key, rules in RULES.items()}
    assert re.search("Hold at 20.*banked 70.*hold at 25.*win 49 games", texts["classic"])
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
