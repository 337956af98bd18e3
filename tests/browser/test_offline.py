from playwright.sync_api import expect

from tests.browser.player import CONTROLLED

STORED = "caches.match('release').then(Boolean)"
WIPE = "caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))"


def test_after_one_visit_it_works_offline_and_installs(visit, host):
    player = visit(host.url)
    player.until(CONTROLLED)
    session = player.page.context.new_cdp_session(player.page)
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    assert "icon-512.png" in session.send("Page.getAppManifest")["data"]

    host.down = True
    player.reload().follow("Download the game as one file")
    expect(player("#take-away")).to_contain_text("That needs a connection")
    player.excuse_failed_requests()
    player.page.keyboard.press("Escape")
    player.start(goal=10)
    player.play("6 6 h")
    player.go("lab?experiment=map&rules=two-dice")  # its table was kept, or a request would fail
    expect(player("#reading")).to_contain_text("Best move")
    assert len(player.export_spreadsheet()) == 3


def test_offline_play_heals_after_a_failed_request_and_after_a_wiped_cache(visit, host):
    host.faults["service-worker"] = "missing"
    player = visit(host.url)
    player.until("caches.keys().then((names) => names.length)")
    while not any("service-worker" in name for name in host.asked):
        player.page.wait_for_timeout(50)
    host.faults.clear()
    player.reload().until(CONTROLLED)

    player.page.evaluate(WIPE)
    player.reload().until(STORED)
    host.down = True
    player.excuse_failed_requests()
    player.reload().start()
    player.play("4")
    assert player.position[2] == 4
