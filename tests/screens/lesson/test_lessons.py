from pig.screens.classroom.corrections import FixTap
from pig.screens.classroom.data_view import panels, workbook
from pig.screens.lesson.lessons import LESSONS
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
        "20 or 21 averages 8.14",
        "6.87",
        "18 or 19",
        "62.5%",
        "16.7%",
        "53.5%",
        "51.2%",
    ):
        assert figure in said
    assert "at 21 at the start, at 15 when 50 ahead, and at 29" in said


def press_next(tab):
    tab.device.wait(400)
    tab.screen.next()
    tab.redraw()


def after_the_first_game(names="Ann, Bo", script="5 s0 1 1 1 1 1"):
    tab = Device().open()
    tab.go("#lesson/1")
    tab.session.inner.form.edit("names", names)
    tab.session.inner.start()
    tab.redraw()
    play_in_class(tab, script)
    tab.redraw()
    return tab


def reloaded(tab):
    again = tab.device.open()
    again.go(tab.address)
    return again


def test_the_address_keeps_the_place_and_a_finished_games_ending():
    tab = after_the_first_game()
    assert not tab.screen.follows_clicker  # one press too many must not hide the ending
    assert reloaded(tab).shown["#class-board"]["data-phase"] == "over"
    for address in ("#lesson/1/2", "#lesson/1/2?revealed", "#lesson/1/3"):
        press_next(tab)
        assert tab.address == address
    assert reloaded(tab).shown["#class-board"]["data-phase"] == "playing"
    assert tab.session.inner.table.game.state.names == ("Ann", "Bo")


def test_a_lesson_compares_its_own_two_games_whatever_else_is_played():
    tab = after_the_first_game()
    tab.go("#lesson/1/3")
    play_in_class(tab, "6 6 6 6 s0 s1 1 1 1 1")
    play_in_class(started_class("rounds=5", "Ann, Bo", tab.device), "1 1 1 1 1")
    tab.go("#lesson/1/4?revealed")
    boxes = panels(tab.session.inner)["boxes"]
    assert boxes.summary.rows == [("First game", "2.5", "0"), ("Second game", "24", "24")]
    assert boxes.nodes[0].text == "Kinder dice: Second game."
    scores = workbook(tab.session.inner)[0]
    assert (scores.head[6], scores.head[12]) == ("First game · Score", "Second game · Score")
    assert [(row[0], row[6], row[12]) for row in scores.rows] == [("Ann", 5, 24), ("Bo", 0, 24)]
    tab.go("#lesson/1")
    assert not tab.shown["#class-setup"]["hidden"]


def test_the_first_game_can_be_fixed_while_the_second_is_under_way():
    tab = after_the_first_game()
    tab.go("#lesson/1/3")
    play_in_class(tab, "6")
    tab.go("#lesson/1/1")
    tab.ask(FixTap(tab.session.inner.table)).choose(1, 0, "1")
    tab.agree()
    assert tab.shown["#lesson-game a"]["href"] == "#lesson/1/3"
    tab.go("#lesson/1/2")
    assert tab.shown["#class-data"]["data-totals"] == "5,5"
    tab.go("#lesson/1/3")
    assert tab.text("#class-total") == "6"


def test_passing_through_the_second_game_leaves_none_under_way():
    tab = after_the_first_game()
    tab.go("#lesson/1/3")
    press_next(tab)
    assert tab.shown["#lesson-game"]["hidden"]


def test_next_plots_what_was_typed_and_the_count_is_remembered():
    tab = after_the_first_game(names="", script="1 1 1 1 1")
    press_next(tab)
    tab.session.inner.totals.edit("Ann 4\nBo 9")
    for _ in range(2):
        press_next(tab)
    tab.screen.back()
    assert tab.shown["#totals"]["value"] == "Ann 4\nBo 9"
    tab.session.inner.set_count("2")
    press_next(tab)
    assert tab.shown["#class-data"]["data-totals"] == "4,9"
    press_next(tab)
    play_in_class(tab, "1 1 1 1 1")
    press_next(tab)
    assert reloaded(tab).shown["#played"]["value"] == "2"


def test_the_example_class_fills_every_step_and_stores_nothing():
    tab = Device().open()
    tab.go("#lesson/1").use_example(True)
    for step in (1, 2, 3, 4, 7):
        tab.go(f"#lesson/1/{step}?example&revealed")
        assert len(tab.shown["#class-data"]["data-totals"].split(",")) == 24
        assert not tab.shown["#lesson-example"]["hidden"]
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
    assert "already under way" in tab.text("#class-note")
    assert tab.text("#lesson-unknown") == ""
    tab.go("#lesson/9")
    assert "no such lesson" in tab.text("#lesson-unknown")
