import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pig.records.classes import CLASS_GAMES
from pig.records.save_error import SaveError
from pig.screens.classroom.corrections import FixTap
from pig.screens.classroom.data_view import panels
from pig.screens.classroom.table import ClassCommand
from pig.screens.leaderboard.dialogs import delete_everything
from tests.support.classes import play_in_class, plot_totals, press_in_class, started_class
from tests.support.device import Device
from tests.support.sizes import examples


class ScoreSheet:
    """As a teacher would keep it: for each round, its rolls and what each pupil banked."""

    def __init__(self, skunk, rounds, loses, safe):
        self.skunk, self.most, self.loses, self.safe = skunk, rounds, loses, safe
        self.rows = []
        self.open_round()

    def open_round(self):
        self.rows.append(row := {"rolls": [], "banked": {}, "lost": False})
        self.row = row

    @property
    def phase(self):
        if not self.row["lost"] and len(self.row["banked"]) < 3:
            return "playing"
        return "over" if len(self.rows) == self.most else "between"

    def roll(self, faces):
        if self.phase == "between":
            self.open_round()
        if self.phase == "playing":
            self.row["lost"] = self.loses in faces and len(self.row["rolls"]) >= self.safe
            self.row["rolls"].append(faces)

    def tap(self, pupil):
        if self.phase != "playing":
            return
        if pupil in self.row["banked"]:
            del self.row["banked"][pupil]
        elif len(self.row["rolls"]) >= max(self.safe, self.skunk):
            self.row["banked"][pupil] = sum(map(sum, self.row["rolls"]))

    def score(self, pupil):
        total = 0
        for row in self.rows:
            if pupil in row["banked"]:
                total += row["banked"][pupil]
            elif row["rolls"][-1:] == [(1, 1)]:
                total = 0
        return total


STEPS = st.tuples(
    st.sampled_from(["roll", "roll", "tap", "tap", "tap", "next", "fix", "reload"]),
    st.integers(0, 2),
    st.tuples(*[st.sampled_from([1, 1, 2, 3, 5, 6])] * 2),
)


@examples(60)
@given(
    st.booleans(),
    st.integers(1, 4),
    st.integers(1, 6),
    st.integers(0, 3),
    st.lists(STEPS, min_size=20, max_size=40),
)
def test_both_games_match_a_plain_score_sheet(skunk, rounds, loses, safe, steps):
    sheet = ScoreSheet(skunk, *((5, 1, 0) if skunk else (rounds, loses, safe)))
    tab = started_class("game=skunk" if skunk else f"rounds={rounds}&loses={loses}&safe={safe}")
    for step, pupil, faces in steps:
        rolls = sheet.row["rolls"]
        if step == "roll":
            sheet.roll(faces[: 1 + skunk])
            press_in_class(tab, "roll", faces=faces)
        elif step == "tap":
            sheet.tap(pupil)
            press_in_class(tab, "tap", pupil)
        elif step == "next":
            press_in_class(tab, "next")
            if sheet.phase == "between":
                sheet.open_round()
        elif step == "fix" and len(rolls) > max(
            sheet.safe, skunk
        ):  # they had sat before the last roll
            sheet.row["banked"][pupil] = sum(map(sum, rolls[:-1]))
            tab.ask(FixTap(tab.screen.table)).choose(
                pupil, len(sheet.rows) - 1, str(len(rolls) - 1)
            )
            tab.agree()
        elif step == "reload":
            tab.close()
            tab = tab.device.open()
            tab.go("#class")
        shown = tab.shown
        tiles = [shown[f"#pupils [data-pupil='{n}']"] for n in range(3)]
        assert shown["#class-board"]["data-phase"] == sheet.phase
        assert [tile["data-score"] for tile in tiles] == [sheet.score(n) for n in range(3)]
        assert [tile["aria-pressed"] for tile in tiles] == [
            n in sheet.row["banked"] for n in range(3)
        ]


def test_taps_on_different_pupils_all_count_and_a_double_tap_counts_once():
    tab = started_class()
    press_in_class(tab, "roll", faces=[5])
    table = tab.screen.table
    for pupil in (0, 1, 1):
        table.submit(ClassCommand("tap", pupil=pupil), table.ticket)
    assert table.game.scores == (5, 5, 0)


def test_real_dice_are_entered_and_undone_as_at_the_table():
    tab = started_class("game=skunk&dice=real")
    for action, which in [("enter", 3), ("undo", 0), ("enter", 4), ("enter", 4), ("tap", 0)]:
        press_in_class(tab, action, which)
    for action, which in [("enter", 1), ("enter", 1), ("undo", 0), ("roll", 0)]:
        press_in_class(tab, action, which)
    assert (tab.text("#class-total"), tab.screen.table.game.scores) == ("8", (8, 0, 0))


def test_without_names_the_teacher_ends_rounds_and_gives_the_totals():
    tab = started_class("rounds=2", names="")
    for action, faces in [("roll", [4]), ("next", []), ("roll", [6]), ("next", [])]:
        press_in_class(tab, action, faces=faces)
    room = tab.screen
    plot_totals(tab, "4, 10.5")
    assert "10.5 is not a total" in tab.text("#totals-error")
    assert tab.text("#class-message") == "The game is over. Add up your scores!"
    plot_totals(tab, "4, 10, 10, 0")
    data = tab.shown["#class-data"]
    assert (data["data-totals"], data["data-quartiles"]) == ("4,10,10,0", "2,7,10")
    assert tab.text("#totals-taken") == "4 totals are plotted below."
    found = panels(room)
    assert found["dots"].data.rows == [(0, 1), (4, 1), (10, 2)]
    assert found["stems"].data.rows == [(0, 0, 4), (1, 0, 0)]
    assert [row[1] for row in found["faces"].data.rows] == [0, 0, 0, 1, 0, 1]
    assert found["lengths"].data.rows[0] == (1, 0, pytest.approx(2 / 6), 2)


def test_class_records_are_apart_from_the_family_but_backed_up_and_deleted_alike():
    device = Device()
    family = device.open().start()
    family.play("4")
    for face in (5, 6):
        tab = started_class(label="7B", device=device)
        for action, faces in [("roll", [face]), ("tap", []), ("roll", [1])]:
            press_in_class(tab, action, faces=faces)
    assert [row[6] for row in panels(tab.screen)["boxes"].data.rows] == [5, 6]
    board = family.go("#leaderboard")
    assert (board.rows, family.state.turn_total) == ([], 4)

    other = Device().open()
    for report in ("Added 2 class games, a game in progress, and the class", "Nothing new to add."):
        other.import_backup(family.backup())
        assert other.text("#report").startswith(report)
    room = other.go("#class")
    assert (len(room.past), room.form.saved[0].names) == (2, ("Ann", "Bo", "Cy"))

    family.ask(delete_everything(board))
    family.agree()
    assert "Cy" not in str(device.disk.data)


@pytest.mark.parametrize(
    "change",
    [
        {"played": [{"throws": "14", "sat": [None] * 3, "closed": False}]},
        {"played": [{"throws": "4", "sat": [2, None, None], "closed": True}]},
        {"played": []},
        {"names": ["Ann", "ann", "Cy"]},
        {"totals": [-1]},
        {"totals": [1]},
        {"rules": None},
        {"extra": 1},
    ],
)
def test_a_damaged_class_game_is_refused_and_the_field_is_named(change):
    data = json.loads(CLASS_GAMES.encode(started_class().screen.table.game))
    assert CLASS_GAMES.from_data(data)
    with pytest.raises(SaveError, match=f"Its field '{next(iter(change))}' is"):
        CLASS_GAMES.from_data(data | change)


def test_totals_do_not_bring_back_a_game_that_another_tab_has_deleted():
    tab = started_class(names="")
    press_in_class(tab, "roll", faces=[1])
    tab.device.open().session.store.delete(CLASS_GAMES, tab.screen.table.game.id)
    tab.screen.totals.edit("4, 10")
    tab.screen.plot_totals()
    assert tab.device.open().go("#class").past == ()


def test_a_class_game_ends_on_a_happy_pig_even_after_a_bust():
    tab = started_class()
    play_in_class(tab, "4 s0 1")
    assert (tab.shown["#class-pig"]["href"], tab.shown["#class-board"]["data-lost"]) == (
        "#look-winner",
        None,
    )
    assert tab.text("#class-message") == "Ann wins with 4!"


@pytest.mark.parametrize(("text", "is_clean"), [("Ann\nBo", True), ("Name\nAnn\nBo", False)])
def test_a_list_is_shown_once(text, is_clean):
    tab = Device().open()
    tab.go("#class").form.edit("names", text)
    assert tab.shown["#names-read"]["hidden"] == is_clean
    assert bool(tab.shown["#names-shown"]["children"]) == is_clean
