"""A new release arrives on a host that behaves as GitHub Pages does."""

import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from pig.common.link_codes import pack
from pig.records.save_format import GAMES
from tests.browser.host import Host
from tests.browser.player import CONTROLLED
from tests.support.files import copy_of_checkout
from tests.support.games import scripted

pytestmark = pytest.mark.xdist_group("next release")
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.active;
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve));
  }
  return worker.state;
}"""
# One mark from each kind of file: the page, a script, a stylesheet and the Python.
MARKS = """[
  document.title,
  window.release ?? "old",
  getComputedStyle(document.documentElement).getPropertyValue("--release") || "old",
  headline.textContent,
]"""
OLD, NEW = ["Pig Dice", "old", "old", "Ann’s turn"], ["Next", "new", "new", "Ann to move"]


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    checkout = copy_of_checkout(tmp_path_factory.mktemp("next"))
    for path, old, new in [
        ("site/index.html.template", "say(name)", '"Next"'),
        ("site/boot.js", '"use strict";', '"use strict"; window.release = "new";'),
        ("site/styles/colours.css", "--paper:", "--release: new; --paper:"),
        ("pig/screens/board/story.py", "’s turn", " to move"),
        ("pig/strategy/tables.py", "_BYTES = 5", "_BYTES = 6"),
    ]:
        text = (checkout / path).read_text("utf-8")
        assert old in text
        (checkout / path).write_text(text.replace(old, new), "utf-8")
    subprocess.run([sys.executable, checkout / "build.py"], check=True)
    return checkout / "site"


def test_an_upgrade_arrives_whole_at_the_next_load_even_in_the_middle_of_a_game(
    visit, site, next_release, tmp_path
):
    with Host(site, "max-age=600") as host:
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
        assert not [name for name, _ in host.sent if re.search(r"\.wasm|\.mjs|library", name)]

        host.down = True
        assert player.page.evaluate(MARKS) == OLD
        assert player.reload().position == ([0, 0], 0, 5, [5])
        assert player.page.evaluate(MARKS) == NEW
        player.play("5 h")
        player.go("leaderboard")
        expect(player("#past li")).to_have_count(1)


@pytest.mark.parametrize("workers", ["allow", "block"])
def test_a_link_from_a_later_release_fetches_it_once(workers, visit, site, next_release):
    code = pack(GAMES.encode(scripted("4 h")).replace('"v":4', '"v":99'))
    with Host(site, "max-age=600") as host:
        player = visit(host.url, service_workers=workers)
        if workers == "allow":
            player.until(CONTROLLED)
        host.folder, loads = next_release, []
        player.page.on("load", loads.append)
        player.go(f"play/turn/{code}")
        expect(player.page).to_have_title("Next")
        expect(player.ready()("#bad-turn")).to_contain_text("needs a newer version")
        player.page.wait_for_timeout(1000)
        assert len(loads) == 1


@pytest.mark.parametrize("expired", ["index.html", "styles.css", "game.zip"])
def test_without_a_service_worker_a_cache_never_mixes_releases(expired, visit, site, next_release):
    with Host(site, "max-age=600") as host:
        host.faults[expired] = "uncached"
        first = visit(host.url, service_workers="block")
        first.start()
        host.folder = next_release

        second = visit(host.url, beside=first)
        assert second.page.evaluate(MARKS) == NEW
        second.excuse_a_failed_start()  # a cached page asked for a file that has gone

        # The tab that was left open now needs a table, which has gone too.
        first.use("Coach")
        expect(first(".seat .chance")).to_have_text(["53% to win", "47% to win"])
        assert first.page.evaluate(MARKS) == OLD
        assert ["404" in problem for problem in first.problems] == [True]
        first.excuse("404")
