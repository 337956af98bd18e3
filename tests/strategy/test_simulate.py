from math import sqrt

import pytest

from pig.common.jobs import finish
from pig.game.rules import RULES
from pig.strategy.match import match_plans
from pig.strategy.plans import hold_at, plan_pair, turn_for
from pig.strategy.simulate import MatchTrial, TurnTrial, drags_on, interval
from pig.strategy.strategies import parse_strategy

CLASSIC = RULES["classic"]


def plans_of(a, b, goal, rules):
    return finish(plan_pair(parse_strategy(a), parse_strategy(b), goal, rules))


def agrees(count, trials, chance):
    return abs(count / trials - chance) < 4 * sqrt(chance * (1 - chance) / trials)


@pytest.mark.parametrize("rules", RULES.values())
def test_turns_settle_on_the_theory_and_no_bust_is_ever_due(rules):
    trial, turn = TurnTrial(rules, 20, seed=3), turn_for(hold_at(20), rules.chances)
    finish(trial.play(100_000))
    for score, chance in [(0, turn.bust + turn.wipe), *zip(turn.totals, turn.chances, strict=True)]:
        assert agrees(trial.scores[score], trial.turns, chance)
    for rolls, busts in zip(trial.rolls_after, trial.busts_after, strict=True):
        assert agrees(busts, rolls, rules.chances.bust + rules.chances.wipe)


def test_a_seed_gives_the_same_turns_however_they_are_batched():
    whole, pieces = TurnTrial(CLASSIC, 20, seed=1), TurnTrial(CLASSIC, 20, seed=1)
    finish(whole.play(100))
    for turns in (1, 10, 89):
        finish(pieces.play(turns))
    assert (whole.scores, whole.rolls_after) == (pieces.scores, pieces.rolls_after)
    assert (whole.scores[0], whole.last_turn) == (65, [6, 6, 2, 6])  # shared links rely on this


@pytest.mark.parametrize("rules", RULES.values())
@pytest.mark.parametrize(
    ("games", "goal"), [(4000, 25), pytest.param(60_000, 60, marks=pytest.mark.slow)]
)
def test_games_agree_with_the_exact_odds(games, goal, rules):
    plans = plans_of("hold-at-12", "optimal", goal, rules)
    trial = MatchTrial(*plans, rules, seed=5)
    finish(trial.play(games))
    exact = finish(match_plans(*plans, rules.chances))
    assert trial.games == [games // 2] * 2
    assert all(map(agrees, trial.wins, trial.games, exact))
    assert len(trial.trace) < 200


def test_the_interval_covers_the_truth_about_95_times_in_100():
    plans = plans_of("hold-at-8", "hold-at-20", 30, CLASSIC)
    truth = sum(finish(match_plans(*plans, CLASSIC.chances))) / 2
    covered = 0
    for seed in range(400):
        trial = MatchTrial(*plans, CLASSIC, seed)
        finish(trial.play(200))
        low, high = interval(sum(trial.wins), 200)
        covered += low <= truth <= high
    assert 368 <= covered <= 394


@pytest.mark.parametrize(
    ("a", "b", "goal", "rules", "endless"),
    [
        ("hold-at-200", "hold-at-150", 200, "classic", True),
        ("hold-at-100", "hold-at-100", 200, "two-dice", True),
        ("hold-at-200", "hold-at-20", 200, "classic", False),
        ("hold-at-100", "hold-at-100", 100, "classic", False),
        ("hold-at-1", "hold-at-1", 200, "two-dice", False),
    ],
)
def test_pairings_that_would_never_finish(a, b, goal, rules, endless):
    assert drags_on(*plans_of(a, b, goal, RULES[rules]), RULES[rules]) == endless
