import pytest
from playwright.sync_api import expect

from tests.browser.looks import OUT_OF_VIEW, OVERFLOW, assert_accessible, pages_printed

PROJECTOR = {"width": 1280, "height": 720}
PLACES = "(tiles) => tiles.map((tile) => JSON.stringify(tile.getBoundingClientRect()))"


def roll(player, *faces, key="Space"):
    expect(player("#class-roll")).to_be_enabled()
    player.load_dice(*faces)
    player.page.keyboard.press(key)


def test_a_class_of_forty_with_names(visit, axe):
    player = visit(viewport=PROJECTOR)
    player.go("class?game=greedy-pig&rounds=2&loses=2&safe=1")
    class_list = [f"{n + 1}. Pupil {chr(65 + n % 26)}{'x' * (n // 26)}" for n in range(40)]
    player.field("Names").fill("\n".join([*class_list, "pupil a"]))
    player.button("Start class game").click()
    expect(player("#names-error")).to_contain_text("two pupils called Pupil A")
    assert_accessible(player, axe)
    player.field("Names").fill("\n".join(["Mrs Jones", *class_list]))
    player.button("Start class game").click()
    expect(player("#names-error")).to_contain_text("Is “Mrs Jones” a pupil?")
    assert_accessible(player, axe)
    player.button("Leave it out").click()
    expect(player("#names-count")).to_have_text("40 pupils")
    player.button("Start class game").click()

    tiles = player("[data-pupil]")
    places = tiles.evaluate_all(PLACES)
    roll(player, 2)
    for pupil in (0, 1):
        tiles.nth(pupil).click()
    roll(player, 6)  # with the focus on a tile, which it must not press
    tiles.nth(1).click()  # a wrong tap, noticed late
    roll(player, 2, key="PageDown")
    expect(player("#class-board")).to_have_attribute("data-phase", "between")
    assert player.page.evaluate(OVERFLOW) == [0, 0]
    assert player.page.evaluate(OUT_OF_VIEW, "[data-pupil], #class-total, #class-dice .die") == []
    assert tiles.evaluate_all(PLACES) == places

    player.reload().button("Fix a mistake").click()
    player.field("Pupil").select_option(label="Pupil C")
    player.field("What they really did").select_option(label="Sat at 8")
    player.button("Save").click()
    scores = tiles.evaluate_all("(tiles) => tiles.slice(0, 4).map((tile) => tile.dataset.score)")
    assert scores == ["2", "0", "8", "0"]
    roll(player, 3)
    roll(player, 2)
    expect(player("#class-message")).to_have_text("Pupil C wins with 8!")
    assert player.export_spreadsheet()[0][3] == ("Pupil C", 8, None, 8)
    player.page.emulate_media(media="print")
    expect(player("#class-results tbody tr:visible")).to_have_count(40)
    player.page.emulate_media(media="screen")
    assert_accessible(player, axe)


@pytest.mark.journey
def test_skunk_without_names_on_a_phone(player, axe):
    player.follow("Class")
    player.field("Game").select_option("skunk")
    player.button("Start class game").click()
    roll(player, 4, 5)
    expect(player("#class-total")).to_have_text("9")
    player("#class-next[aria-disabled=false]").click()
    for _ in range(4):
        roll(player, 1, 1)
    player.field("The class’s totals").fill("Name\tScore\nA\t9\nB\t0\nC\t\nD\t9\nE\t4")
    player.button("Plot the totals").click()
    expect(player.field("Pupils who played")).to_be_focused()
    player.page.keyboard.type("4")
    player.button("Plot the totals").click()
    expect(player.page.get_by_role("checkbox", name="Use the row C")).not_to_be_checked()
    expect(player("#class-data")).to_have_attribute("data-totals", "9,0,9,4")
    expect(player("[data-panel=dots] dd")).to_have_text(["0", "2", "6.5", "9", "9", "5.5", "9"])
    expect(player("[data-panel=long-run]")).to_contain_text(
        "Sitting at 17 does best. It scores 36.16"
    )
    assert_accessible(player, axe)


def test_an_absence_a_latecomer_and_the_bell(visit, axe):
    player = visit(viewport=PROJECTOR)
    player.go("class?rounds=5&dice=real")
    player.field("Names").fill("Surname\tForename\nReed\tAnn\nKhan\tBo\nLi\tCy")
    player.page.get_by_role("checkbox", name="Use column 1").click()
    player("#absences summary").click()
    player.button("Cy").click()
    assert_accessible(player, axe)
    player.button("Start class game").click()
    keys, board = player.page.keyboard, player("#class-board")
    player.button("Menu").click()
    keys.press("Escape")
    for key in "5u6":  # with the focus in the top bar
        keys.press(key)
    for name in ("Ann", "Bo"):
        player(f"[data-name={name}]").click()
    expect(board).to_have_attribute("data-phase", "between")

    player.button("Absent or late").click()
    player.field("Someone not on the list").fill("=Di")
    keys.press("Enter")
    assert_accessible(player, axe)
    player.button("Close").click()
    keys.press("PageDown")
    expect(board).to_have_attribute("data-phase", "playing")
    keys.press("4")
    player("[data-name='=Di']").click()
    player.page.get_by_role("link", name="Past games").click()
    expect(player("#class-under-way")).to_be_visible()
    player.page.go_back()
    player.button("End early").click()
    player.button("End game").click()
    expect(player.reload()("#class-data")).to_have_attribute("data-totals", "6,6,4")

    assert player.export_spreadsheet()[0][-1] == ("=Di", "Absent", 4, 4)
    assert_accessible(player, axe)
    assert pages_printed(player) <= 2
