import re
from random import Random

import pytest
from hypothesis import given

import pig
from pig.common.jobs import finish
from pig.game.setup import check_setup
from pig.screens.review import findings as view
from pig.screens.review.state import Analysis
from pig.screens.review.summary import advice, verdict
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


def test_games_won_by_choices_at_three_seats_are_headed_so():
    games = [played(seed, (20, 1, 1)) for seed in range(60)]
    by_choices = 0
    for game in games:
        first, second = game.final.result.order[:2]
        luck, worth = game.rough.luck, game.rough.worth
        assert [a + b for a, b in zip(luck, worth, strict=True)] == pytest.approx(game.final.scores)
        if first == 0 and worth[first] - worth[second] > luck[first] - luck[second]:
            by_choices += 1
            assert plain(verdict(game)).startswith("Choices settled it: Amy chose better")
    assert by_choices > 35
    equals = [verdict(played(seed, (20, 20, 20))) for seed in range(60)]
    assert sum("Choices settled" in said for said in equals) <= 3


@pytest.mark.parametrize(
    ("point", "goal", "rules", "said"),
    [
        (16, 250, "classic", r"You held too early \d+ times. Try holding at 20."),
        (10, 100, "classic", r"You held too early \d+ times. Try holding at 20."),
        (10, 100, "big-pig", r"You held too early \d+ times. Try holding at 27."),
        (45, 250, "classic", r"You rolled on too long .*olding at 2[05]."),
        (6, 20, "classic", r"You held too early .* In a game this short, roll for the win."),
    ],
)
def test_the_advice_is_about_a_habit(point, goal, rules, said):
    assert re.fullmatch(said, advice(played(3, (point, 20), goal, rules), 0))


def test_without_exact_odds_the_key_move_is_named_for_what_it_is():
    record = scripted("1 6 6 6 1 2 h 2 h 6 6 h 1 1 5 2 1 1 6 6 6 h", ["Ann", "Bo", "Cy"], goal=20)
    states = states_of(record)
    shown = view.findings(Analysis(states, finish(rough_review(states, solved(20, "classic")))))
    assert shown["#key-move-title"]["text"] == "The bust nearest to the goal"
    assert shown["#key-move"]["data-step"] == 17


def test_luck_in_points_is_fair_and_doubts_follow_truffle():
    record = scripted("2 h 6 6 6 6 6 1", ["Ann", "Bo", "Cy"])
    rough = finish(rough_review(states_of(record), solved(100, "classic")))
    average_gains = [(20 - total) / 6 for total in (0, 6, 12, 18, 24, 30)]
    assert rough.luck == pytest.approx([2 - 20 / 6, 30 - 30 - sum(average_gains), 0])
    assert [
        [(d.held, d.state.turn_total) for d in each if worth_telling(d)] for each in rough.doubts
    ] == [
        [(True, 2)],
        [(False, 30)],
        [],
    ]


@pytest.mark.parametrize(
    ("script", "start"),
    [
        ("6 6 6 6 h", "The dice settled it: Ann had better luck than Bo."),
        ("2 h 2 h 1 2 h 1 2 h 6 6 6 4 h", "Choices settled it"),
    ],
)
def test_verdict(script, start):
    record = scripted(script, goal=24)
    said = verdict(Analysis(states_of(record), reviewed(record)))
    assert plain(said).startswith(start)


def test_faces_are_counted_for_whoever_threw_them():
    record = scripted("63 44 h 15", rules="two-dice", start="roll-off")
    assert face_counts(states_of(record)) == [[0, 0, 0, 2, 0, 1], [1, 0, 1, 0, 1, 0]]


def test_a_review_yields_at_every_move():
    steps = list(review(states_of(scripted("4 5 h 3 1")), solved(100, "classic")))
    assert len(steps) == 5
    assert steps == sorted(steps)
