"""Both lessons, as a teacher with a clicker goes through them."""

import pytest
from playwright.sync_api import expect

from tests.browser.looks import OUT_OF_VIEW, assert_accessible, pages_printed

PROJECTOR = {"width": 1280, "height": 720}
# By step: what gives its answer away, and so must not be seen until it is revealed.
SECRETS = {
    1: {
        2: ["17.5", "filled in"],
        4: ["Sitting at 20"],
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
        6: ["when 50 behind", "First holds at 21"],
        7: ["11 throws", "Peak"],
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
        if step in secrets:
            click_on(player, "PageDown")
            for text in secrets[step]:
                expect(player("body")).to_contain_text(text, use_inner_text=True)
        if step == 2:
            assert_accessible(player, axe)
        if step < 7:
            click_on(player, "ArrowRight")
    expect(player("#lesson-next")).to_be_disabled()
    assert pages_printed(player) == 1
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
    player.button("Print the pupil sheet").click()
    expect(player("#lesson-papers")).to_have_attribute("data-print", "sheet")
    assert pages_printed(player) == 1
    player.button("Use an example class").click()
    for _ in range(2):
        player("#lesson-next").click()
    expect(player("#lesson-answer")).not_to_be_empty()
    assert player.page.evaluate(OUT_OF_VIEW, "#lesson-answer, [data-panel=dots] .plot") == []
    assert len(player.export_spreadsheet()[0]) == 25
    assert player.stored == {}


def test_the_clicker_still_works_after_the_slider_was_touched(visit):
    player = visit(viewport=PROJECTOR)
    player.go("lesson/2/2")
    player("#stop-hold").click()
    player.page.keyboard.press("ArrowRight")
    expect(player("#lesson-answer")).to_contain_text("20 or 21")
