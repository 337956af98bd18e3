import csv
import io

import pytest

from pig.records.standings import head_to_head, standings
from pig.views.leaderboard import champion, standings_csv
from tests.support.games import library_of, scripted


def table(*games):
    numbered = (game._replace(id=f"g{9 - n}", time=n) for n, game in enumerate(games))
    return standings(library_of(*numbered).shelf().games)


def win(*names, script="6 6 h", **more):
    return scripted(script, names, goal=10, **more)


def test_standings():
    rows = table(
        win("ann", "Bo"),
        win("Ann", "Bo", "Cy", script="4 5 6 h"),
        win("Bo", "Ann"),
        win("ANN", "Cy"),
    )
    figures = [(r.name, r.games, r.wins, r.win_rate, r.best_turn, r.longest_streak) for r in rows]
    assert figures == [
        ("ANN", 4, 3, 0.75, 15, 2),
        ("Bo", 3, 1, 1 / 3, 12, 1),
        ("Cy", 2, 0, 0, 0, 0),
    ]
    records = [(rival.name, won, lost) for rival, won, lost in head_to_head(rows[0], rows)]
    assert records == [("Bo", 2, 1), ("Cy", 2, 0)]


def test_a_dead_heat_names_both():
    assert "Ann and Bo" in champion(table(win("Ann", "Bo"), win("Bo", "Ann")))[1].text


def test_a_computer_is_not_the_person_of_the_same_name():
    rows = table(win("Pip", "Bo"), win("Pip", "Bo", types=["hold-at-8", "human"]))
    assert [row.games for row in rows if row.name == "Pip"] == [1, 1]


def test_accuracy_leaves_out_coached_games():
    rows = table(
        win("Ann", "Bo", accuracy=((1, 2), (0, 0))),
        win("Ann", "Bo", accuracy=((1, 1), (0, 0)), coached=True),
    )
    assert [row.accuracy for row in rows] == [0.5, None]


@pytest.mark.parametrize(
    "name", ["=1+1", "+1", "-1", "@SUM(A1)", "\uff1d1", "\u200d=1", "007", "1/2"]
)
def test_a_name_never_runs_or_changes_in_a_spreadsheet(name):
    text = standings_csv(table(win(name, 'Z;=1,"ë"')))
    assert text.startswith("\ufeff") and text.endswith("\r\n")
    _, first, second = csv.reader(io.StringIO(text))
    assert (first[:5], second[0]) == (["'" + name, "human", "1", "1", "1.0"], 'Z;=1,"ë"')
