import csv
import io
from random import Random
from urllib.parse import quote

import pytest

import pig
from tests.support.plain_solver import WRITTEN_OUT, value_iteration
from tests.support.rules import address_of, link_to


def racer(mine, theirs, turn_total):
    return theirs < 80 and turn_total >= (17 if mine > theirs else 24)


def at_random(seed, share):
    return lambda *position: Random(hash((seed, *position))).random() < share


def test_the_reference_strategy():
    starting, following = pig.match_odds(racer, "optimal"), 1 - pig.match_odds("optimal", racer)
    assert (starting, (starting + following) / 2) == pytest.approx(
        (0.493617983, 0.463276634), abs=1e-9
    )


@pytest.mark.parametrize("rules", WRITTEN_OUT)
def test_random_policies_with_islands_agree_with_the_plain_solver(rules):
    known = [{}, {}]
    holds = [
        lambda *at, n=n: (
            known[n][at]
            if at in known[n]
            else known[n].setdefault(at, at_random(n, 0.2 + n / 3)(*at))
        )
        for n in (0, 1)
    ]
    (first, _), _ = value_iteration(20, rules, holds)
    assert pig.match_odds(*holds, 20, rules) == pytest.approx(first[0][0][0], abs=1e-9)


def test_it_is_asked_only_where_there_is_a_choice_and_only_a_sample_twice():
    asked = []
    pig.match_odds(lambda *at: asked.append(at) or False, "hold-at-5", goal=40)
    assert len(set(asked)) < len(asked) < 1.1 * len(set(asked))
    assert all(0 < total < 40 - mine for mine, _, total in asked)


def test_a_function_that_changes_its_answer_is_refused():
    random = Random(1)

    def fickle(mine, theirs, turn_total):
        return turn_total >= random.randint(18, 22)

    with pytest.raises(ValueError, match="changed its answer"):
        pig.match_odds("hold-at-20", fickle, goal=40)
    table = pig.tournament({"fickle": fickle, "a": "hold-at-8", "b": racer}, goal=40)
    assert "changed its answer" in table[-1]["error"]


@pytest.mark.parametrize(
    ("strategy", "message"),
    [
        (
            lambda mine, theirs, total: 1 / (theirs - 3) > 0,
            "mine=0, theirs=3, turn_total=2: ZeroDivision",
        ),
        (lambda mine, theirs, total: None, "None at mine=0, theirs=0, turn_total=2"),
        (lambda total: True, "TypeError"),
    ],
)
def test_a_failure_names_the_position(strategy, message):
    with pytest.raises(ValueError, match=message):
        pig.match_odds("hold-at-20", strategy, goal=20)


def test_a_seed_repeats_a_simulation_which_agrees_with_the_exact_chance():
    result = pig.simulate(racer, "hold-at-8", games=4000, seed=3, goal=40)
    exact = (
        pig.match_odds(racer, "hold-at-8", 40) + 1 - pig.match_odds("hold-at-8", racer, 40)
    ) / 2
    assert result == pig.simulate(racer, "hold-at-8", 4000, 3, 40)
    assert result.interval[0] < result.wins / result.games < result.interval[1]
    assert result.wins / result.games == pytest.approx(exact, abs=4 * (0.25 / 4000) ** 0.5)


@pytest.mark.parametrize(
    "slow", [lambda *_: False, lambda mine, theirs, total: mine == theirs or mine > 60]
)
def test_a_slow_pair_gets_its_figure_but_no_simulation(slow):
    with pytest.raises(ValueError, match="never finish"):
        pig.simulate(slow, slow, goal=200, rules="sixes")
    table = pig.tournament({"a": slow, "b": slow}, goal=70, rules="sixes")
    assert [(row["rank"], row["score"]) for row in table] == [(1, pytest.approx(0.5, abs=1e-8))] * 2


def test_a_tournament_ranks_reports_failures_and_gives_rows():
    entries = {"timid": "hold-at-2", "broken": lambda *_: 1 / 0, "best": "optimal", "typo": "hold"}
    table = pig.tournament(entries | {"racer": racer}, goal=30)
    assert [(row["rank"], row["name"]) for row in table.rows] == [
        (1, "best"), (2, "racer"), (3, "timid"), (None, "broken"), (None, "typo"),
    ]  # fmt: skip
    assert table[0]["score"] == pytest.approx((table[0]["vs timid"] + table[0]["vs racer"]) / 2)
    assert "broken  failed: The strategy failed at mine=0" in str(table)
    csv.DictWriter(sheet := io.StringIO(), table[0]).writerows(table)
    assert len(sheet.getvalue().splitlines()) == 5


def test_a_function_that_answers_in_words_is_an_error_and_not_a_low_mark():
    with pytest.raises(ValueError, match="such as 'roll'"):
        pig.match_odds(lambda mine, theirs, total: "hold" if total >= 20 else "roll", "optimal", 30)
    plain = pig.match_odds("hold-at-8", "optimal", 30)
    assert pig.match_odds(lambda *at: "hold" * (at[2] >= 8), "optimal", 30) == plain
    assert pig.match_odds(lambda *at: at[2] >= 8 and "hold", "optimal", 30) == plain


@pytest.mark.parametrize(
    "hold",
    [
        lambda turn_total, mine, theirs: racer(mine, theirs, turn_total),
        lambda theirs, turn_total, mine, /, spare=0: racer(mine, theirs, turn_total),
        lambda *, turn_total, theirs, mine: racer(mine, theirs, turn_total),
        link_to(
            "def f(turn_total, theirs, mine):\n return turn_total >= (17 if mine > theirs else 24)"
        ),
    ],
)
def test_our_three_names_go_by_name(hold):
    assert pig.match_odds(hold, "hold-at-8", 40) == pig.match_odds(racer, "hold-at-8", 40)


def test_a_link_is_a_strategy_and_a_bad_one_is_that_entrys_error():
    rule = "def hold(mine, theirs, turn_total):\n    return turn_total >= 15"
    entries = {
        "new": link_to(rule),
        "old": "pig.html" + address_of(rule),
        "plain": f"pig.html#lab?experiment=match&a=rule&rule={quote(rule)}",
        "number": link_to("def f(a, b, c):\n    return c + 5"),
        "named": "hold-at-15",
        "cut": link_to(rule)[:-9],
        "bare": "#lab?experiment=match&a=rule",
        "unsafe": link_to("import os"),
        "fails": link_to("def f(a, b, c):\n    return c / a"),
    }
    rows = {row["name"]: row["error"] or row["score"] for row in pig.tournament(entries, goal=40)}
    assert [rows.pop(name) for name in ("new", "old", "named")] == pytest.approx([0.5] * 3)
    for name, said in {
        "cut": "cut short",
        "bare": "no rule",
        "plain": "press Hand in",
        "number": "Line 2: This returns a number",
        "unsafe": "an import",
        "fails": "Line 2: This divides",
    }.items():
        assert said in rows[name]
    assert pig.simulate(link_to(rule), "hold-at-8", 50, 1, 40) == pig.simulate(
        "hold-at-15", "hold-at-8", 50, 1, 40
    )


@pytest.mark.parametrize(
    "names",
    [
        "turn_total, me, them",
        "turn_score, my_score, opponent_score",
        "oppScore, myScore, t",
        "rival, yo, turno",
        "对手, 我, 回合分",
    ],
)
def test_names_that_suggest_another_order_are_refused(names):
    text = f"def hold({names}): return True"
    exec(text, scope := {})
    for strategy in (scope["hold"], link_to(text)):
        with pytest.raises(ValueError, match="in this order: mine, theirs, turn_total"):
            pig.match_odds(strategy, "optimal", 10)


@pytest.mark.parametrize(
    "names",
    [
        "i, j, k",
        "k, j, i",
        "my_score, opp, my_turn_total",
        "total, other, current",
        "a, b, mystery",
    ],
)
def test_names_that_suggest_our_order_or_none_are_accepted(names):
    link = link_to(f"def hold({names}): return {names.split()[-1]} >= 5")
    assert pig.match_odds(link, "optimal", 10) == pig.match_odds("hold-at-5", "optimal", 10)
