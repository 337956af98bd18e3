"""Every name shows whole, and no text is too small to read."""

import pytest
from playwright.sync_api import expect

from tests.browser.looks import OUT_OF_VIEW, SMALL_TEXT

MARKED = ["أحمد", "Óscar", "Ångström Ỗgjy", "إيليا"]
WIDE = "クリストファー・アレクサンダー"
LOW_SCREENS = [(667, 331), (640, 280), (320, 454)]
LONGEST = ["ク" * 24, "Mary Featherstonehaugh", "W" * 24, "🐷" * 24, "Bo"]
# Names that are cut, leave their cards or touch the score, and a reason that something lies over.
CROWDED = """() => {
  const words = (element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    return range.getBoundingClientRect();
  };
  const meet = (a, b) =>
    Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 3;
  const names = [...document.querySelectorAll("#seats .name")].filter((name) => {
    const [own, card] = [words(name), name.parentNode.getBoundingClientRect()];
    const score = name.parentNode.querySelector(".points").getBoundingClientRect();
    const isOut = own.top < card.top - 1 || own.bottom > card.bottom || own.right > card.right;
    return isOut || name.scrollHeight > name.clientHeight + 1 || meet(own, score);
  });
  const reason = document.getElementById("message").getBoundingClientRect();
  const over = [...document.querySelectorAll("#hint, #headline, #dice")].filter((other) =>
    other.checkVisibility({ checkOpacity: true }) && meet(other.getBoundingClientRect(), reason));
  return [...names, ...over].map((element) => element.id || element.textContent);
}"""
UNCLIP = """(selector) => document.querySelectorAll(selector).forEach((name) => {
  for (let box = name; box.id !== "pupils" && box.tagName !== "MAIN"; box = box.parentElement) {
    box.style.overflow = "visible";
  }
})"""
OVERPRINTED = """[...document.querySelectorAll("#seats .seat")].filter((seat) => {
  const box = (part) => seat.querySelector(part).getBoundingClientRect();
  const [chance, score, room] = [".chance", ".points", ".notes"].map(box);
  return chance.bottom > room.bottom || (chance.left < score.right && score.left < chance.right);
}).length"""


def clipped(player, selector):
    """The names that look any different once nothing around them may cut them."""

    def pictures():
        boxes = [name.bounding_box() for name in player(selector).all()]
        around = [box | {"y": box["y"] - 4, "height": box["height"] + 8} for box in boxes]
        return [player.page.screenshot(clip=box, full_page=True) for box in around]

    player.page.evaluate("scrollTo(0, 0)")
    before = pictures()
    assert before
    player.page.evaluate(UNCLIP, selector)
    changed = zip(player(selector).all_inner_texts(), before, pictures(), strict=True)
    return [name for name, cut, whole in changed if cut != whole]


@pytest.mark.parametrize("seats", [2, 4])
def test_no_part_of_a_letter_is_cut_off(seats, visit):
    player = visit(reduced_motion="reduce", device_scale_factor=2, locale="ar")
    for _ in range(seats - 2):
        player("#add-player").click()
    for field, name in zip(player("#players input").all(), MARKED, strict=False):
        field.fill(name)
    player("#start-game").click()
    expect(player("#roll")).to_be_enabled()
    assert clipped(player, "#seats .name") == []
    player.go("practice")
    expect(player("#puzzle")).to_be_visible()
    assert clipped(player, "#puzzle .name") == []
    player.go("class")
    player("#class-names").fill("\n".join(MARKED))
    player("#class-form .big").click()
    assert clipped(player, "#pupils .name") == []


def test_the_check_finds_a_name_that_is_cut(player):
    player.start(MARKED[:2])
    expect(player("#roll")).to_be_enabled()
    player("#seats .name").evaluate_all("(all) => all.forEach((n) => (n.style.padding = 0))")
    player("#seats .name").evaluate_all("(all) => all.forEach((n) => (n.style.overflow = 'clip'))")
    assert "أحمد" in clipped(player, "#seats .name")


@pytest.mark.parametrize("seats", [2, 3, 4, 8])
def test_a_low_table_keeps_its_words(seats, visit):
    player = visit(reduced_motion="reduce")
    player.start([WIDE, *"BCDEFGH"][:seats], rules="big-pig", start="roll-off", dice="real")
    for taps, words in [
        ("", "taps what it shows"),
        ("6" + "262222"[: seats - 2] + "6", "A tie!"),
        ("6" + "23"[: 1 + (seats > 3)] + "23 44", "Doubles count twice"),
    ]:
        player.page.set_viewport_size({"width": 360, "height": 640})
        player.enter(taps)
        expect(player("#message")).to_contain_text(words)
        for width, height in LOW_SCREENS:
            player.page.set_viewport_size({"width": width, "height": height})
            assert player.page.evaluate(OUT_OF_VIEW, "#message") == [], (words, width)
            assert player.page.evaluate(SMALL_TEXT) == [], (words, width)


@pytest.mark.parametrize("locale", ["es", "fr", "ar-EG"])
def test_on_a_narrow_screen_the_coachs_chance_keeps_off_the_score(locale, visit):
    player = visit(locale=locale, viewport={"width": 320, "height": 568})
    player("#opponents [value=hold-at-20]").click()
    player("#start").select_option("first")
    player("#start-game").click()
    player("#menu-button").click()
    player("#coach").click()
    player.play("6 6 6")
    player.load_dice(6, 6, 6, 6)
    player.play("h 6 6 6")
    expect(player(".seat .chance").first).not_to_be_empty()
    assert player.page.evaluate(OVERPRINTED) == 0


def test_the_totals_show_the_regions_digits_and_keep_ascii_for_programs(visit):
    player = visit(locale="ar-EG")
    player("#opponents [value=hold-at-8]").click()
    player("#start-game").click()
    player.play("61 2")
    player.go("class")
    player.load_dice(5)
    player("#class-form .big").click()
    player("#class-roll").click()
    for screen, total, digits in (("class", "#class-total", "5٥"), ("play", "#turn-total", "2٢")):
        player.go(screen)
        expect(player(f"{total}, {total}-local")).to_have_text(list(digits))
        assert (
            player(total).bounding_box()["width"]
            == 1
            < player(f"{total}-local").bounding_box()["width"]
        )


def test_in_spanish_a_computer_keeps_its_name_and_nobody_can_take_it(visit):
    player = visit(locale="es")
    player("#opponents [value=hold-at-8]").click()
    person, computer = player("#players input").all()
    expect(person).to_have_attribute("autocorrect", "off")
    for name in ("Pipos", "Pipo"):
        computer.fill(name)
    person.fill("pipo")
    player("#start-game").click()
    expect(player("#setup-error")).to_contain_text("mismo nombre")
    person.fill("")
    player("#start-game").click()
    expect(player(".seat .name")).to_have_text(["Zorro", "Pipo"])
    assert '"names":["Fox","Pip"]' in player.stored["pig-dice:setup"]


def test_spanish_says_e_before_an_i(visit):
    player = visit(locale="es")
    for field, name in zip(player("#players input").all(), ["Ana", "Irene"], strict=True):
        field.fill(name)
    player("#start-game").click()
    player.play("44")
    expect(player("#message")).to_contain_text("Ana e Irene")


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
@pytest.mark.parametrize("dice", ["screen", "real"])
def test_any_name_is_whole_on_its_card_and_the_reason_is_readable(seats, dice, visit):
    player = visit(reduced_motion="reduce")
    player.start(LONGEST[:seats], rules="big-pig", dice=dice)
    for moves in ("44", "h 23 12"):  # the first shows the hint too
        (player.enter if dice == "real" else player.play)(moves)
        for width, height in [*LOW_SCREENS, (320, 568), (1280, 800), (360, 640)]:
            player.page.set_viewport_size({"width": width, "height": height})
            where = moves, width, height
            assert player.page.evaluate(CROWDED) == [], where
            seen = ".seat, #message:not(:empty), #message:empty ~ #hint:not(:empty), #hold"
            assert player.page.evaluate(OUT_OF_VIEW, seen) == [], where
            assert len({round(lane.bounding_box()["width"]) for lane in player(".lane").all()}) == 1
