"""Absences, latecomers, the bell, slips, and what becomes of the names."""

from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pig.app.class_games import ask_to_end
from pig.records.classes import CLASS_GAMES, class_id
from pig.records.json_text import parse
from pig.screens.classroom.board import tile_name
from pig.screens.classroom.corrections import Attendance, FixTap
from pig.screens.classroom.data_view import panels, workbook
from pig.screens.classroom.dialogs import delete_class
from pig.screens.classroom.results import class_sheets
from pig.screens.classroom.scores import column_width, stacked
from pig.screens.classroom.table import ClassCommand
from pig.screens.classroom.words import game_title
from tests.support.classes import play_in_class, plot_totals, started_class
from tests.support.device import Device
from tests.support.sizes import examples


def fix(tab, pupil, in_round, choice):
    tab.ask(FixTap(tab.screen.table)).choose(pupil, in_round, choice)
    tab.agree()
    return tab.screen.table.game.state


def end_early(tab):
    ask_to_end(tab.session, tab.screen.table.game)
    tab.agree()


def add_latecomer(tab, name):
    dialog = tab.ask(Attendance(tab.screen.table))
    dialog.typed = name
    dialog.add_latecomer()


def test_an_absence_a_latecomer_and_the_bell():
    tab = started_class("game=skunk")
    tab.ask(Attendance(tab.screen.table)).switch(2)
    assert play_in_class(tab, "s0 45 s0 s2 23 s1").phase == "between"
    add_latecomer(tab, "Di")
    assert tab.screen.table.game.state.phase == "between"
    play_in_class(tab, "33 s3 s0 11 22 s1")
    end_early(tab)
    (game,) = tab.device.open().go("#class").past
    assert class_sheets([game], [""])[0].rows == [
        ["Ann", 9, 6, None, 15],
        ["Bo", 14, "Lost whole score", 4, 4],
        ["Di", "Absent", 6, None, 6],
    ]
    assert tab.shown["#class-data"]["data-totals"] == "15,4,6"
    assert tab.text("#class-message") == "Ann wins with 15!"
    assert play_in_class(tab, "u").phase == "playing"


def test_a_tile_changes_nothing_once_the_round_has_ended():
    tab = started_class()
    assert play_in_class(tab, "5 s0 1") == play_in_class(tab, "s0 s1")


@pytest.mark.parametrize(("right", "scores"), [("6", (4, 10, 0)), ("1", (4, 0, 0))])
def test_correcting_a_die_keeps_those_who_sat_after_it(right, scores):
    tab = started_class("rounds=2&dice=real")
    play_in_class(tab, "4 s0 5 s1 u")
    tab = tab.device.open()
    tab.go("#class")
    assert play_in_class(tab, right).result.scores == scores


def test_undo_takes_back_the_last_tap_but_never_a_roll_of_the_screens_dice():
    tab = started_class()
    assert play_in_class(tab, "4 s0 s1 u u").rounds[-1].standing == [1, 2]
    state = play_in_class(tab, "s1 5 u")
    assert (state.total, state.rounds[-1].standing) == (9, [2])


def test_a_wrong_tap_on_the_last_pupil_is_undone_at_once_or_fixed_after_the_next_roll():
    tab = started_class("rounds=2")
    assert play_in_class(tab, "4 s0 s1 s2 u").rounds[-1].standing == [2]
    play_in_class(tab, "s2 6")
    state = fix(tab, 2, 0, "None")
    assert (len(state.rounds), state.total, state.result.scores) == (1, 10, (4, 4, 0))


MOVES = [
    "1",
    "3",
    "5",
    "5",
    "s0",
    "s1",
    "s2",
    "s0",
    "s1",
    "s2",
    "u",
    "u",
    "n",
    "away",
    "late",
    "fix",
    "end",
    "remove",
]


@examples(300)
@given(
    st.sampled_from(
        ["game=skunk&dice=real", "rounds=3&safe=2&dice=real", "rounds=2", "rounds=2&safe=1"]
    ),
    st.lists(
        st.tuples(st.sampled_from(MOVES), st.integers(0, 2), st.integers(0, 2)),
        min_size=10,
        max_size=40,
    ),
)
def test_whatever_a_teacher_does_the_game_is_stored_and_opens_again(query, steps):
    tab = started_class(query)
    table = tab.screen.table
    for number, (move, pupil, in_round) in enumerate(steps):
        if move == "away":
            tab.ask(Attendance(table)).switch(pupil)
        elif move == "late":
            add_latecomer(tab, f"Pupil {number}")
        elif move == "fix":
            fix(tab, pupil, in_round, ("None", "1", "2")[number % 3])
        elif move == "end":
            end_early(tab)
        elif move == "remove":
            tab.device.wait(600)
            table.submit(ClassCommand("remove"), table.ticket)
        else:
            play_in_class(tab, move)
        assert CLASS_GAMES.from_data(parse(CLASS_GAMES.encode(table.game))) == table.game
        assert tab.shown["#class-board"]["data-phase"] == table.game.state.phase


@pytest.mark.parametrize(("replace", "saved"), [(False, ("Ann", "Bo", "Cy")), (True, ("Di", "Ed"))])
def test_a_saved_class_is_replaced_only_when_the_teacher_says_so(replace, saved):
    device = Device()
    play_in_class(started_class(label="7B", device=device), "1")
    tab = started_class(names="Di\nEd", label="7b", device=device, replacing=False)
    tab.session.dialog.ticked = replace
    tab.agree()
    assert (tab.screen.form.saved[0].names, tab.screen.table.game.state.names) == (
        saved,
        ("Di", "Ed"),
    )


def test_deleting_a_class_can_remove_its_names_everywhere_and_keep_the_scores():
    tab = started_class(label="7B")
    play_in_class(tab, "5 s1 1")
    room, earlier = tab.screen, tab.backup()
    tab.go("#class").new_game()
    tab.ask(delete_class(room.table, tab.session.store, class_id("7B")))
    tab.agree()
    assert "Ann" not in f"{tab.shown} {tab.device.disk.data}"
    tab.import_backup(earlier)
    assert (room.past[0].scores, room.past[0].state.names) == ((0, 5, 0), ("1", "2", "3"))


def test_a_saved_name_that_looks_like_a_heading_comes_back():
    form = Device().open().go("#class").form
    for names in [("Name", "Total", "7B", "Lee, Ann"), ("1", "2"), ("Ann", "2. Bo")]:
        form.use_class("", names)
        assert form.names == names


def test_a_link_opened_during_a_game_says_so_and_waits_for_its_ending():
    tab = started_class()
    room = tab.go("#class?game=skunk")
    assert "already under way" in tab.text("#class-note")
    tab.go("#class/past")
    assert not tab.shown["#class-under-way"]["hidden"]
    tab.go("#class?game=skunk")
    play_in_class(tab, "1")
    assert (tab.shown["#class-board"]["data-phase"], tab.address) == ("over", "#class")
    room.new_game()
    assert room.form.fields["game"] == "skunk"


def test_hidden_answers_stay_hidden_in_every_panel_and_after_a_reload():
    tab = started_class("rounds=1&reveal=0.")
    play_in_class(tab, "5 s0 6 s1 1")
    tab = tab.device.open()
    room = tab.go("#class")
    room.open_tables = set(panels(room))
    answers = ["does best", "8.14", "'mark'", "5.33"]
    assert [text for text in answers if text in str(tab.shown)] == []
    room.toggle_answers()
    assert [text for text in answers if text in str(tab.shown)] == answers


def test_before_and_after_starts_with_the_same_class_and_rules():
    device, ids = Device(), []
    for label, query in [
        ("7B", "rounds=1"),
        ("7C", "rounds=1"),
        ("7B", "rounds=1&loses=2"),
        ("7B", "rounds=1"),
    ]:
        tab = started_class(query, label=label, device=device)
        play_in_class(tab, "2 1")
        ids.append(tab.screen.table.game.id)
    assert tab.screen.compared.id == ids[0]
    assert tab.go(f"#class/{ids[1]}").compared is None


@given(st.lists(st.integers(0, 40) | st.integers(0, 9999), min_size=2, max_size=60))
def test_each_dots_height_is_its_place_in_its_column(scores):
    dots, width = stacked(scores), column_width(scores)
    heights = Counter(middle for middle, _level in dots)
    for middle, height in heights.items():
        assert [level for at, level in dots if at == middle] == list(range(height))
        assert height == sum(abs(score - middle) < width / 2 for score in scores)
    assert len(dots) == len(scores)
    assert all(b - a >= max(scores) / 30 for a, b in pairwise(sorted(heights)))


def test_the_dot_plot_says_when_it_has_grouped_scores():
    tab = started_class(names="")
    play_in_class(tab, "1")
    for totals, is_grouped in (("18 18 28", False), ("18 19 98", True)):
        plot_totals(tab, totals)
        note = panels(tab.screen)["dots"].nodes[-1].text
        assert ("0 to 4, 5 to 9" in note) == is_grouped


def test_a_pupil_who_arrives_after_the_end_is_not_in_the_game():
    tab = started_class()
    tab.ask(Attendance(tab.screen.table)).switch(2)
    play_in_class(tab, "5 s0 1")
    tab.ask(Attendance(tab.screen.table)).switch(2)
    add_latecomer(tab, "Di")
    assert tab.shown["#class-data"]["data-totals"] == "5,0"


@pytest.mark.parametrize(
    ("before", "choice", "scores"),
    [
        ("4 4 s0", "undo", (10, 0, 0)),
        ("4 4 s0", "remove", (4, 0, 0)),
        ("4 s0", "remove", (0, 0, 0)),
    ],
)
def test_undo_asks_about_a_real_die_after_which_someone_sat(before, choice, scores):
    tab = started_class("rounds=2&dice=real")
    play_in_class(tab, before)
    tab.device.wait(600)
    tab.screen.press(ClassCommand("undo"), tab.screen.table.ticket)
    assert tab.text("#undo-title") == "What was wrong with the 4?"
    tab.session.dialog.choice = ClassCommand(choice)
    tab.agree()
    assert play_in_class(tab, "6").result.scores == scores


def test_any_two_games_can_be_compared_and_two_classes_never_share_a_row():
    device, ids = Device(), []
    for label, face in (("7A", 5), ("7B", 6)):
        tab = started_class(label=label, device=device)
        play_in_class(tab, f"{face} s0 1")
        ids.append(tab.screen.table.game.id)
    tab.go(f"#class/{ids[0]}").compare(ids[1])
    room = device.open().go(tab.address)
    assert [sheet.rows[0] for sheet in workbook(room)[:2]] == [["Ann", 5, 5], ["Ann", 6, 6]]


def test_long_names_that_begin_alike_differ_early_on_their_tiles():
    names = (
        "Okonkwo-Williams Christopher",
        "Okonkwo-Williams Christabel",
        "Alexandra Vladimirovna",
    )
    assert [tile_name(name, names) for name in names] == [
        "Oko… Christopher",
        "Oko… Christabel",
        names[2],
    ]


def test_a_tap_between_undo_and_the_right_die_leaves_earlier_sitters_their_points():
    tab = started_class("rounds=2&dice=real")
    assert play_in_class(tab, "4 5 s0 u s1 6").result.scores == (10, 4, 0)


def test_undo_takes_back_the_correction_that_ended_a_round():
    tab = started_class("rounds=2")
    play_in_class(tab, "4 s0 5 s1")
    assert fix(tab, 2, 0, "1").phase == "between"
    assert play_in_class(tab, "u").rounds[-1].standing == [2]


def test_a_pupil_who_leaves_early_keeps_what_they_banked():
    tab = started_class("rounds=2")
    play_in_class(tab, "6 s0 1")
    tab.ask(Attendance(tab.screen.table)).switch(0)
    play_in_class(tab, "4 s1 1")
    assert tab.shown["#class-data"]["data-totals"] == "6,4,0"
    assert tab.text("#class-message") == "Ann wins with 6!"


@pytest.mark.parametrize("names", ["Ann, Bo", ""])
def test_a_game_that_ended_early_is_named_so_and_its_last_round_is_not_counted(names):
    tab = started_class("rounds=5", names=names)
    play_in_class(tab, "1 1 4")
    end_early(tab)
    assert game_title(tab.screen.table.game) == "Greedy Pig · ended in round 3"
    assert panels(tab.screen)["lengths"].data.rows[0] == (1, 2, pytest.approx(2 / 6), 0)


def test_another_class_takes_neither_the_label_nor_the_absences_of_the_last():
    tab = started_class(label="7B")
    tab.ask(Attendance(tab.screen.table)).switch(2)
    play_in_class(tab, "1")
    room = tab.screen
    room.new_game()
    room.form.edit("names", "Ann\nBo\nCy\nDi")
    assert (room.form.label, room.form.absent) == ("7B", {"Cy"})
    room.form.edit("names", "Cy\nEd\nFlo")
    assert (room.form.label, room.form.absent) == ("", set())


def test_next_week_class_opens_on_the_form_and_nobody_is_absent():
    tab = started_class()
    tab.ask(Attendance(tab.screen.table)).switch(2)
    play_in_class(tab, "1")
    tab.device.clock += 7 * 86_400_000
    room = tab.go("#class")
    assert not tab.shown["#class-setup"]["hidden"]
    room.new_game()
    assert room.form.absent == set()
