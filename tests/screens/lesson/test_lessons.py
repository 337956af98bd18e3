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


def test_the_address_keeps_the_place_and_a_finished_games_ending():
    tab = Device().open()
    lesson = tab.go("#lesson/1")
    tab.session.inner.form.edit("names", "Ann, Bo")
    tab.session.inner.start()
    tab.redraw()
    assert not lesson.follows_clicker
    play_in_class(tab, "5 s0 1 1 1 1 1")
    tab.redraw()
    assert not lesson.follows_clicker  # one press too many must not hide the ending
    again = tab.device.open()
    again.go(tab.address)
    assert again.shown["#class-board"]["data-phase"] == "over"
    for address in ("#lesson/1/2", "#lesson/1/2?revealed", "#lesson/1/3"):
        lesson.next()
        tab.redraw()
        assert tab.address == address
        assert lesson.follows_clicker  # the wait was for the ending, which has been left
    again.go(tab.address)
    assert again.shown["#class-names"]["value"] == "Ann\nBo"


def test_a_lesson_opened_during_a_game_says_so():
    tab = started_class()
    tab.go("#lesson/2")
    assert not tab.shown["#lesson-game"]["hidden"]
    tab.go("#lesson/1.")
    assert "already under way" in tab.text("#class-note")
    assert tab.text("#lesson-unknown") == ""
    tab.go("#lesson/9")
    assert "no such lesson" in tab.text("#lesson-unknown")
