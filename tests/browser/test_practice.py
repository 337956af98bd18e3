import json

import pytest
from playwright.sync_api import expect

from tests.browser.looks import assert_accessible

# Shortly before midnight in Auckland, where it is already the 25th.
LATE = (
    "window.later = 0; Date.now = () => Date.UTC(2026, 11, 25, 10) + 20 * performance.now() + later"
)


@pytest.mark.journey
def test_the_daily_five_across_a_reload_a_backup_and_midnight(visit, axe):
    player = visit(script=LATE, timezone_id="Pacific/Auckland")
    player.follow("Practice")
    puzzle = player("#puzzle")
    expect(puzzle).to_have_attribute("data-mine", "79")
    assert puzzle.get_attribute("data-answer") is None
    player.page.keyboard.press("h")
    expect(puzzle).to_have_attribute("data-answer", "roll")
    assert_accessible(player, axe)

    expect(player.reload()("#puzzle")).to_have_attribute("data-mine", "45")
    for _ in range(4):
        player("#puzzle-hold[aria-disabled=false]").click()
        player("#puzzle-next[aria-disabled=false]").click()
    player.button("Share result").click()
    expect(player("#practice-shared textarea")).to_contain_text("2026-12-25: 2 of 5")
    assert_accessible(player, axe)

    player.page.evaluate("later = 3_600_000")
    expect(puzzle).to_be_visible()
    player.go("leaderboard")
    (day,) = json.loads(player.download(player.button("Export backup")))["practice"]
    assert (day["id"], day["answers"]) == ("2026-12-25", ["hold"] * 5)


def test_a_game_is_shared_by_link_or_from_a_file_and_its_mistakes_are_retried(visit, host):
    player = visit(host.url, script="navigator.share = async (what) => { window.shared = what }")
    player.start(["Zoë", "李雷"], goal=10)
    player.play("2 h 1 6 6 h")
    player("#to-review[aria-disabled=false]").click()
    player.button("Share this game").click()
    link = player.page.evaluate("shared.url")
    player.page.get_by_role("link", name="Retry these").click()
    expect(player("#puzzle")).to_have_attribute("data-total", "2")

    friend = visit()
    friend.go(link.partition("#")[2][:-9])
    expect(friend("#review-about")).to_contain_text("cut short or mangled")
    friend.go(link.partition("#")[2])
    expect(friend("#review-title")).to_have_text("Zoë won, 14 to 0")
    file = friend.download(friend.button("Share this game"))
    assert (json.loads(file)["games"][0]["names"], friend.stored) == (["Zoë", "李雷"], {})
