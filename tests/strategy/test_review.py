import re
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given

import pig
from pig.common.jobs import finish
from pig.screens.review import findings as view
from pig.screens.review.state import Analysis
from pig.screens.review.summary import summary, told, verdict
from pig.strategy.odds import is_exact
from pig.strategy.review import face_counts, position, review, worst_busts
from tests.support.device import plain
from tests.support.games import records, scripted, solved, states_of
from tests.support.sizes import small_and_full


def reviewed(record):
    setup = record.state.setup
    return finish(review(states_of(record), solved(setup.goal, setup.rules.key)))


@given(records(most_seats=2, finished=True))
def test_a_level_start_plus_the_three_causes_is_the_result(record):
    found = reviewed(record)
    for seat, level in enumerate((found.level_start, 1 - found.level_start)):
        result = int(record.state.winner == seat)
        assert level + sum(found.causes(seat)) == pytest.approx(result, abs=1e-12)
    story = view.findings(Analysis(states_of(record), found))["#key-move"]
    move = states_of(record)[story["data-step"]].last
    assert not (move.kind in ("bust", "wipe") and move.seats == (record.state.winner,))


def test_a_mistake_in_plain_words():
    (decision,) = reviewed(scripted("6 h")).accounts[0].decisions
    assert plain(told(decision)) == (
        "You held with a turn total of 6. Rolling was better: 55% against 51%. "
        "The scores were Ann 0, Bo 0."
    )


def test_near_ties_are_not_scolded_and_forced_moves_are_not_decisions():
    account = reviewed(scripted("5 5 5 5 h")).accounts[0]
    assert (account.mistakes, len(account.decisions)) == ([], 4)
    assert account.given_away > 0


def played(seed, hold_points, goal=100, rules="classic", head_starts=()):
    """The analysis of a game between people who each hold at a fixed number."""
    random = Random(seed)
    states = [
        pig.new_game(["Amy", "Bo", "Cy"][: len(hold_points)], goal, rules, head_starts=head_starts)
    ]
    while not (state := states[-1]).over:
        holds = not state.can_roll or state.turn_total >= hold_points[state.mover]
        states.append(
            state.hold() if holds else state.roll(*random.choices(range(1, 7), k=state.dice))
        )
    found = finish(review(states, solved(goal, rules))) if is_exact(state.setup) else None
    return Analysis(states, found)


def inside(node, attribute):
    found = [node] if attribute in node.attributes else []
    parts = (child for child in node.children if not isinstance(child, str))
    return found + [each for child in parts for each in inside(child, attribute)]


def times_in(words, text):
    found = re.search(rf"{words} (once|\d+)", text)
    return int(found[1].replace("once", "1")) if found else 0


@pytest.mark.parametrize("seeds", small_and_full(10, 100))
@pytest.mark.parametrize(
    ("points", "goal", "rules"),
    [((8, 35), 100, "classic"), ((20, 21), 100, "classic"), ((12, 45), 50, "big-pig")],
)
def test_every_count_on_the_review_equals_the_list_below_it(points, goal, rules, seeds):
    odds = solved(goal, rules)
    for seed in range(seeds):
        game = played(seed, points, goal, rules)
        for seat, row in enumerate(summary(game, "a1")["#advice-for"]["children"]):
            costs = []
            for before, after in pairwise(game.states):
                if before.has_choice and before.mover == seat:
                    chosen = odds.hold if after.last.kind == "hold" else odds.roll
                    costs.append(odds.win(*position(before)) - chosen(*position(before)))
            listed = [item.text for item in inside(row, "data-mistake")]
            line = row.children[1].text
            assert len(listed) == sum(cost >= 0.005 for cost in costs)
            assert len(listed) == int(row.attributes["data-mistakes"])
            assert times_in("too early", line) == sum("You held" in text for text in listed)
            assert times_in("too long", line) == sum("You rolled" in text for text in listed)
            assert ("Retry" in row.text) == bool(listed)
            assert ("No mistakes" in line) == bool(costs and not listed)


@pytest.mark.parametrize(("points", "goal"), [((20, 1, 1), 100), ((20, 8), 250)])
def test_without_exact_odds_nothing_is_called_a_mistake(points, goal):
    game = played(1, points, goal)
    shown = summary(game, "a1") | view.findings(game)
    assert re.search(r"Biggest turnWorst bust", shown["#turns"]["children"][0].text)
    assert not re.search("mistake|luck|choices|%", str(shown), re.I)


def test_the_worst_bust_is_the_most_lost_to_one_roll():
    assert worst_busts(states_of(scripted("2 h 6 6 6 6 6 1 3 1", list("ABC")))) == [0, 30, 3]


@pytest.mark.parametrize(
    ("script", "head_starts", "cause"),
    [
        ("6 6 6 6 h", (0, 0), "dice"),
        ("2 h 2 h 1 2 h 1 2 h 6 6 6 4 h", (0, 0), "choices"),
        ("6 6 6 6 h", (0, 12), "dice"),
    ],
)
def test_the_verdict_names_the_largest_cause(script, head_starts, cause):
    record = scripted(script, goal=24, head_starts=head_starts)
    assert verdict(reviewed(record), winner=0) == f"The {cause} mattered most"


def test_a_big_head_start_is_the_largest_cause_of_most_of_its_wins():
    games = [played(seed, (20, 20), head_starts=(0, 50)) for seed in range(40)]
    said = [verdict(game.review, 1) for game in games if game.final.winner == 1]
    assert said.count("The head start mattered most") > 0.85 * len(said)


def test_faces_are_counted_for_whoever_threw_them():
    record = scripted("63 44 h 15", rules="two-dice", start="roll-off")
    assert face_counts(states_of(record)) == [[0, 0, 0, 2, 0, 1], [1, 0, 1, 0, 1, 0]]


def test_a_review_yields_at_every_move():
    steps = list(review(states_of(scripted("4 5 h 3 1")), solved(100, "classic")))
    assert len(steps) == 5
    assert steps == sorted(steps)
