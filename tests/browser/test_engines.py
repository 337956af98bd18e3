"""Whole games in Firefox and WebKit. Collected only with --all-browsers."""

import os
import re
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from pig.records.game_link import turn_at, turn_link
from tests.browser.player import LOADED_DICE
from tests.run import OLDEST_FIREFOX, TOOLS
from tests.support.games import code_in, scripted
from tests.support.rules import HEAD, link_to

os.environ["SE_OFFLINE"] = "true"
DEAD_PROXY = "127.0.0.1:9"  # so that nothing leaves the machine
NOTE_DOWNLOADS = """HTMLAnchorElement.prototype.click = function () {
  document.body.dataset.saved = this.download;
}"""
WATCH_ERRORS = """window.problems = [];
for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"]) {
  addEventListener(kind, (event) => problems.push(`${kind}: ${event.message ?? event.reason}`));
}"""


@contextmanager
def firefox(block_site_data=False, program=None):
    options = webdriver.FirefoxOptions()
    program = program or shutil.which("firefox-esr") or TOOLS / "bin/FirefoxApp/firefox"
    options.binary_location = str(program)
    options.add_argument("-headless")
    options.set_preference("security.fileuri.strict_origin_policy", True)  # as users have it
    if block_site_data:
        options.set_preference("network.cookie.cookieBehavior", 2)
    options.set_preference("network.proxy.type", 1)
    for scheme in ("http", "ssl"):
        options.set_preference(f"network.proxy.{scheme}", "127.0.0.1")
        options.set_preference(f"network.proxy.{scheme}_port", 9)
    service = webdriver.FirefoxService(shutil.which("geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


def oldest_firefox():
    return firefox(program=OLDEST_FIREFOX / "bin/FirefoxApp/firefox")


@contextmanager
def webkit():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            options = webdriver.WebKitGTKOptions()
            options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
            for flag in ("--automation", f"--proxy=http://{DEAD_PROXY}", "--ignore-host=127.0.0.1"):
                options.add_argument(flag)
            env = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=env)
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            screen.terminate()


class Page:
    def __init__(self, driver):
        self.driver = driver

    def __call__(self, selector):
        wait = WebDriverWait(self.driver, 60, 0.05)
        return wait.until(lambda d: d.find_element(By.CSS_SELECTOR, selector), selector)

    def shows(self, selector, text):
        """Looks and reads in one step, since a redraw between the two would lose the element."""
        read = "return document.querySelector(arguments[0])?.textContent ?? ''"
        wait = WebDriverWait(self.driver, 60, 0.05)
        return wait.until(lambda d: d.execute_script(read, selector).strip() == text, selector)

    def ready(self):
        self("html[data-ready]:not([data-failed])")
        self.driver.execute_script(LOADED_DICE + WATCH_ERRORS)

    def start(self):
        self("[aria-label='Player 1 name']").send_keys("Ann")
        self("[aria-label='Player 2 name']").send_keys("Bo")
        self("#goal").clear()
        self("#goal").send_keys("20")
        self("#start-game").click()

    def play(self, script):
        for move in script.split():
            moves = int(self("#board").get_attribute("data-moves"))
            self.driver.execute_script("loadedDice.push(...arguments)", *map(int, move.strip("h")))
            self(f"#{'hold' if move == 'h' else 'roll'}[aria-disabled=false]").click()
            self(f"#board[data-moves='{moves + 1}']")


@pytest.mark.parametrize("way", ["hosted", "index.html", "pig.html"])
@pytest.mark.parametrize("engine", [firefox, oldest_firefox, webkit])
def test_a_whole_game(engine, way, site, host):
    with engine() as driver:
        page = Page(driver)
        driver.get(host.url if way == "hosted" else (site / way).as_uri())
        page.ready()
        assert not page("#resuming").is_displayed()
        page.start()
        page.play("52 6 5 h 4 1 6")
        if way == "hosted":
            controlled = "return Boolean(navigator.serviceWorker.controller)"
            WebDriverWait(driver, 60).until(lambda _: driver.execute_script(controlled))
            host.down = True
        assert driver.execute_script("return problems") == []

        driver.get(driver.current_url)  # Firefox’s driver would refresh past the service worker
        page.ready()
        assert page.shows("#turn-total", "6")
        page.play("3 h")
        assert page.shows("#headline", "Ann wins!")
        page("#menu-button").click()
        page("[data-nav=leaderboard]").click()
        page("#past a").click()
        assert page("#graph .plot").is_displayed()
        page("[data-nav=lab]").click()
        assert page.shows("[data-panel=scores] dd", "62.5%")
        driver.execute_script("location.hash = 'class'")
        page("#class-names").send_keys("Ada, Bo")
        page("#class-form .primary").click()
        assert page("#pupils:not(:empty)").value_of_css_property("display") == "grid"
        driver.execute_script("location.hash = 'practice'")
        page("#puzzle[data-total] #puzzle-roll[aria-disabled=false]").click()
        assert page("#puzzle[data-answer]").is_displayed()
        page("#menu-button").click()
        Select(page("#language")).select_by_value("ar")
        assert page.shows("[dir=rtl] #practice-title", "ألغاز اليوم")
        assert driver.execute_script("return problems") == []


@pytest.mark.parametrize("engine", [firefox, oldest_firefox, webkit])
def test_a_far_game_a_lesson_and_a_contest(engine, host):
    with engine() as driver:
        page = Page(driver)
        driver.get(host.url + turn_link(scripted("4 h", ["Mia", "Gran"], id="far")))
        page.ready()
        page("#far:not([hidden]) [data-i-am='1']").click()  # after the replay
        page.play("6 h")
        link = page("#send-turn[data-link]").get_attribute("data-link")
        assert turn_at(code_in(link)).state.scores == (4, 6)

        driver.execute_script("location.hash = 'lesson/2'")
        page("#lesson-next.gold").click()
        assert page.shows(
            "#lesson-answer", "62.5% of turns score nothing. Yet a turn averages 8.14."
        )

        driver.execute_script("location.hash = 'lab?experiment=rule&goal=12'")
        editor = page("#lab-rule:not([hidden]) #rule")
        editor.clear()
        editor.send_keys("def hold(mine, theirs, turn_total):", Keys.ENTER, "return turn_total > 5")
        assert editor.get_attribute("value") == HEAD + "return turn_total > 5"

        driver.execute_script("location.hash = 'lab?experiment=contest&goal=12'")
        links = (link_to(HEAD + f"return turn_total > {n}", f"Over {n}") for n in (2, 9))
        page("#lab-contest:not([hidden]) #links").send_keys(Keys.ENTER.join(links))
        page("#contest-run .primary").click()
        assert page("[data-entry].first").get_attribute("data-name") == "Over 9"
        driver.execute_script(NOTE_DOWNLOADS)
        page("#lab-export[aria-disabled=false]").click()
        saved = page("body[data-saved]").get_attribute("data-saved")
        assert re.fullmatch(r"pig-contest-\d{4}-\d\d-\d\d\.xlsx", saved)
        assert driver.execute_script("return problems") == []


def test_firefox_starts_with_site_data_really_blocked(host):
    with firefox(block_site_data=True) as driver:
        page = Page(driver)
        driver.get(host.url)
        page.ready()
        page.start()
        page.play("52 6 h")
        assert page("#not-saving").text.startswith("Not saving")
