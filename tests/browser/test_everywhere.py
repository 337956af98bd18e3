"""What must reach every screen of every tab: Delete everything, an import, and a closed channel."""

import re
from datetime import datetime
from io import BytesIO

import openpyxl
from playwright.sync_api import expect

from pig.records import backup
from pig.records.game_link import turn_link
from tests.support.everything import NAMES, use_every_feature
from tests.support.games import scripted

ADDRESSES = [
    "play/far",
    "practice",
    "class?all",
    "lesson/1",
    "lab?experiment=rule",
    "lab?experiment=contest",
    "leaderboard",
    "play",
]
ALL_TEXT = """[
  location.href, JSON.stringify([history.state, { ...localStorage }]), document.body.innerHTML,
  ...[...document.querySelectorAll("input, textarea")].map((field) => field.value),
].join()"""
CLOSABLE_PORTS = """window.ports = [];
window.MessageChannel = class extends MessageChannel {
  constructor() { super(); ports.push(this.port1, this.port2); }
};"""


def names_in(player):
    found = set()
    for address in ADDRESSES:
        player.go(address)
        player.page.wait_for_timeout(200)
        found |= set(re.findall("|".join(NAMES), player.page.evaluate(ALL_TEXT)))
    return found


def test_an_import_and_then_delete_everything_reach_every_screen_of_two_tabs(visit):
    first = visit()
    second = visit(beside=first)
    assert names_in(first) == names_in(second) == set()
    second.go("lab?experiment=contest")
    first.go("leaderboard")
    first.import_backup(use_every_feature().backup())
    expect(second.field("Links")).to_have_value(re.compile("Quinn"))
    for tab in (first, second):
        assert names_in(tab) == set(NAMES)
        expect(tab("#players input").first).to_have_value("Anna")
        expect(tab("#rule")).to_have_value(re.compile("turn_total > 5"))
        expect(tab("#saved-classes")).to_contain_text("7B")

    second.go(turn_link(scripted("4 h", ["Anna", "Granny"]))[1:])
    first.go("leaderboard")
    first("#delete-all").click()
    with first.page.expect_event("load"), second.page.expect_event("load"):
        first("#confirm-yes").click()
    expect(first.ready()("#report")).to_have_text("All records are deleted.")
    assert second.ready().page.url.endswith("#play")
    assert names_in(first) == names_in(second) == set()


def test_long_work_goes_on_after_the_browser_has_closed_its_channels(visit):
    player = visit(script=CLOSABLE_PORTS)
    assert player.page.evaluate("ports.map((port) => port.close()).length") >= 2
    player.start(["Truffle", "Ann"], types=["optimal", "human"], goal=11, rules="big-pig")
    player.page.wait_for_selector("#board:not([data-moves='0'])")
    player.go("practice")
    expect(player("#puzzle[data-total]")).to_be_visible()
    player.go("leaderboard")
    assert b"Truffle" in player.download(player.button("Export backup"))


def test_a_workbook_has_a_dated_name_date_cells_any_name_and_the_pages_direction(visit, site):
    player = visit(locale="ar", timezone_id="Asia/Tokyo")
    game = scripted("6 h", ["constructor", "__proto__"], 10, head_starts=(4, 0), time=10**12)
    player.go("leaderboard")
    with player.page.expect_file_chooser() as chooser:
        player("#import").click()
    file = {"name": "a.json", "mimeType": "text/plain", "buffer": backup.of_one(game).encode()}
    chooser.value.set_files(file)
    with player.page.expect_download() as caught:
        player("#export-workbook").click()
    assert re.fullmatch(r"pig-dice-\d{4}-\d\d-\d\d\.xlsx", caught.value.suggested_filename)
    standings, _pairs, past = openpyxl.load_workbook(BytesIO(caught.value.path().read_bytes()))
    assert [row[0] for row in standings.values][1:] == ["constructor", "__proto__"]
    assert past["A2"].value == datetime(2001, 9, 9, 10, 46, 40)
    assert "constructor" in past["E2"].value  # who had the head start
    assert past.sheet_view.rightToLeft
