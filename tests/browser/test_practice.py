import json

import pytest
from playwright.sync_api import expect

from pig.common.jobs import finish
from pig.strategy.puzzles import puzzles_for
from tests.browser.looks import OVERFLOW, assert_accessible
from tests.support.games import solved

# Shortly before midnight in Auckland, where it is already the 25th.
LATE = (
    "window.later = 0; Date.now = () => Date.UTC(2026, 11, 25, 10) + 20 * performance.now() + later"
)


@pytest.mark.journey
def test_the_daily_five_across_a_reload_a_backup_and_midnight(visit, axe):
    player = visit(script=LATE, timezone_id="Pacific/Auckland")
    player.follow("Practice")
    puzzle = player("#puzzle")
    five = finish(puzzles_for("2026-12-25", solved(100, "classic")))
    answers = [each.answer(solved(100, "classic")) for each in five]
    expect(puzzle).to_have_attribute("data-mine", str(five[0].mine))
    assert puzzle.get_attribute("data-answer") is None
    player.page.keyboard.press("h")
    expect(puzzle).to_have_attribute("data-answer", answers[0])
    expect(player("#puzzle-why")).to_contain_text("was better")
    expect(player("#puzzle-chances dt")).to_have_text(["Roll", "Hold"])
    assert_accessible(player, axe)

    expect(player.reload()("#puzzle")).to_have_attribute("data-mine", str(five[1].mine))
    for _ in range(4):
        player("#puzzle-hold[aria-disabled=false]").click()
        player("#puzzle-next[aria-disabled=false]").click()
    player.button("Share result").click()
    expect(player("#practice-shared textarea")).to_contain_text(
        f"2026-12-25: {answers.count('hold')} of 5"
    )
    assert_accessible(player, axe)

    player.page.evaluate("later = 3_600_000")
    player.button("Today’s puzzles").click()
    expect(puzzle).to_be_visible()
    player.go("leaderboard")
    (day,) = json.loads(player.download(player.button("Export backup")))["practice"]
    assert (day["id"], day["answers"]) == ("2026-12-25", ["hold"] * 5)


def test_a_game_is_shared_by_link_or_from_a_file_and_its_mistakes_are_retried(visit, host):
    player = visit(host.url, script="navigator.share = async (what) => { window.shared = what }")
    player.start(["Zoë", "李雷"], goal=10)
    player.play("2 h 1 6 6 h")
    player("#to-review").click()
    player.button("Share this game").click()
    link = player.page.evaluate("shared.text").split()[-1]
    player.page.get_by_role("link", name="Retry").click()
    expect(player("#puzzle")).to_have_attribute("data-total", "2")

    friend = visit()
    friend.go(link.partition("#")[2][:-9])
    expect(friend("#review-about")).to_contain_text("cut short or changed")
    friend.go(link.partition("#")[2])
    expect(friend("#review-title")).to_have_text("Zoë won, 14 to 0")
    file = friend.download(friend.button("Share this game"))
    assert (json.loads(file)["games"][0]["names"], friend.stored) == (["Zoë", "李雷"], {})
    friend.go("leaderboard")
    friend.import_backup(file)
    friend.page.get_by_role("link", name="Open this game").click()
    expect(friend("#review-title")).to_have_text("Zoë won, 14 to 0")


def test_a_review_of_three_players_fits_a_phone_and_leads_to_the_tips(visit, axe):
    player = visit(viewport={"width": 390, "height": 720})
    player.start(["Ann", "Bo", "Cy"], goal=30)
    player.play("6 h 5 1 4 4 h 6 6 6 6 h")
    player("#to-review").click()
    expect(player("#turns tbody tr")).to_have_text(["Ann240", "Cy80", "Bo05"])
    assert player.page.evaluate(OVERFLOW) == [0, 0]
    assert_accessible(player, axe)
    player.page.get_by_role("link", name="Three tips").click()
    expect(player("[data-rules] .three-tips")).to_be_in_viewport(ratio=1)
