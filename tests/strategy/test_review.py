import pytest
from hypothesis import given

from pig.game.setup import check_setup
from pig.jobs import finish
from pig.screens.review import findings as view
from pig.screens.review.state import Analysis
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
    shown = view.figures(record.state, found)
    facts = [fact.children[1].text for fact in view.balance(record.state, shown)]
    start, luck, decisions, result = (int(text.rstrip("%").replace("−", "-")) for text in facts)
    assert start + luck + decisions == result
    assert shown.luck == pytest.approx([account.luck * 100 for account in found.accounts], abs=2.5)


def test_a_mistake_in_plain_words():
    (decision,) = reviewed(scripted("6 h")).accounts[0].decisions
    assert plain(view.mistake(decision)) == (
        "Ann held at 6. Rolling was better: 55% against 51%. The score was 0 to 0."
    )


def test_near_ties_are_not_scolded_and_forced_moves_are_not_decisions():
    account = reviewed(scripted("5 5 5 5 h")).accounts[0]
    assert (account.right, len(account.decisions)) == (4, 4)
    assert account.given_away > 0


def test_no_mistakes_never_stands_beside_chance_given_away():
    for seed in range(30):
        record = random_game(seed, check_setup(["Ann", "Bo"], goal=24))
        cards = view.findings(Analysis(states_of(record), reviewed(record)), "a1")["#accounts"]
        for card in cards["children"]:
            given_away = card.children[1].children[1].children[1].text
            assert ("No mistakes" in card.text) == (given_away == "0")


def test_luck_in_points_is_fair_and_doubts_follow_the_experts_rule():
    record = scripted("2 h 6 6 6 6 6 1", ["Ann", "Bo", "Cy"])
    rough = finish(rough_review(states_of(record), solved(100, "classic")))
    average_gains = [(20 - total) / 6 for total in (0, 6, 12, 18, 24, 30)]
    assert rough.luck == pytest.approx([2 - 20 / 6, 30 - 30 - sum(average_gains), 0])
    assert [[(d.held, d.state.turn_total) for d in each] for each in rough.doubts] == [
        [(True, 2)],
        [(False, 30)],
        [],
    ]
    assert rough.key_move == 8


@pytest.mark.parametrize(
    ("script", "verdict"),
    [
        ("6 6 6 6 h", "The dice settled it: Ann had the better luck."),
        ("2 h 2 h 1 2 h 1 2 h 6 6 6 4 h", "Decisions settled it"),
    ],
)
def test_verdict(script, verdict):
    record = scripted(script, goal=24)
    said = view.verdict(Analysis(states_of(record), reviewed(record)))
    assert plain(said).startswith(verdict)


def test_faces_are_counted_for_whoever_threw_them():
    record = scripted("63 44 h 15", rules="two-dice", start="roll-off")
    assert face_counts(states_of(record)) == [[0, 0, 0, 2, 0, 1], [1, 0, 1, 0, 1, 0]]


def test_a_review_yields_at_every_move():
    steps = list(review(states_of(scripted("4 5 h 3 1")), solved(100, "classic")))
    assert len(steps) == 5
    assert steps == sorted(steps)
