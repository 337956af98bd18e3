import re

import pytest
from playwright.sync_api import expect

from tests.browser.looks import OUT_OF_VIEW, assert_accessible
from tests.browser.player import KEEP_PYTHON


def settle(player, axe=None):
    expect(player("[data-name=lab] form:not([hidden], [data-busy])")).to_be_visible()
    if axe:
        for summary in player("summary:visible").all():
            summary.click()
        expect(player("[data-name=lab] details[open]:not(:has(table))")).to_have_count(0)
        assert_accessible(player, axe)


@pytest.mark.journey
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
    sheets = [p.export_spreadsheet() for p in (player, shared)]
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
    expect(player("[data-panel=exact] .answer")).to_contain_text("Perfect play wins 54.0%")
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
    expect(player("#against")).to_have_text("Roll or hold, against 80")
    player.field("Play to").fill("20")
    player.button("Show").click()
    expect(player("#against")).to_have_text("Roll or hold, against 16")


def test_the_labs_code_is_imported_only_when_it_is_opened(visit):
    player = visit(script=KEEP_PYTHON)
    lab_modules = r"""python.runPython(`
        import re, sys
        later = r"pig[.](screens[.](?!board|setup)|strategy[.](simulate|match|plans))"
        sum(bool(re.match(later, name)) for name in sys.modules)
    `)"""
    assert player.page.evaluate(lab_modules) == 0
    player.go("lab")
    settle(player)
    assert player.page.evaluate(lab_modules) > 4
    assert player.page.evaluate("python.runPython('\"pig.strategy.rule\" in sys.modules')") is False


def test_mangled_addresses_open_what_was_meant_and_others_get_a_note(player):
    for address in (
        "play#lab?experiment=match&goal=12",
        "lab%3Fexperiment%3Dmatch%26goal%3D12",
        "play%23lab?experiment=match&goal=12",
        "lab?experiment=match&amp;goal=12&utm_source=news",
        "Lab/?experiment=match&goal=12&a=hold%2Dat%2D20",
    ):
        player.go("rules")
        player.page.evaluate("(address) => { location.hash = address }", address)
        expect(player("[data-panel=exact] .about")).to_contain_text("Classic Pig to 12")
        expect(player("#no-such-page")).to_be_hidden()
        expect(player("#lab-note")).to_be_empty()
    for address in ("labs", "rules/2", "%E0%A4%A"):
        player.go("rules")
        expect(player("#no-such-page")).to_be_hidden()
        player.page.evaluate("scrollTo(0, 500)")
        player.page.evaluate("(address) => { location.hash = address }", address)
        expect(player("#no-such-page")).to_be_in_viewport()


def test_the_lab_keeps_its_place(player):
    player.go("lab")
    player.field("Seed").fill("x")
    player.page.keyboard.press("Tab")
    expect(player("#lab-note")).to_be_in_viewport()
    player.field("Seed").fill("2")
    player.button("Play 10").click(delay=100)
    expect(player("#lab-stop .status")).to_contain_text("110 turns played")

    player.go("lab?experiment=match&a=hold-at-20&b=hold-at-20&games=300000")
    panel = player("[data-panel=running]")
    panel.locator("summary").click()
    expect(panel.locator("tbody tr").nth(60)).to_be_attached()
    panel.locator(".scroller").evaluate("(table) => { table.scrollTop = 300; table.focus() }")
    played = panel.locator("dd").first.text_content()
    expect(panel.locator("dd").first).not_to_have_text(played)
    assert panel.locator(".scroller").evaluate("(table) => table.scrollTop") == 300
    expect(panel.locator(".scroller")).to_be_focused()

    player.button("Stop").click()
    games = player.field("Games").input_value()
    player.page.get_by_role("link", name="Rules", exact=True).click()
    player.follow("Lab")
    expect(player.field("Games")).to_have_value(games)
    expect(panel.locator("table")).to_be_visible()


def test_on_a_projector_each_experiments_main_chart_and_buttons_fit(visit):
    player = visit(viewport={"width": 1280, "height": 720})
    for name, chart in (("stop", "scores"), ("match", "running"), ("map", "overview")):
        player.go(f"lab?experiment={name}")
        expect(player(f"#lab-{name}:not([data-busy]) [data-panel={chart}] .plot")).to_be_visible()
        for width, height in ((1280, 720), (1024, 768)):
            player.page.set_viewport_size({"width": width, "height": height})
            buttons = f"#lab-{name} .card > .row button:not([hidden])"
            parts = f"[data-panel={chart}] .chart, {buttons}, #reveal"
            assert player.page.evaluate(OUT_OF_VIEW, parts) == [], (name, width)


def test_from_an_error_to_beating_hold_at_20(player, axe):
    player.go("lab")
    player.page.get_by_role("link", name="Write a rule").click()
    editor, keys = player("#rule"), player.page.keyboard
    editor.fill("def hold(mine, theirs, turn_total):")
    for line in ("if theirs >= 80:", "return False", "return turn_totl >= 24"):
        keys.press("Enter")
        keys.type(line)
    draft = editor.input_value()
    assert draft.endswith("80:\n        return False\n    return turn_totl >= 24")
    keys.press("ControlOrMeta+a")
    keys.press("Enter")
    keys.press("ControlOrMeta+z")
    expect(editor).to_have_value(draft)
    expect(player.reload()("#rule")).to_have_value(draft)
    expect(player("#rule-error")).to_contain_text("Line 4: There is nothing called")

    editor.fill(draft.replace("turn_totl", "turn_total"))
    player.button("Check my rule").click()
    expect(player("#lab-rule .status")).to_contain_text("That is a higher mark")
    expect(player(".ladder li").nth(2)).to_contain_text("This rule")
    assert_accessible(player, axe)
    player.page.get_by_role("link", name="Play it against another strategy").click()
    expect(player("[data-exact]")).to_contain_text("This rule wins")
    player.page.go_back()

    # The deepest that the limits let as far as the parser, on the browser's own stack.
    for deep in ("1+" * 240, "1**" * 160, "lambda:" * 240, "1 if 1 else " * 120):
        editor.fill(f"def hold(a, b, c): return {deep}1")
        player.button("Check my rule").click()
        expect(player("#rule-error")).to_contain_text("too many parts")


def test_a_large_workbook_is_made_by_the_single_file(visit, site):
    player = visit((site / "pig.html").as_uri())
    player.go("lab?experiment=map&goal=150")
    expect(player("#lab-map:not([data-busy]) [data-panel=section] .plot")).to_be_visible()
    first_holds, _section, settings = player.export_spreadsheet()
    assert (len(first_holds), len(first_holds[0])) == (151, 151)
    assert settings[1][:2] == ("Classic Pig", 150)
