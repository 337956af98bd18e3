import re

from playwright.sync_api import expect

from tests.browser.looks import assert_accessible
from tests.browser.player import KEEP_PYTHON


def settle(player, axe=None):
    expect(player("[data-name=lab] form:not([hidden], [data-busy])")).to_be_visible()
    if axe:
        for summary in player("summary:visible").all():
            summary.click()
        expect(player("details[open]:not(:has(table))")).to_have_count(0)
        assert_accessible(player, axe)


def test_when_should_i_stop(player, visit, axe):
    player.start()
    player.play("4")
    stored = player.stored
    player.go("lab")
    scores = player("[data-panel=scores]")
    expect(scores.locator("dd")).to_have_text(["62.5%", "65.0%", "8.14", "7.54"])
    player("#stop-hold").fill("2")
    expect(scores.locator("dd").first).to_have_text("16.7%")
    for button in ("Play 1 turn", "Play 10", "Play 10,000"):
        player.button(button).click()
    expect(player("#lab-stop .status")).to_contain_text("10,111 turns played")
    expect(player.page).to_have_url(re.compile("hold=2&turns=10111&seed=1$"))
    settle(player, axe)

    shared = visit(player.page.url)
    settle(shared)
    sheets = [p.download(p.button("Export CSV").first) for p in (player, shared)]
    assert sheets[0] == sheets[1]
    assert player.stored == stored


def test_which_strategy_wins(player, axe):
    player.go("lab?experiment=match&a=hold-at-20&b=hold-at-20&games=2000")
    expect(player("#lab-match .status")).to_have_text("2,000 games played.")
    expect(player("[data-panel=exact] td b")).to_have_text(["53.47%", "46.53%", "50.00%"])
    settle(player, axe)

    player.field("Strategy B").select_option("optimal")
    player.field("Games").fill("1,000,000")
    player.button("Run").click()
    expect(player("[data-panel=exact] .answer")).to_contain_text("Optimal wins 54.0%")
    expect(player("[data-panel=running] dd").first).to_have_text(re.compile(r"\d\d,\d+ games"))
    player.button("Stop").click()
    expect(player("#lab-match .status")).to_have_text("Stopped.")
    assert 0 < int(player.field("Games").input_value()) < 1_000_000

    player.field("Games").fill("2000000")
    player.button("Run").click()
    expect(player("#lab-note")).to_contain_text("from 1 to 1,000,000")
    expect(player.field("Games")).to_have_value("2000000")
    player.go("lab?experiment=match&a=hold-at-200&b=hold-at-190&goal=200")
    expect(player("#lab-match .status")).to_contain_text("practically never finish")


def test_what_perfect_play_looks_like(player, axe):
    player.go("lab?experiment=map&goal=999")
    expect(player("#lab-note")).to_contain_text("here is the example")
    player.field("Turn total").fill("27")
    player.button("Show").click()
    expect(player("#reading dd")).to_have_text(["65.56%", "65.54%", "Roll"])
    settle(player, axe)

    plot = player("[data-panel=overview] .plot")
    plot.hover(position={"x": 1, "y": 1})
    box = plot.bounding_box()
    plot.hover(position={"x": box["width"] - 1, "y": box["height"] - 1})
    expect(player("#reading p")).to_have_text("You 99, opponent 0, turn total 27")
    assert plot.bounding_box() == box
    plot.click(position={"x": box["width"] * 0.105, "y": box["height"] * 0.195})
    expect(player.field("Your score")).to_have_value("10")
    expect(player("#against")).to_have_text("80")
    player.field("Play to").fill("20")
    player.button("Show").click()
    expect(player("#against")).to_have_text("16")


def test_the_labs_code_is_imported_only_when_it_is_opened(visit):
    player = visit(script=KEEP_PYTHON)
    lab_modules = r"""python.runPython(`
        import re, sys
        sum(bool(re.match(r"pig.*[.](lab|simulate|match|plans)$", name)) for name in sys.modules)
    `)"""
    assert player.page.evaluate(lab_modules) == 0
    player.go("lab")
    settle(player)
    assert player.page.evaluate(lab_modules) > 4
