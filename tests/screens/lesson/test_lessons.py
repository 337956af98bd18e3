import re
from urllib.parse import urlencode

import pytest

from pig.screens.classroom.corrections import FixTap
from pig.screens.classroom.data_view import panels, workbook
from pig.screens.classroom.table import ClassCommand
from pig.screens.lesson.lessons import LESSONS
from tests.run import ROOT
from tests.support.classes import play_in_class, started_class
from tests.support.device import Device


def test_every_answers_figures_are_the_known_ones():
    tab, answers = Device().open().with_odds(), []
    for number, lesson in LESSONS.items():
        for step in range(len(lesson.steps)):
            tab.go(f"#lesson/{number}/{step + 1}?revealed")
            tab.device.wait(0)
            answers.append(tab.text("#lesson-answer"))
            assert not tab.shown.get("#lab-note", {}).get("text")
    said = " ".join(answers)
    for figure in (
        "20 or 21. In six rolls you expect to gain 20",
        "18 or 19",
        "62.5%",
        "16.7%",
        "53.5%",
        "51.2%",
    ):
        assert figure in said
    assert "at 21 at the start, at 15 when winning 50 to 0, and at 29 when losing 0 to 50" in said
    assert "At 14. In 36 rolls you expect to gain 150, and to lose your total 11 times." in said


def press_next(tab):
    tab.device.wait(400)
    tab.screen.next()
    tab.redraw()


def start_the_first_game(tab, names="Ann, Bo", label=""):
    for field, text in (("names", names), ("label", label)):
        tab.session.inner.form.edit(field, text)
    tab.session.inner.start()
    tab.redraw()


def after_the_first_game(names="Ann, Bo", script="5 s0 1 1 1 1 1"):
    tab = Device().open()
    tab.go("#lesson/1")
    start_the_first_game(tab, names)
    play_in_class(tab, script)
    tab.redraw()
    return tab


def go_to_step(tab, step, more=""):
    tab.redraw()
    tab.go(f"#lesson/1/{step}?{urlencode(tab.screen.games)}{more}")


def reloaded(tab):
    again = tab.device.open()
    again.go(tab.address)
    return again


def test_the_address_keeps_the_place_and_a_finished_games_ending():
    tab = after_the_first_game()
    assert not tab.screen.follows_clicker  # one press too many must not hide the ending
    assert reloaded(tab).shown["#class-board"]["data-phase"] == "over"
    first = f"first={tab.session.inner.table.game.id}"
    for address in (f"#lesson/1/2?{first}", f"#lesson/1/2?{first}&revealed"):
        press_next(tab)
        assert tab.address == address
    press_next(tab)
    assert tab.address == f"#lesson/1/3?{first}&second={tab.session.inner.table.game.id}"
    assert reloaded(tab).shown["#class-board"]["data-phase"] == "playing"
    assert tab.session.inner.table.game.state.names == ("Ann", "Bo")


def test_the_bell_stops_class_a_class_b_has_the_lesson_and_a_carries_on_a_week_later():
    tab = Device().open()
    lesson = tab.go("#lesson/1")
    start_the_first_game(tab, "Ann, Bo", "7A")
    play_in_class(tab, "5 s0 1")

    tab.go("#lesson/1")
    assert tab.text("#carry-on ul").endswith("Not finished")
    lesson.start_new_class()
    tab.session.decline()
    assert not tab.shown["#lesson-choice"]["hidden"]
    lesson.start_new_class()
    assert tab.text("#confirm-text").startswith("7A")
    tab.agree()
    assert tab.shown["#class-names"]["value"] == ""
    start_the_first_game(tab, "Cy, Di", "7B")
    play_in_class(tab, "2 s0 1 1 1 1 1")
    go_to_step(tab, 3)
    play_in_class(tab, "3 s0 s1 1 1 1 1")
    go_to_step(tab, 4)
    class_b = tab.address

    tab.device.clock += 7 * 86_400_000
    tab = tab.device.open()
    lesson = tab.go("#lesson/1")
    lesson.carry_on(next(game.id for game in lesson.to_carry_on if game.label == "7A"))
    assert tab.shown["#class-data"]["data-totals"] == "5,0"
    go_to_step(tab, 3)
    play_in_class(tab, "6 6 6 6 s0 s1 1 1 1 1")
    go_to_step(tab, 4, "&revealed")
    assert [row[4] for row in panels(tab.session.inner)["boxes"].data.rows] == [2.5, 24]
    scores = workbook(tab.session.inner)[0]
    assert scores.head[2] == "First game · ended in round 1 · Score"
    assert scores.head[-1] == "Second game · Score"
    assert tab.text("#class-note").startswith("A game was ended early")
    assert [(row[0], row[2], row[-1]) for row in scores.rows] == [("Ann", 5, 24), ("Bo", 0, 24)]
    tab.go(class_b)
    assert [row[0] for row in workbook(tab.session.inner)[0].rows] == ["Cy", "Di"]
    assert tab.text("#class-note") == ""


@pytest.mark.parametrize(
    ("script", "chosen", "step"),
    [("3 s0", "second", 3), ("3 s0", "first", 2), ("3 s0 1 1 1 1 1", "second", 4)],
)
def test_carrying_on_from_either_game_brings_back_both(script, chosen, step):
    tab = after_the_first_game()
    go_to_step(tab, 3)
    play_in_class(tab, script)
    tab.redraw()
    games = tab.screen.games

    tab = tab.device.open()
    lesson = tab.go("#lesson/1")
    assert tab.text("#carry-on ul").count("Second game") == 1
    lesson.carry_on(games[chosen])
    assert tab.shown["#lesson"]["data-step"] == step
    assert lesson.games == games
    go_to_step(tab, 3)
    assert tab.session.dialog is None
    assert tab.session.inner.table.game.scores == (3, 0)


def test_a_step_that_waits_for_another_classs_game_names_that_class():
    tab = after_the_first_game()
    first = tab.screen.games["first"]
    tab.go("#lesson/1").start_new_class()
    start_the_first_game(tab, "Cy, Di", "7B")
    play_in_class(tab, "2")
    tab.go(f"#lesson/1/3?first={first}")
    tab.session.decline()
    assert tab.text("#class-note") == "Finish the game that is under way first."
    assert tab.text("#lesson-game bdi").startswith("7B")


def test_playing_on_asks_to_end_another_classs_game_so_that_neither_is_lost():
    tab = after_the_first_game(script="5 s0")
    first = tab.screen.games["first"]
    tab.go("#lesson/1").start_new_class()
    tab.agree()
    start_the_first_game(tab, "Cy, Di", "7B")
    play_in_class(tab, "2")
    tab.go(f"#lesson/1/1?first={first}")
    assert tab.text("#class-undo span") == "Play on"
    room = tab.session.inner
    room.press(ClassCommand("undo"), room.table.ticket)
    assert tab.text("#confirm-text").startswith("7B")
    tab.agree()
    phases = {game.label: game.state.phase for game in tab.go("#lesson/1").to_carry_on}
    assert phases == {"": "playing", "7B": "over"}


def test_a_lessons_rules_do_not_stay_in_the_class_form():
    tab = after_the_first_game()
    go_to_step(tab, 7)
    assert tab.shown["#class-form [name=game]"]["value"] == "skunk"
    tab.go("#class")
    assert tab.shown["#class-form [name=game]"]["value"] == "greedy-pig"


def test_an_address_whose_games_are_missing_shows_the_choice():
    elsewhere = Device().open()
    elsewhere.go(after_the_first_game().address)
    assert not elsewhere.shown["#lost-games"]["hidden"]
    assert elsewhere.session.inner is None
    elsewhere.screen.start_new_class()
    assert (elsewhere.shown["#class-setup"]["hidden"], elsewhere.address) == (False, "#lesson/1/1")


@pytest.mark.parametrize("step", range(1, 8))
def test_every_step_of_lesson_2_opens_with_nothing_played(step):
    tab = Device().open().with_odds()
    tab.go("#lab?experiment=match&a=hold-at-20&b=hold-at-20&games=100")
    tab.device.wait(0)
    tab.go(f"#lesson/2/{step}")
    tab.device.wait(500)
    current = reloaded(tab).session.inner.current
    tab.device.wait(0)
    if current.name != "map":
        assert "played yet" in tab.text(f"#lab-{current.name} .status")
    if current.name == "match":
        assert sum(current.result.trial.games) == 0
        current.apply()
        tab.device.wait(0)
        assert sum(current.result.trial.games) == 100


def test_the_numbers_to_try_are_far_enough_apart_and_their_averages_stay():
    tab = Device().open().with_odds()
    tab.go("#lesson/2/2")
    experiment = tab.session.inner.stop
    for point in (40, 5, 20, 10):
        experiment.try_holding_at(point)
        tab.device.wait(0)
    *_, second, best = sorted(experiment.tried.values())
    assert best == experiment.tried[20] > second + 0.5  # the standard error is under 0.2
    assert tab.text("[data-panel=tried] .panel .body").count("Hold at") == 4


@pytest.mark.parametrize(("address", "outcomes"), [("#lesson/2/1", 3), ("#lab?turns=0", 1)])
def test_starting_again_gives_other_dice_only_where_no_seed_is_on_show(address, outcomes):
    tab, seen = Device().open().with_odds(), set()
    tab.go(address)
    lab = tab.session.inner or tab.screen
    for _ in range(3):
        for turns in (0, 100):
            lab.play_more(turns)
            tab.device.wait(0)
        seen.add(frozenset(lab.stop.trial.scores.items()))
    assert len(seen) == outcomes


def test_the_first_game_can_be_fixed_while_the_second_is_under_way():
    tab = after_the_first_game()
    go_to_step(tab, 3)
    play_in_class(tab, "6")
    go_to_step(tab, 1)
    tab.ask(FixTap(tab.session.inner.table)).choose(1, 0, "1")
    tab.agree()
    assert tab.shown["#lesson-game a"]["href"].startswith("#lesson/1/3?first=")
    go_to_step(tab, 2)
    assert tab.shown["#class-data"]["data-totals"] == "5,5"
    go_to_step(tab, 3)
    assert tab.text("#class-total") == "6"


def test_passing_through_the_second_game_leaves_none_under_way():
    tab = after_the_first_game()
    go_to_step(tab, 3)
    press_next(tab)
    assert tab.shown["#lesson-game"]["hidden"]


def test_plotting_the_totals_never_reveals_the_median_in_the_same_press():
    tab = after_the_first_game(names="", script="1 1 1 1 1")
    press_next(tab)
    room = tab.session.inner
    room.totals.edit("4, 9, 20")
    press_next(tab)
    assert (tab.shown["#class-data"]["data-totals"], room.revealed) == ("4,9,20", False)
    press_next(tab)
    assert room.revealed
    room.totals.edit("4, 9, 20, 30")
    room.plot_totals()
    assert (tab.text("#lesson-answer"), room.revealed) == ("", False)


def test_totals_that_cannot_be_plotted_stop_next_once_and_are_not_lost():
    tab = after_the_first_game(names="", script="1 1 1 1 1")
    press_next(tab)
    tab.session.inner.totals.edit("Ann 4\nBo 9")
    for _ in range(3):
        press_next(tab)
    assert tab.screen.at == 2
    tab.screen.back()
    assert tab.shown["#totals"]["value"] == "Ann 4\nBo 9"


def test_the_example_class_fills_every_step_and_stores_nothing():
    tab = Device().open()
    tab.go("#lesson/1").use_example(True)
    for step in (1, 2, 3, 4, 7):
        tab.go(f"#lesson/1/{step}?example&revealed")
        assert len(tab.shown["#class-data"]["data-totals"].split(",")) == 24
        assert not tab.shown["#lesson-example"]["hidden"]
    skunk = tab.session.inner.table.game.state
    assert len(skunk.result.winners) <= 4
    assert 0 < sum(skunk.is_wiped(n, played) for n in range(24) for played in skunk.rounds) < 24
    tab.ask(FixTap(tab.session.inner.table)).choose(0, 0, "None")
    tab.agree()
    assert tab.device.disk.data == {}
    tab.screen.use_example(False)
    assert not tab.shown["#class-setup"]["hidden"]


def test_a_reload_keeps_the_experiment_and_a_double_press_only_reveals():
    tab = Device().open()
    lesson = tab.go("#lesson/2/2")
    tab.session.inner.edit("stop", "hold", "33", apply=True)
    tab.device.wait(500)
    assert reloaded(tab).session.inner.current.settings.hold == 33
    lesson.next()
    lesson.next()
    assert (lesson.at, lesson.revealed) == (1, True)


def test_a_lesson_opened_during_a_game_says_so():
    tab = started_class()
    tab.go("#lesson/2")
    assert not tab.shown["#lesson-game"]["hidden"]
    tab.go("#lesson/1.")
    assert tab.text("#lesson-question") == "Which class is this?"
    assert tab.text("#lesson-unknown") == ""
    tab.go("#lesson/9")
    assert "no such lesson" in tab.text("#lesson-unknown")


def test_the_cards_on_the_class_screen_give_each_lessons_own_title_and_time():
    markup = (ROOT / "pig/screens/classroom/markup.html").read_text("utf-8")
    for lesson in LESSONS.values():
        assert re.search(f"{lesson.title}.* {sum(lesson.minutes)} minutes", markup)
