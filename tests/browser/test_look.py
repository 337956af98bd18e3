from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.looks import OUT_OF_VIEW, OVERFLOW, assert_accessible

EIGHT = [f"{letter * 23}!" for letter in "WMBCDEFG"]


@pytest.mark.parametrize("seats", [2, 3, 8])
def test_the_board_fits_every_screen_without_scrolling(player, seats):
    player.page.emulate_media(reduced_motion="reduce")
    types = ["human"] * (seats - 1) + ["optimal"]
    player.start(EIGHT[:seats], goal=40, rules="big-pig", start="roll-off", types=types)
    player.button("Coach").click()
    for script, parts in [
        ("6" + "2" * (seats - 1), "#dice [data-face], #roll, #hold"),
        ("23 66", "#dice [data-face], #roll, #hold, #turn-total, #message, #advice"),
        ("66 h", "#losers li, #rematch"),
    ]:
        player.play(script)
        for width, height in [(360, 640), (640, 360), (768, 1024), (1280, 720), (1920, 1080)]:
            player.page.set_viewport_size({"width": width, "height": height})
            assert player.page.evaluate(OVERFLOW) == [0, 0], (script, width)
            hidden = player.page.evaluate(OUT_OF_VIEW, f"[data-seat], #headline, {parts}")
            assert hidden == [], (script, width)


def test_every_screen_is_accessible_in_both_themes(player, axe):
    check = partial(assert_accessible, player, axe)
    for screen in ("rules", "leaderboard", "play"):
        player.go(screen)
        check()
    player.fill([*EIGHT[:7], ""])
    player.button("Start game").click()
    check()
    player.start(EIGHT, goal=10, start="roll-off")
    for script in ("", "61111116", "52 4 h 3", "1", "6 6 h"):
        player.play(script)
        check()
    player.button("Log").click()
    check()
    player.button("Close").click()
    player.page.get_by_role("link", name="Review").click()
    expect(player("#graph .plot")).to_be_visible()
    check()
    player.go("leaderboard")
    check()
    for opener in ("Rename or merge", "Delete everything"):
        player.button(opener).click()
        check()
        player.page.keyboard.press("Escape")


def test_nothing_scrolls_sideways_on_the_narrowest_screen(visit):
    player = visit(viewport={"width": 320, "height": 568})
    player.start(EIGHT[:2], goal=10, types=["human", "optimal"])
    assert player.page.evaluate(OVERFLOW) == [0, 0]
    player.play("6 6 h")
    player.leave()
    for screen, content in [
        ("play", "#setup"),
        ("rules", ".steps"),
        ("leaderboard", "#past"),
        *((f"lab?experiment={e}", f"#lab-{e} .plot") for e in ("stop", "match", "map")),
    ]:
        player.go(screen)
        expect(player(content).first).to_be_visible()
        assert player.page.evaluate(OVERFLOW)[0] == 0, screen


def test_motion_follows_the_system(player):
    player.start()
    moving = "getComputedStyle(document.querySelector('#dice .die')).animationName"
    player.play("4")
    assert player.page.evaluate(moving) == "tumble"
    player.page.emulate_media(reduced_motion="reduce")
    assert player.page.evaluate(moving) == "none"
