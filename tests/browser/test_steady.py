"""Work that ends in the background moves no control from under a finger."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, PHONE
from tests.support.files import backup_holding, first_game

# Each slice of a job waits for a message, or for a timer with no delay.
HOLD_WORK = """() => {
  const [post, later, waiting] = [MessagePort.prototype.postMessage, setTimeout, []];
  MessagePort.prototype.postMessage = function (message) { waiting.push([this, message]) };
  window.setTimeout = (action, delay, ...rest) => delay === 0 || later(action, delay, ...rest);
  window.releaseWork = () => {
    [MessagePort.prototype.postMessage, window.setTimeout] = [post, later];
    for (const [port, message] of waiting) port.postMessage(message);
  };
}"""
GRADES = "Object.keys(localStorage).filter((key) => key.includes(':graded:'))"
NOTE_PLACES = """() => {
  const place = (element) => element.getBoundingClientRect().top + scrollY;
  const controls = [...document.querySelectorAll("a, button, input, select, summary")];
  const shown = controls.filter((control) => control.checkVisibility());
  const before = shown.map(place);
  window.moved = () => shown
    .map((control, n) => [control.outerHTML.slice(0, 60), Math.round(place(control) - before[n])])
    .filter(([, distance], n) => distance && shown[n].checkVisibility());
}"""


def moved_by_work(player, fragment, result):
    """Each control that is on show before `result` is, and elsewhere after, with how far."""
    player.page.evaluate(HOLD_WORK)
    player.go(fragment)
    player.page.evaluate(NOTE_PLACES)
    expect(result).to_be_hidden()
    player.page.evaluate("releaseWork()")
    expect(result).to_be_visible()
    return player.page.evaluate("moved()")


def store_games(player, count):
    games = [first_game() | {"id": f"g{n}"} for n in range(count)]
    player.go("leaderboard")
    player.import_backup(backup_holding(games))
    expect(player("#past li")).to_have_count(count)
    player.until(f"{GRADES}.length === {count}")
    player.go("rules")


@pytest.mark.parametrize("viewport", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_grades_arrive_in_space_reserved_for_them(visit, viewport):
    player = visit(viewport=viewport, reduced_motion="reduce")
    store_games(player, 20)
    player.page.evaluate(f"for (const key of {GRADES}) delete localStorage[key]")
    verdict = player("#skill .answer")
    assert moved_by_work(player, "practice", verdict) == []


def test_a_review_puzzles_advice_and_solved_odds_arrive_without_a_jump(visit):
    player, moved = visit(reduced_motion="reduce"), {}
    player.start(goal=30)
    player.play("6 h 5 1 6 6 6 6 h")
    review = player("#to-review").get_attribute("href").removeprefix("#")
    player.leave()
    player.start(goal=40)
    player.play("6")
    player.go("rules")
    player.page.evaluate("localStorage['pig-dice:coach'] = '1'")
    for fragment, result in {
        review: "#verdict",
        "practice": "#puzzle",
        "play": "#hold small:not(:empty)",
        "lab?experiment=match&goal=20&games=100": "#lab-match:not([data-busy])",
        "lab?experiment=map&goal=25": "#lab-map:not([data-busy])",
    }.items():
        moved[fragment] = moved_by_work(player, fragment, player(result))
    assert {fragment: found for fragment, found in moved.items() if found} == {}
