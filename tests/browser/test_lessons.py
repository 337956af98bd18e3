"""Both lessons, as a teacher with a clicker goes through them."""

import pytest
from playwright.sync_api import expect

from tests.browser.looks import OUT_OF_VIEW, assert_accessible, pages_printed

PROJECTOR = {"width": 1280, "height": 720}
# By step: what gives its answer away, and so must not be seen until it is revealed.
SECRETS = {
    1: {
        2: ["17.5", "filled in"],
        4: ["cannot tell luck"],
        5: ["20 or 21", "8.14"],
        6: ["18 or 19"],
        7: ["more to lose"],
    },
    2: {
        1: ["62.5", "8.14"],
        2: ["20 or 21", "Peak"],
        3: ["16.7", "no memory"],
        4: ["53.5", "53.47"],
        5: ["51.2", "four good turns"],
        6: ["when losing 0 to 50", "First holds at 21"],
        7: ["11 times", "Peak"],
    },
}


def click_on(player, key):
    expect(player("#lesson-next")).to_be_enabled()
    player.page.keyboard.press(key)


def play_a_game(player):
    for pupil, faces in enumerate(([5, 6], [1])):
        for face in faces:
            player.load_dice(face)
            expect(player("#class-roll")).to_be_enabled()
            player.page.keyboard.press("PageDown")
        if not pupil:
            player("[data-pupil='0']").click()
    assert player.page.evaluate(OUT_OF_VIEW, "#class-roll, [data-pupil], #lesson-next") == []
    for move in (6, 6, "0", "1", 1, 1, 1):
        if isinstance(move, str):
            player(f"[data-pupil='{move}']").click()
        else:
            player.load_dice(move)
            player("#class-roll[aria-disabled=false]").click()
    expect(player("#class-board")).to_have_attribute("data-phase", "over")


@pytest.mark.parametrize("number", [pytest.param(1, marks=pytest.mark.journey), 2])
def test_no_answer_is_on_screen_before_its_step_reveals_it(visit, axe, number):
    player = visit(viewport=PROJECTOR, speed=5)
    player.go("class")
    player(f"#lessons a[href='#lesson/{number}']").click()
    lesson, secrets = player("#lesson"), SECRETS[number]
    expect(lesson).to_have_attribute("data-steps", "7")
    for step in range(1, 8):
        expect(lesson).to_have_attribute("data-step", str(step))
        if number == 1 and step in (1, 3):
            if step == 1:
                player.field("Names").fill("Ann, Bo")
                player.button("Start class game").click()
            play_a_game(player)
            player("#lesson-next").click()
            continue
        if step == 4:
            player.reload()
        expect(player("[data-busy]:visible")).to_have_count(0)
        seen = player("body").inner_text()
        later = [text for at, texts in secrets.items() if at >= step for text in texts]
        assert [text for text in later if text in seen] == [], step
        player.page.emulate_media(media="print")
        printed = player("body").inner_text()
        assert [text for text in later if text in printed] == [], step
        expect(player("#lesson-question")).to_be_visible()
        player.page.emulate_media(media="null")
        if step in secrets:
            click_on(player, "PageDown")
            for text in secrets[step]:
                expect(player("body")).to_contain_text(text, use_inner_text=True)
        if step == 2:
            assert_accessible(player, axe)
        if step < 7:
            click_on(player, "ArrowRight")
    expect(player("#lesson-next")).to_be_disabled()
    for _ in range(2):
        player.page.keyboard.press("PageUp")
    expect(lesson).to_have_attribute("data-step", "6")


def test_a_teacher_prepares_alone(visit, axe):
    player = visit(viewport=PROJECTOR, script="window.print = () => {}")
    player.go("lesson/1")
    player.button("Lesson plan").click()
    expect(player("#lesson-plan")).to_contain_text("Ages 9 to 14 · 50 minutes")
    assert "20 or 21" not in player("body").inner_text()
    assert_accessible(player, axe)
    for button, paper in (("Print the plan", "plan"), ("Print the pupil sheet", "sheet")):
        player.button(button).click()
        expect(player("html")).to_have_attribute("data-print", paper)
        assert pages_printed(player) == 1
    player.button("Use an example class").click()
    for _ in range(2):
        player("#lesson-next").click()
    expect(player("#lesson-answer")).not_to_be_empty()
    assert player.page.evaluate(OUT_OF_VIEW, "#lesson-answer, [data-panel=dots] .plot") == []
    assert len(player.export_spreadsheet()[0]) == 25
    assert player.stored == {}


def test_a_step_shows_only_the_controls_that_it_needs(visit):
    player = visit(viewport=PROJECTOR)
    for step, fields in {1: 0, 2: 0, 4: 2, 6: 3}.items():
        player.go(f"lesson/2/{step}")
        expect(player("#lesson")).to_have_attribute("data-step", str(step))
        expect(player("main :is(input, select):visible")).to_have_count(fields)


def test_the_bell_stops_one_class_which_carries_on_after_another(visit, axe):
    player = visit(viewport=PROJECTOR)
    for label, names, face in (("7A", "Ann, Bo", 5), ("7B", "Cy, Di", 6)):
        player.go("lesson/1")
        if label == "7B":
            assert_accessible(player, axe)
            player.button("A new class").click()
            player.button("End game").click()
        expect(player.field("Names")).to_be_empty()
        player.field("Names").fill(names)
        player.field("Save this class as").fill(label)
        player.button("Start class game").click()
        player.load_dice(face)
        player("#class-roll").click()
        player("[data-pupil='0']").click()
    player.go("lesson/1")
    player("#carry-on button").filter(has_text="7A").click()
    expect(player.reload()("#class-data")).to_have_attribute("data-totals", "5,0")
    player("#lesson-next").click()
    player("#lesson-next[aria-disabled=false]").click()
    expect(player("#confirm-text")).to_contain_text("7B")
    player.button("End game").click()
    expect(player("[data-pupil]")).to_contain_text(["Ann", "Bo"])


def test_a_lesson_that_is_opened_from_a_game_has_the_whole_top_bar(visit):
    player = visit(viewport=PROJECTOR)
    player.start()
    player.page.evaluate("location.hash = 'lesson/2'")
    player.button("Reveal").click()
    expect(player(".top .brand")).to_be_visible()
