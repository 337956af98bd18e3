from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from pig.bundle import npm
from tests.browser.host import Host
from tests.browser.player import FAST_CLOCK, LOADED_DICE, PHONE, Player, launch

expect.set_options(timeout=30_000)

SWITCHED_OFF = [
    # These start idle processes for every new window, which costs a quarter of a short test.
    "SpareRendererForSitePerProcess",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxPopup",
    # This list replaces Playwright's, so it repeats those that matter here.
    "AimEnabled",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
]


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(
            playwright,
            # A test ends before optimising the WebAssembly could pay for itself.
            "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering",
            "--disable-gpu",
            f"--disable-features={','.join(SWITCHED_OFF)}",
        )


@pytest.fixture
def host(site):
    with Host(site) as running:
        yield running


@pytest.fixture
def visit(browser, site, host):  # the host must outlive the pages, which may still be fetching
    """Opens the game. A console error or an outside request fails the test."""
    players, contexts, requests = [], [], []

    def open_page(url=None, *, beside=None, script="", speed=20, wait=True, **options):
        context = (
            beside.page.context if beside else browser.new_context(**{"viewport": PHONE} | options)
        )
        if not beside:
            contexts.append(context)
            context.on("request", lambda request: requests.append(request.url))
            context.add_init_script(f"{LOADED_DICE}; ({FAST_CLOCK})({speed}); {script}")
        player = Player(context.new_page())
        players.append(player)
        player.page.goto(url or (site / "index.html").as_uri(), wait_until="commit")
        if wait:
            player.ready()
        if beside:  # a tab behind another draws slowly, and the first is the one that plays most
            beside.page.bring_to_front()
        return player

    yield open_page
    for context in contexts:
        context.close()
    assert [problem for player in players for problem in player.problems] == []
    assert [u for u in requests if not u.startswith(("file:", "blob:", "http://127.0.0.1:"))] == []


@pytest.fixture
def player(visit):
    return visit()


@pytest.fixture(scope="session")
def axe():
    source = (npm.install(Path(__file__).parent) / "axe-core/axe.min.js").read_text("utf-8")

    def violations(player, themes=("light", "dark")):
        """On the screen as it stands."""
        page, found = player.page, []
        if not page.evaluate("'axe' in window"):
            page.evaluate(source)
        for scheme in themes:
            page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
            options = {"preload": False, "resultTypes": ["violations"]}
            if scheme != themes[0]:  # only the colours have changed
                options["runOnly"] = ["color-contrast", "link-in-text-block"]
            for rule in page.evaluate("(options) => axe.run(options)", options)["violations"]:
                found += [(scheme, rule["id"], node["html"][:150]) for node in rule["nodes"]]
        return found

    return violations
