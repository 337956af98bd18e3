"""Other keyboards, other locales, and an iPhone's home screen."""

import json

from playwright.sync_api import expect

from tests.support.files import BACKUP

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148"
HOME_SCREEN = """
navigator.standalone = true;
navigator.canShare = () => true;
window.shared = [];
navigator.share = async ({ files: [file] }) => {
  if (window.tooLate) throw new DOMException("No recent tap", "NotAllowedError");
  shared.push([file.name, await file.text()]);
};"""
PRESS = """([key, code]) => document.activeElement.dispatchEvent(
  new KeyboardEvent("keydown", { key, code, bubbles: true, cancelable: true }))"""


def test_keys_on_other_layouts_and_straight_after_changing_the_pace(player):
    player.start(["Ann", "Bo", "Pip"], types=["human", "human", "hold-at-8"])
    player.load_dice(4, 5, 6)
    for key, code, total in [
        ("\u043a", "KeyR", 4),  # Russian
        ("p", "KeyR", 4),  # Dvorak
        ("r", "KeyO", 9),
        ("\u0440", "KeyH", 0),
    ]:
        expect(player("#roll")).to_be_enabled()
        player.page.evaluate(PRESS, [key, code])
        assert player.position[2] == total
    player.button("Menu").click()
    player.field("Computer’s pace").focus()
    player.field("Computer’s pace").select_option("fast")
    expect(player("#roll")).to_be_enabled()
    player.page.keyboard.press("r")
    assert player.position[2] == 6


def test_an_iphones_home_screen_app_starts_and_exports_through_the_share_sheet(visit, axe):
    player = visit(user_agent=IPHONE, locale="de-DE", script=HOME_SCREEN)
    player.go("leaderboard")
    expect(player("[data-name=leaderboard]")).to_contain_text("home-screen app starts empty")
    player.import_backup(BACKUP.encode())
    expect(player("#report")).to_have_text("Added 3 games.")
    player.button("Export standings (CSV)").click()
    player.until("shared.length === 1")

    player.page.evaluate("tooLate = true")
    player.button("Export backup").click()
    expect(player("#file-dialog")).to_contain_text("pig-dice-backup.json")
    assert axe(player) == []
    player.page.evaluate("tooLate = false")
    player.button("Save or share").click()
    player.until("shared.length === 2")
    (_, sheet), (_, backup) = player.page.evaluate("shared")
    assert sheet.splitlines()[1].startswith('"Zoë";"human";2;2;1,0;22;2;0,75;')
    assert json.loads(backup) == json.loads(BACKUP)
