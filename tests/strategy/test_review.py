import re
from random import Random

import pytest
from hypothesis import given

import pig
from pig.common.jobs import finish
from pig.game.setup import check_setup
from pig.screens.review import findings as view
from pig.screens.review.state import Analysis
from pig.screens.review.summary import advice, summary, verdict
from pig.strategy.habits import worth_telling
from pig.strategy.odds import is_exact
from pig.strategy.review import face_counts, review
from pig.strategy.rough_review import rough_review
from tests.support.device import plain
from tests.support.games import random_game, records, scripted, solved, states_of


def reviewed(record):
    setup = record.state.setup
    return finish(review(states_of(record), solved(setup.goal, setup.rules.key)))


@given(records(most_seats=2, finished=True))
def test_starting_chance_plus_luck_plus_decisions_is_the_result(record):
    found = reviewed(record)
    for seat in (0, 1):
        assert sum(found.balance(seat)) == pytest.approx(
            int(record.state.winner == seat), abs=1e-12
        )
    said = verdict(Analysis(states_of(record), found))
    if "better luck" in said:
        winner, loser = record.state.result.order
        assert found.accounts[winner].luck > found.accounts[loser].luck
    story = view.findings(Analysis(states_of(record), found))["#key-move"]
    move = states_of(record)[story["data-step"]].last
    assert not (move.kind in ("bust", "wipe") and move.seats == (record.state.winner,))


def test_a_mistake_in_plain_words():
    (decision,) = reviewed(scripted("6 h")).accounts[0].decisions
    assert plain(view.mistake(decision)) == (
        "Ann held at 6. Rolling was better: 55% against 51%. The scores were Ann 0, Bo 0."
    )


def test_near_ties_are_not_scolded_and_forced_moves_are_not_decisions():
    account = reviewed(scripted("5 5 5 5 h")).accounts[0]
    assert (account.right, len(account.decisions)) == (4, 4)
    assert account.given_away > 0


def test_no_mistakes_is_said_only_after_choices_that_cost_nothing():
    for seed in range(30):
        record = random_game(seed, check_setup(["Ann", "Bo"], goal=24))
        found = reviewed(record)
        for seat, account in enumerate(found.accounts):
            said = advice(Analysis(states_of(record), found), seat)
            assert ("No mistakes" in said) == bool(account.decisions and not account.given_away)
            assert bool(said) == bool(account.decisions)


def played(seed, hold_points, goal=100, rules="classic"):
    """The analysis of a game between people who each hold at a fixed number."""
    random = Random(seed)
    states = [pig.new_game(["Amy", "Bo", "Cy"][: len(hold_points)], goal, rules)]
    while not (state := states[-1]).over:
        holds = not state.can_roll or state.turn_total >= hold_points[state.mover]
        states.append(
            state.hold() if holds else state.roll(*random.choices(range(1, 7), k=state.dice))
        )
    judge = review if is_exact(state.setup) else rough_review
    return Analysis(states, finish(judge(states, solved(min(goal, 100), rules))))


@pytest.mark.parametrize(("points", "goal"), [((20, 1, 1), 100), ((20, 8), 250)])
def test_without_exact_odds_nothing_is_put_down_to_luck_or_choices(points, goal):
    game = played(1, points, goal)
    assert verdict(game) == "How the race went"
    for card in view.findings(game)["#accounts"]["children"]:
        assert re.search(r"Biggest turn\d+Worst bust\d+", card.text)
        assert not re.search("luck|choices", card.text, re.I)


def advice_row(game):
    return summary(game, None)["#advice-for"]["children"][0]


@pytest.mark.parametrize(
    ("point", "goal", "said", "missed"),
    [
        (16, 250, "You held too early", "Hold at 20."),
        (10, 100, "You held too early", "Hold at 20."),
        (45, 250, "You rolled on too long", "Hold at 20."),
        (6, 20, "You held too early", "Short game? Roll for the win."),
        (20, 50, "You held too early", "Anyone on 20? Roll for the win."),
    ],
)
def test_a_habit_comes_with_all_three_steps_and_one_is_marked(point, goal, said, missed):
    row = advice_row(played(3, (point, 20), goal))
    steps = row.children[-1].children
    assert said in row.text
    assert len(steps) == 3
    assert [s.text.partition(": ")[2] for s in steps if "Missed" in s.text] == [missed]


def test_other_rule_sets_get_their_costliest_choice_and_no_number_to_hold_at():
    row = advice_row(played(3, (10, 20), 100, "big-pig"))
    assert re.fullmatch(r"Amy With a score of \d+, you held at \d+. Rolling was better.", row.text)


def test_without_exact_odds_the_key_move_is_named_for_what_it_is():
    record = scripted("1 6 6 6 1 2 h 2 h 6 6 h 1 1 5 2 1 1 6 6 6 h", ["Ann", "Bo", "Cy"], goal=20)
    states = states_of(record)
    shown = view.findings(Analysis(states, finish(rough_review(states, solved(20, "classic")))))
    assert shown["#key-move-title"]["text"] == "The bust nearest to the goal"
    assert shown["#key-move"]["data-step"] == 17


def test_worst_busts_are_kept_and_doubts_follow_truffle():
    record = scripted("2 h 6 6 6 6 6 1", ["Ann", "Bo", "Cy"])
    rough = finish(rough_review(states_of(record), solved(100, "classic")))
    assert rough.worst_busts == [0, 30, 0]
    assert [
        [(d.held, d.state.turn_total) for d in each if worth_telling(d)] for each in rough.doubts
    ] == [
        [(True, 2)],
        [(False, 30)],
        [],
    ]


BY_CHOICES = "2 h 2 h 1 2 h 1 2 h 6 6 6 4 h"


@pytest.mark.parametrize(
    ("script", "rival", "said"),
    [
        ("6 6 6 6 h", "human", "The dice settled it."),
        (BY_CHOICES, "human", "Choices settled it."),
        (BY_CHOICES, "hold-at-8", "Choices settled it: Ann chose better than Bo."),
        ("5 5 h 1 5 6 3 h", "hold-at-8", "The dice settled it."),
    ],
)
def test_choices_are_compared_only_with_a_computer_that_had_some(script, rival, said):
    record = scripted(script, goal=24, types=["human", rival])
    assert plain(verdict(Analysis(states_of(record), reviewed(record)))) == said


def test_faces_are_counted_for_whoever_threw_them():
    record = scripted("63 44 h 15", rules="two-dice", start="roll-off")
    assert face_counts(states_of(record)) == [[0, 0, 0, 2, 0, 1], [1, 0, 1, 0, 1, 0]]


def test_a_review_yields_at_every_move():
    steps = list(review(states_of(scripted("4 5 h 3 1")), solved(100, "classic")))
    assert len(steps) == 5
    assert steps == sorted(steps)
