import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.host import Host
from tests.support.files import copy_of_checkout

CONTROLLED = "Boolean(navigator.serviceWorker.controller)"
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.active;
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve));
  }
  return worker.state;
}"""


def test_after_one_visit_it_works_offline_and_installs(visit, host):
    player = visit(host.url)
    player.until(CONTROLLED)
    session = player.page.context.new_cdp_session(player.page)
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    assert "icon-512.png" in session.send("Page.getAppManifest")["data"]

    host.down = True
    player.reload().start(goal=10)
    player.play("6 6 h")
    player.go("lab")
    expect(player("#lab-stop .status")).to_contain_text("100 turns played")


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    """A build in which both the page and the Python have changed."""
    checkout = copy_of_checkout(tmp_path_factory.mktemp("next"))
    for path, old, new in [
        ("site/index.html", "<title>Pig Dice", "<title>Next"),
        ("pig/views/story.py", "’s turn", " to move"),
    ]:
        (checkout / path).write_text(
            (checkout / path).read_text("utf-8").replace(old, new), "utf-8"
        )
    subprocess.run([sys.executable, checkout / "build.py"], check=True)
    return checkout / "site"


def test_an_upgrade_arrives_whole_and_waits_for_the_game_to_end(
    visit, site, next_release, tmp_path
):
    def release():
        return player.page.title(), player("#headline").text_content()

    with Host(site) as host:
        player = visit(host.url)
        player.until(CONTROLLED)
        player.start(goal=10)
        player.play("5")

        host.folder = shutil.copytree(next_release, tmp_path / "half-deployed")
        shutil.copy(site / "index.html", host.folder)
        assert player.page.evaluate(UPDATE) == "redundant"
        host.folder = next_release
        host.sent.clear()
        assert player.page.evaluate(UPDATE) == "activated"
        assert not [name for name, _ in host.sent if name.endswith((".wasm", ".mjs"))]
        assert not [name for name, _ in host.sent if "library" in name]

        host.down = True
        assert player.reload().position == ([0, 0], 0, 5, [5])
        assert release() == ("Pig Dice", "Ann’s turn")
        player.play("5 h")
        player.until("caches.match('playing').then((mark) => !mark)")
        player.reload().button("Rematch").click()
        assert release() == ("Next", "Ann to move")
        player.go("leaderboard")
        expect(player("#past li")).to_have_count(1)
