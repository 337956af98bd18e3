import csv
import io

import pytest

from pig.app.sheet import to_csv
from pig.records.standings import head_to_head, roster_for, standings
from pig.screens.leaderboard.standings import champion, label, standings_sheet, standings_table
from tests.support.device import games_on, plain
from tests.support.games import won


def standings_csv(rows, rules):
    return to_csv(standings_sheet(rows, rules))


def table(*games):
    history = games_on(*games).history().games
    return standings(history, roster_for(history))


def test_standings():
    rows = table(
        won(1, "ann", "Bo"),
        won(2, "Ann", "Bo", "Cy", script="4 5 6 h"),
        won(9, "Bo", "Ann"),
        won(10, "ANN", "Cy"),
    )
    figures = [(r.player.name, r.games, r.wins, r.best_turn, r.longest_streak) for r in rows]
    assert figures == [("ANN", 4, 3, 15, 2), ("Bo", 3, 1, 12, 1), ("Cy", 2, 0, 0, 0)]
    records = [(rival.player.name, *record) for rival, *record in head_to_head(rows[0], rows)]
    assert records == [("Bo", 2, 1), ("Cy", 2, 0)]


def test_a_dead_heat_names_both():
    assert "Ann and Bo" in plain(champion(table(won(1, "Ann", "Bo"), won(2, "Bo", "Ann")))[1].text)


def test_one_name_is_a_row_for_each_type_and_the_rows_show_it():
    kinds = ("human", "hold-at-8", "hold-at-20")
    rows = table(*(won(n, "Robot", "Bo", types=[k, "human"]) for n, k in enumerate(kinds)))
    labels = {plain(label(row.player)) for row in rows}
    assert labels == {"Robot", "Robot (computer, easy)", "Robot (computer, hard)", "Bo"}
    assert "Robot Computer, easy" in standings_table(rows).text


@pytest.mark.parametrize(
    ("spellings", "games"),
    [
        (["IRMAK", "ırmak", "Irmak"], [3]),
        (["ipek", "İPEK"], [2]),
        (["IVY", "ivy"], [2]),
        (["Anıl", "Anil"], [1, 1]),
        (["Anıl", "ANIL", "Anil"], [2, 1]),
        (["ANIL", "Anil", "Anıl"], [2, 1]),
    ],
)
def test_names_that_differ_only_in_case_are_one_player(spellings, games):
    rows = table(*(won(n, name, "Bo") for n, name in enumerate(spellings)))
    assert [row.games for row in rows[:-1]] == games


def test_two_names_that_have_played_each_other_are_never_one_player():
    pair = won(3, "A", "B")
    setup = pair.state.setup._replace(names=("IRMAK", "ırmak"))  # as only an old game can
    pair = pair._replace(state=pair.state._replace(setup=setup))
    rows = table(won(1, "IRMAK", "Bo"), won(2, "ırmak", "Bo"), pair)
    assert [(row.games, row.wins) for row in rows] == [(2, 2), (2, 1), (2, 0)]


def test_the_csv_keeps_its_columns_and_says_what_it_holds():
    rows = table(won(1, "Ann", "Pip", types=["human", "hold-at-8"]))
    assert standings_csv(rows, "big-pig").splitlines() == [
        '\ufeff"Player","Type","Games","Wins","Win rate","Best turn","Longest streak",'
        '"Rule set","Level","Win chance given away"',
        '"Ann","human",1,1,1.0,12,1,"Big Pig","",""',
        '"Pip","computer",1,0,0.0,0,0,"Big Pig","easy",""',
    ]
    assert '"All"' in standings_csv(rows, "")


@pytest.mark.parametrize(
    "name", ["=1+1", "+1", "-1", "@SUM(A1)", "\uff1d1", "\u200d=1", "007", "1/2"]
)
def test_a_name_never_runs_or_changes_in_a_spreadsheet(name):
    text = standings_csv(table(won(1, name, 'Z;=1,"ë"')), "")
    assert text.startswith("\ufeff") and text.endswith("\r\n")
    _, first, second = csv.reader(io.StringIO(text))
    assert (first[:5], second[0]) == (["'" + name, "human", "1", "1", "1.0"], 'Z;=1,"ë"')
