import pytest
from playwright.sync_api import expect

from tests.browser.looks import OUT_OF_VIEW, OVERFLOW, SMALL_TEXT, assert_accessible

EIGHT = [f"{letter * 23}!" for letter in "WMBCDEFG"]

NAMES = ["Александра Владимировна", "Grandma Elizabeth-Anne", "Grandma Eleanor Whitmore", *"DEFGH"]
# Width, height, and the browser's default font size.
SCREENS = [(320, 454, 24), (640, 280, 24), (360, 640, 24), (320, 454, 16), (640, 280, 16)]
SCREENS += [(640, 360, 16), (768, 1024, 16), (1280, 720, 24), (1920, 1080, 16)]
# Those in which a letter, counted as `at` counts, is not in view.
CUT_SHORT = """([selector, at]) => [...document.querySelectorAll(selector)].filter((element) => {
  const [walker, texts] = [document.createTreeWalker(element, NodeFilter.SHOW_TEXT), []];
  while (walker.nextNode()) if (walker.currentNode.length) texts.push(walker.currentNode);
  const [letter, box] = [new Range(), element.getBoundingClientRect()];
  const text = texts.at(at < 0 ? -1 : 0);
  const start = at < 0 ? text.length + at : Math.min(at, text.length - 1);
  letter.setStart(text, start);
  letter.setEnd(text, start + 1);
  const { top, bottom, right } = letter.getBoundingClientRect();
  return (top + bottom) / 2 > box.bottom || right > box.right + 1;
}).map((element) => element.outerHTML.slice(0, 80))"""
COVERED_BY_WORDS = """(selector) => [...document.querySelectorAll(selector)].filter((element) => {
  const [a, b] = [element, document.querySelector(".words")].map((e) => e.getBoundingClientRect());
  const isSeen = element.checkVisibility({ opacityProperty: true });
  return isSeen && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom - 2;
}).map((element) => element.outerHTML.slice(0, 80))"""


@pytest.mark.parametrize(
    ("seats", "dice"), [(2, "screen"), (3, "real"), (8, "screen"), (8, "real")]
)
def test_the_board_fits_every_screen_without_scrolling(player, seats, dice):
    page = player.page
    page.emulate_media(reduced_motion="reduce")
    types = ["human"] * (seats - 1) + ["optimal"]
    player.start(NAMES[:seats], 40, "big-pig", "roll-off", types, dice)
    player.use("Coach")
    buttons = "#hold, " + ("#roll" if dice == "screen" else "[data-enter], #undo")
    fonts = page.context.new_cdp_session(page)
    for script, parts in [
        ("6" + "2" * (seats - 1), f"#dice .solid, {buttons}"),
        ("23 66", f"#message, #dice [data-face], #turn-total, #advice, {buttons}"),
        ("66 h", "#headline, #mascot, #tally, #rematch"),
    ]:
        if dice == "screen":
            player.play(script)
        else:
            player.load_dice(2)  # the computer's part in the roll-off
            player.enter(script if " " in script else script[:-1])
        for width, height, font in SCREENS:
            fonts.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
            page.set_viewport_size({"width": width, "height": height})
            where = script, width, height, font
            assert page.evaluate(OVERFLOW) == [0, 0], where
            assert page.evaluate(OUT_OF_VIEW, f"[data-seat], #game-title, {parts}") == [], where
            assert page.evaluate(SMALL_TEXT) == [], where
            assert page.evaluate(COVERED_BY_WORDS, "#dice .solid, #turn-total") == [], where
            assert (
                page.evaluate(CUT_SHORT, ["#message" if "h" not in script else "#headline", -1])
                == []
            ), where
            assert page.evaluate(CUT_SHORT, ["#seats .name", len("Grandma Eliz")]) == [], where
        page.set_viewport_size({"width": 360, "height": 640})
        assert player(f":is(a, button, select):not({buttons}):visible").count() <= 6


def test_in_forced_colours_the_mover_the_lanes_and_the_pips_still_show(visit):
    player = visit(forced_colors="active", reduced_motion="reduce")
    player.start(goal=20)
    player.play("5 5 h 3")

    def style(selector, name):
        return player(selector).first.evaluate("(e, name) => getComputedStyle(e)[name]", name)

    assert style("[aria-current=true]", "outlineStyle") != style(".seat", "outlineStyle")
    assert style(".banked", "backgroundColor") != style(".lane", "backgroundColor")
    assert style("#dice .pips-3", "backgroundImage").count("radial-gradient") == 3
    assert player("meta[name=darkreader-lock]").count() == 1


def test_a_full_table_of_wide_names_is_accessible_in_both_themes(player, axe):
    player.start(EIGHT, goal=10, start="roll-off")
    for script in ("61111116", "52 4 h 3", "1 6 6 h"):
        player.play(script)
        assert_accessible(player, axe)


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


@pytest.mark.parametrize(
    ("rules", "roll", "least"), [("classic", "5", 160), ("big-pig", "44", 115)]
)
def test_the_dice_are_large_and_central_and_keep_their_size(visit, rules, roll, least):
    player = visit(viewport={"width": 390, "height": 780})
    player.start(["Ann", "Pip"], rules=rules, types=["human", "hold-at-8"])

    def boxes():
        return [die.bounding_box() for die in player("#dice .solid").all()]

    waiting, felt = boxes(), player("#table").bounding_box()
    expect(player("#dice [data-face]")).to_have_count(0)
    assert min(box["width"] for box in waiting) >= least
    x, y = player.centre_of("#dice")
    assert x == pytest.approx(195, abs=1)
    assert 1 / 3 < (y - felt["y"]) / felt["height"] < 2 / 3
    player.play(roll)
    expect(player("#hint")).to_be_visible()
    assert boxes() == waiting
    assert player.centre_of("#turn-total")[1] > y + least / 2
    player.use("Coach")
    expect(player("#advice")).to_be_visible()
    assert boxes() == waiting


def test_a_big_loss_never_makes_the_page_scroll(visit):
    player = visit(reduced_motion="reduce")
    player.start()
    player.play("6 6 6 6 6 6 6")
    expect(player("#roll")).to_be_enabled()
    player.page.evaluate("Date.now = ((now) => () => now)(Date.now())")  # the bust stays on show
    player.play("1")
    for width, height, _font in SCREENS:
        player.page.set_viewport_size({"width": width, "height": height})
        assert player.page.evaluate(OVERFLOW) == [0, 0], (width, height)
    expect(player("#stamp")).to_have_text("−42")


def test_each_face_lands_square_to_the_eye(visit):
    """Where the cube is turned right, one side is nearest, and as large as the die."""
    player = visit(reduced_motion="reduce")
    player.start(dice="real")
    for face in "234561":
        player.page.evaluate(
            "Date.now = ((now) => () => now)(Date.now())"
        )  # the bust stays on show
        player.enter(face)
        sides = [side.bounding_box() for side in player("#dice .side").all()]
        areas = [side["width"] * side["height"] for side in sides]
        assert areas.index(max(areas)) + 1 == int(face)
        assert sides[int(face) - 1]["width"] == pytest.approx(sides[int(face) - 1]["height"], abs=1)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_motion_follows_the_system(visit, motion):
    player = visit(reduced_motion=motion)
    player.start(goal=10)
    player.page.evaluate(
        "moved = []; addEventListener('animationstart', (e) => moved.push(e.animationName))"
    )
    player.play("4 1 6 6 h")
    player.page.wait_for_timeout(200)
    moved = set(player.page.evaluate("moved"))
    assert moved == set() if motion == "reduce" else moved >= {"fly", "hop"}
