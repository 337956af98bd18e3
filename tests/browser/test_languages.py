"""Choosing a language, and changing it."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.player import CONTROLLED
from tests.browser.tour import press, seat

ROLL = {"es": "Tirar", "fr": "Lancer", "ar": "رمي", "zh-Hans": "掷骰", "en": "Roll"}
# What can be read in each frame, from the very first.
WATCH_FRAMES = """window.seen = new Set();
(function look() {
  if (document.body) seen.add(document.title).add(document.body.innerText);
  requestAnimationFrame(look);
})();"""


def choose(player, code):
    press(player, "#menu-button")
    player("#language").select_option(code)
    expect(player("html")).to_have_attribute("lang", code)
    player.page.keyboard.press("Escape")


@pytest.mark.parametrize(
    ("wishes", "query", "code"),
    [
        (["es-MX"], "", "es"),
        (["de", "zh-CN", "fr"], "", "zh-Hans"),
        (["en-GB", "ar"], "", "en"),
        (["de"], "", "en"),
        (["es"], "?lang=FR_ca", "fr"),
        (["es"], "?lang=en", "en"),
        (["ar-EG"], "?lang=klingon", "ar"),
    ],
)
def test_the_link_comes_before_the_browsers_languages(wishes, query, code, visit, host):
    script = f"Object.defineProperty(navigator, 'languages', {{ value: {wishes} }});"
    player = visit(host.url + query, script=script + "delete window.WebAssembly", wait=False)
    expect(player("#failure p")).to_contain_text("WebAssembly")
    expect(player("html")).to_have_attribute("lang", code)
    expect(player("html")).to_have_attribute("dir", "rtl" if code == "ar" else "ltr")
    expect(player(".steps h3").first).to_have_text(ROLL[code])
    assert ("needs" in player("#failure").inner_text()) == (code == "en")


def test_no_english_shows_while_the_words_are_on_their_way(visit, host):
    host.faults = {"words": "stalled", ".wasm": "stalled"}
    player = visit(host.url, locale="zh-CN", script=WATCH_FRAMES, wait=False)
    player.until("window.pigBoot && seen.size")
    player.page.wait_for_timeout(200)
    host.released.set()
    expect(player.ready()("#start-game")).to_have_text("开始游戏")
    assert [text for text in player.page.evaluate("[...seen]") if "e" in text] == []


def test_a_failure_at_the_start_is_in_the_players_language(visit, host):
    player = visit(host.url, locale="zh-CN", service_workers="block", wait=False)
    for part, said in [
        ("words", "无法加载"),
        (".css", "无法加载"),
        (".mo", "没有下载完整"),
    ]:
        host.faults = {part: "missing"}
        player.page.goto(host.url, wait_until="networkidle")
        expect(player("#failure")).to_contain_text(said)
        expect(player.button("重试")).to_be_visible()
    player.excuse_a_failed_start()


def test_an_unbuilt_page_explains_itself_in_the_players_language(visit, site, tmp_path):
    page = shutil.copy(site / "index.html", tmp_path / "index.html")
    player = visit(page.as_uri(), locale="fr", wait=False)
    player.page.wait_for_load_state()
    expect(player("#failure")).to_contain_text("pas encore construite")
    player.excuse_a_failed_start()


def test_a_change_loses_neither_a_form_nor_a_game_and_is_remembered(visit, host):
    host.faults[".wasm"] = "stalled"
    player = visit(host.url + "?lang=en", wait=False, service_workers="block")
    player.fill(["Daisy", "Carter"], goal="٣٠", rules="big-pig")
    press(player, "#opponents [value=hold-at-12]")
    press(player, "#join-table")
    choose(player, "es")  # before Python is up
    expect(player.field("Nombre del asiento 3")).to_have_value("Trébol")
    host.released.set()
    player.ready().button("Empezar").click()
    player.play("23")
    expect(player("#game-title")).to_have_text("Gran Cerdo · Meta 30")
    assert '"names":["Daisy","Carter","Clover"]' in player.stored["pig-dice:setup"]

    player.go("class")
    player.field("Nombres").fill("Ana, Luis")
    choose(player, "fr")
    expect(player.field("Noms")).to_have_value("Ana, Luis")
    expect(player("#names-count")).to_have_text("2 élèves")
    host.faults["zh-Hans.mo"] = "missing"
    press(player, "#menu-button")
    player.field("Langue").select_option(label="简体中文")
    expect(player("#language-error")).to_contain_text("pas pu être chargée")

    player.go("play")
    assert player.reload().position == ([0, 0, 0], 0, 5, [2, 3])
    expect(player("#headline")).to_contain_text("À toi, Daisy")
    expect(player("#headline [translate=no]")).to_have_text("Daisy")
    player.excuse("404")


@pytest.mark.parametrize("way", ["offline", "pig.html"])
def test_all_five_work_with_no_network(way, visit, host, site):
    player = visit(host.url if way == "offline" else (site / way).as_uri())
    if way == "offline":
        player.until(CONTROLLED)
        host.down = True
    player.start()
    for code, roll in ROLL.items():
        choose(player, code)
        expect((player.reload() if code == "ar" else player)("#roll")).to_have_text(roll)


def test_in_arabic_the_race_mirrors_and_the_contract_keeps_its_digits(visit):
    player = visit(locale="ar-EG", reduced_motion="reduce")
    seat(player, ["Bo 2", "ليلى"])
    player("#goal").fill("２０")
    press(player, "#start-game")
    player.play("61 6 h 4 5")
    assert player.position == ([6, 0], 1, 9, [5])
    expect(player(".seat .score")).to_have_text(["٦", "٠"])
    lane, bar = (player(f".seat {part}").first.bounding_box() for part in (".lane", ".banked"))
    assert bar["x"] - lane["x"] == pytest.approx(0.7 * lane["width"], abs=3)

    player.play("1 6 6 6 h")
    expect(player("#tally bdi")).to_have_text(["Bo 2", "ليلى"])
    press(player, "#to-review")
    first, *_, last = (tick.bounding_box()["x"] for tick in player("#graph text.x").all())
    assert first < last
    player.go("lab?experiment=rule&goal=10")
    expect(player("#rule")).to_have_css("direction", "ltr")
