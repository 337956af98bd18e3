import re
from random import Random

import pytest

import pig
from pig.app.reasons import to_remember, why
from pig.game.rules import RULES
from pig.screens.rules.view import rule_set
from pig.strategy.reasons import reason_at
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
        first, second = pig.match_odds(rule, "optimal", goal), pig.match_odds("optimal", rule, goal)
        assert (first + 1 - second) / 2 == pytest.approx(share, abs=1e-5)


@pytest.mark.parametrize("positions", small_and_full(300, 5000))
@pytest.mark.parametrize(("goal", "rules"), [(100, "classic"), (50, "classic"), (60, "two-dice")])
def test_a_reason_gives_the_real_number_and_a_cause_that_is_true(goal, rules, positions):
    odds, random, causes = solved(goal, rules), Random(1), set()
    for _ in range(positions):
        mine, theirs = random.randrange(goal - 2), random.randrange(goal)
        total = random.randrange(2, goal - mine)
        holds = [
            t
            for t in range(1, goal - mine)
            if odds.hold(mine, theirs, t) > odds.roll(mine, theirs, t)
        ]
        state = position((mine, theirs), total, goal, rules)
        said, reason = why(state, odds), reason_at(state, odds)
        causes.add(reason.cause)
        if holds:
            assert int(re.search(r"[Hh]old(?:ing)? at (\d+)", said)[1]) == holds[0]
            assert ("but now" in said) == (total > holds[0] and total not in holds)
        else:
            assert "best to roll for the win" in said
        if "you are behind" in said:
            assert (mine < theirs, holds[0] > reason.usual) == (True, True)
        if "you are ahead" in said:
            assert (mine > theirs, holds[0] < reason.usual) == (True, True)
        if rules == "classic":
            steps_hold = max(mine, theirs) < goal - 30 and total >= (25 if mine < theirs else 20)
            step = to_remember(state, odds, total in holds)
            assert ("fine point" in step) == (steps_hold != (total in holds))
            if step.startswith("Step"):  # with no word that it is only the simple way
                assert re.findall(r"hold at (\d+)", step) == list(map(str, holds[:1]))
    assert len(causes) >= 4


def test_the_same_scores_give_the_same_number_on_either_side_of_it():
    said = {why(position((45, 52), total), solved(100, "classic")) for total in (21, 28)}
    assert len(said) == 1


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
