"""Other keyboards, other locales, and an iPhone's home screen."""

import json

from playwright.sync_api import expect

from tests.support.files import BACKUP

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148"
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/26.0 Safari"
HOME_SCREEN = """
navigator.standalone = true;
navigator.canShare = () => true;
window.shared = [];
navigator.share = async ({ files: [file] }) => {
  if (window.tooLate) throw new DOMException("No recent tap", "NotAllowedError");
  if (window.cancelled) throw new DOMException("Closed", "AbortError");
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
        expect(player("#turn-total")).to_have_text(str(total))
    player.button("Menu").click()
    player.field("Computer’s pace").focus()
    player.field("Computer’s pace").select_option("fast")
    expect(player("#roll")).to_be_enabled()
    player.page.keyboard.press("r")
    expect(player("#turn-total")).to_have_text("6")


def test_an_iphones_home_screen_app_starts_and_exports_through_the_share_sheet(visit, axe):
    player = visit(user_agent=IPHONE, locale="de-DE", script=HOME_SCREEN)
    player.go("leaderboard")
    expect(player("[data-name=leaderboard]")).to_contain_text("home-screen app starts empty")
    player.import_backup(BACKUP.encode())
    expect(player("#report")).to_contain_text("Added 3 games.")
    player.button("Export standings (CSV)").click()
    player.until("shared.length === 1")

    player.page.evaluate("tooLate = true")
    player.button("Export backup").click()
    expect(player("#file-dialog")).to_contain_text("pig-dice-backup-20")
    assert axe(player) == []
    player.page.evaluate("tooLate = false")
    player.button("Save or share").click()
    player.until("shared.length === 2")
    (_, sheet), (_, backup) = player.page.evaluate("shared")
    assert sheet.splitlines()[1].startswith('"Zoë","human",2,2,1.0,22,2,')
    assert len(json.loads(backup)["games"]) == 3
    expect(player("#report")).to_have_text("Exported 3 games.")

    player.page.evaluate("cancelled = true")
    player.button("Export backup").click()
    expect(player("#report")).to_have_text("The backup was not saved.")


def test_a_macs_dock_app_gets_a_plain_download_and_an_import_asks_to_be_kept(visit):
    asking = "navigator.storage.persist = async () => { window.asked = true };"
    player = visit(user_agent=MAC, script=HOME_SCREEN + asking)
    player.go("leaderboard")
    player.import_backup(BACKUP.encode())
    player.until("window.asked")
    assert b"pig-dice" in player.download(player.button("Export backup"))
