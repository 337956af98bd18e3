import json

import pytest
from playwright.sync_api import expect

from tests.support.files import FIXTURES

BLOCKED = """
for (const name of ["localStorage", "indexedDB", "caches", "BroadcastChannel"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("No", "SecurityError") } });
}"""
FILL_STORAGE = """() => {
  for (let size = 1 << 22, n = 0; size; ) {
    try { localStorage.setItem(`f${n++}`, "x".repeat(size - 1)) } catch { size >>= 1 }
  }
}"""
NOTE_READS = """
window.reads = [];
for (const [owner, name] of [[Document.prototype, "cookie"], [window, "localStorage"]]) {
  const { get } = Object.getOwnPropertyDescriptor(owner, name);
  Object.defineProperty(owner, name, { get() { reads.push(name); return get.call(this) } });
}"""
INTERRUPT = """void Object.defineProperty(
  AudioContext.prototype, "state", { get: () => "interrupted" })"""
LISTEN = """
window.tones = [];
const realStart = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { tones.push(this.type); realStart.call(this, at) };
"""


@pytest.mark.parametrize("way", ["hosted", "file"])
def test_a_reload_at_any_moment_returns_to_the_same_position(way, visit, host):
    player = visit(host.url if way == "hosted" else None, script=LISTEN)
    player.start(["Ann", "Bo", "Cy"], goal=20, rules="two-dice", start="roll-off")
    for script in ("553", "61 23 h 45", "11", "66 66 h"):
        player.play(script)
        expect(player("#table[data-scene=bust]")).to_have_count(0)
        stored = player.stored
        before = player.position, player.moves, player("#message").text_content()
        player.reload()
        assert player.stored == stored
        assert (player.position, player.moves, player("#message").text_content()) == before
        assert player.page.evaluate("[tones, announcer.textContent]") == [[], ""]
    player.leave()
    player.reload()
    expect(player.field("Player 3 name")).to_have_value("Cy")
    expect(player.rule_set("two-dice")).to_be_checked()
    expect(player.field("Goal")).to_have_value("20")
    player.go("leaderboard")
    expect(player("#past li")).to_have_count(1)


@pytest.mark.parametrize("way", ["hosted", "file"])
def test_two_tabs_follow_each_other(way, visit, host):
    url = host.url if way == "hosted" else None
    first = visit(url)
    second = visit(url, beside=first)
    first.start(goal=10)
    for mover, watcher, move in [(first, second, "4"), (second, first, "6"), (first, second, "h")]:
        mover.play(move)
        expect(watcher("#board")).to_have_attribute("data-moves", str(mover.moves))
        assert watcher.position == mover.position
    first.go("leaderboard")
    expect(first("#past li")).to_have_count(1)
    second.button("Rematch").click()
    second.play("6 6 h")
    expect(first("#past li")).to_have_count(2)


@pytest.mark.parametrize("way", ["hosted", "file"])
def test_with_site_data_blocked_the_game_plays_on_and_says_so(way, visit, host):
    player = visit(host.url if way == "hosted" else None, script=BLOCKED)
    expect(player("#not-saving")).to_contain_text("Not saving: this browser blocks storage")
    player.start(goal=10)
    player.play("6 6 h")
    player.go("leaderboard")
    assert len(json.loads(player.download(player.button("Export backup")))["games"]) == 1


def test_with_storage_full_the_game_plays_on_and_saves_when_it_can(player):
    player.start()
    player.play("2 2")  # past the first game's hint, whose going makes a little room
    player.page.evaluate(FILL_STORAGE)
    player.play("2 2 2 2")
    expect(player("#not-saving")).to_contain_text("storage is full")
    player.page.evaluate("localStorage.removeItem('f0')")
    player.play("h")
    expect(player("#not-saving")).to_be_hidden()
    assert player.reload().position[0] == [12, 0]


def test_a_newer_save_is_kept_and_offered(player, axe):
    stored = json.loads((FIXTURES / "storage-v1.json").read_text("utf-8"))
    player.page.evaluate("(stored) => { Object.assign(localStorage, stored) }", stored)
    assert player.reload().position == ([0, 0], 0, 9, [5])

    key = f"pig-dice:game:{stored['pig-dice:current']}"
    newer = stored[key].replace('"v":1', '"v":99')
    player.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, newer])
    expect(player.reload()("#unreadable")).to_contain_text("newer version")
    assert axe(player) == []
    assert player.download(player.button("Download it")).decode() == newer
    player.start()
    player.go("leaderboard")
    expect(player("#past li")).to_have_count(3)
    assert json.loads(player.download(player.button("Download"))) == {key[9:]: newer}
    assert player.stored[key] == newer


def test_each_cue_is_distinct_none_is_queued_and_mute_is_remembered(visit):
    player = visit(script=LISTEN, reduced_motion="reduce", speed=2)
    player.start(goal=10)
    cues = set()
    for script in ("4", "h", "1", "6", "h"):
        player.play(script)
        player.until("tones.length")
        cues.add(tuple(player.page.evaluate("tones.splice(0)")))
    assert len(cues) == 4
    player.button("Rematch").press("Enter")
    player.page.evaluate(INTERRUPT)
    player.play("6 6 h")
    player.page.wait_for_timeout(100)
    assert player.page.evaluate("tones") == []
    player.use("Mute sound")
    expect(player.reload()("#mute")).to_have_attribute("aria-pressed", "true")
    player.button("Rematch").press("Enter")
    player.play("4 4")
    assert player.page.evaluate("tones") == []


def test_a_browser_without_audio_plays_on(visit):
    player = visit(script="delete window.AudioContext")
    player.start(goal=10)
    player.play("6 6 h")
    expect(player("#headline")).to_have_text("Ann wins!")


def test_two_tabs_that_roll_at_one_instant_agree(visit, host):
    first = visit(host.url, speed=1)
    second = visit(host.url, beside=first)
    first.start()
    for tab, face in ((first, 4), (second, 6)):
        expect(tab("#roll")).to_be_enabled()
        tab.load_dice(face)
    at = first.page.evaluate("Date.now() + 500")
    for tab in (first, second):  # busy until then, so that neither hears of the other's roll
        tab.page.evaluate(f"setTimeout(() => {{ while (Date.now() < {at}); roll.click() }}, 300)")
    for tab in (first, second):
        tab.until("board.dataset.moves > 0 && roll.ariaDisabled === 'false'")
    shown = first.position, second.position
    assert shown == (first.reload().position,) * 2


@pytest.mark.parametrize("page", ["index.html", "pig.html"])
def test_a_file_waits_for_the_browser_before_it_opens_the_storage(visit, site, page):
    """Without that, about one reload in thirty finds no games, and saves none."""
    player = visit((site / page).as_uri(), script=NOTE_READS)
    assert player.page.evaluate("reads.slice(0, 2)") == ["cookie", "localStorage"]
