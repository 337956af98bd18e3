"""Drives the page in Chromium as a player would, through the page contract."""

import os
import time
from functools import cache
from io import BytesIO

import openpyxl
from playwright.sync_api import expect

from tests.run import working_chromium

PHONE = {"width": 360, "height": 640}
CONTROLLED = "Boolean(navigator.serviceWorker.controller)"
DESKTOP = {"width": 1280, "height": 800}

# The game takes one random byte for each die. Loaded faces come first, then real ones.
LOADED_DICE = """
window.loadedDice = [];
const realRandom = crypto.getRandomValues.bind(crypto);
crypto.getRandomValues = (bytes) => {
  if (bytes.length !== 1 || !loadedDice.length) return realRandom(bytes);
  bytes[0] = loadedDice.shift() - 1;
  return bytes;
};
"""
# The page's clock and timers run this many times faster, so its pauses cost little.
FAST_CLOCK = """(times) => {
  const [now, start, timeout] = [Date.now, Date.now(), window.setTimeout];
  Date.now = () => start + (now() - start) * times;
  window.setTimeout = (action, ms = 0, ...rest) => timeout(action, ms / times, ...rest);
}"""
# Catches the interpreter on its way from the loader to PyScript, as `window.python`.
KEEP_PYTHON = """
let boot;
Object.defineProperty(window, "pigBoot", { get: () => boot, set(value) {
  boot = new Proxy(value, { get: (target, key) => key !== "interpreter" ? target[key] :
    target[key].then((module) => ({ ...module,
      loadPyodide: async (options) => (window.python = await module.loadPyodide(options)) })) });
} });
"""


installed_chromium = cache(working_chromium)


def launch(playwright, *flags):
    """The browser that tests/run.py named, or else an installed one, or else Playwright's."""
    return playwright.chromium.launch(
        executable_path=os.environ.get("PIG_CHROMIUM") or installed_chromium(),
        args=[
            "--disable-background-networking",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
            *flags,
        ],
    )


class Player:
    def __init__(self, page):
        self.page = page
        self.logged = []
        self._excused = []
        page.on("console", lambda m: m.type == "error" and self.logged.append(m.text))
        page.on("pageerror", lambda error: self.logged.append(str(error)))
        page.on("dialog", lambda dialog: self.logged.append(f"A {dialog.type}() was shown"))

    @property
    def problems(self):
        return [text for text in self.logged if not any(part in text for part in self._excused)]

    def excuse(self, *parts):
        """Errors with these words are expected, however late the browser reports them."""
        self._excused += parts

    def excuse_failed_requests(self):
        self.excuse("Failed to load resource", "when fetching the script")

    def excuse_a_failed_start(self):
        """Each file that it was waiting for logs a cause of its own, in the browser's words."""
        self.excuse("")

    def __call__(self, selector):
        return self.page.locator(selector)

    def ready(self):
        self.page.wait_for_selector("html[data-ready]", state="attached", timeout=60_000)
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def until(self, condition):
        """Playwright's own wait needs eval, which the page's security policy forbids."""
        deadline = time.monotonic() + 30
        while not self.page.evaluate(condition):
            assert time.monotonic() < deadline, f"Never true: {condition}"
            self.page.wait_for_timeout(25)

    def watch(self, selector, attribute):
        """Start to collect, in `watched`, each value that an attribute takes."""
        self(selector).evaluate(
            """(element, name) => {
              window.watched = [];
              new MutationObserver(() => watched.push(element.getAttribute(name)))
                .observe(element, { attributeFilter: [name] });
            }""",
            attribute,
        )

    @property
    def watched(self):
        return self.page.evaluate("watched")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def field(self, label):
        return self.page.get_by_label(label, exact=True).filter(visible=True)

    def go(self, fragment):
        self.page.evaluate("(fragment) => { location.hash = fragment }", fragment)
        name = fragment.split("?")[0].split("/")[0]
        expect(self(f".screen[data-name={name}]")).to_be_visible()

    def fill(
        self, names=("Ann", "Bo"), goal=100, rules="classic", start="first", types=(), dice="screen"
    ):
        while self("#players li").count() < len(names):
            self.button("Add player").click()
        while self("#players li").count() > len(names):
            self.button("Remove player 1").click()
        for seat, name in enumerate(names):
            self.field(f"Player {seat + 1} type").select_option(types[seat] if types else "human")
            self.field(f"Player {seat + 1} name").fill(name)
        self.field("Goal").fill(str(goal))
        self.field("Who starts").select_option(start)
        self.rule_set(rules).check()
        self("#real-dice").set_checked(dice == "real")

    def rule_set(self, key):
        return self(f"input[name=rules][value={key}]")

    def start(self, *arguments, **options):
        self.fill(*arguments, **options)
        self.button("Start game").click()
        expect(self("#board")).to_be_visible()

    def load_dice(self, *faces):
        self.page.evaluate("(faces) => { loadedDice.push(...faces) }", faces)

    def play(self, script):
        """Moves apart by spaces: "4 5 h" rolls twice and holds, and "35" rolls two dice."""
        for move in script.split():
            before = self.moves
            if move != "h":
                self.load_dice(*map(int, move))
            self(f"#{'hold' if move == 'h' else 'roll'}[aria-disabled=false]").click()
            expect(self("#board")).not_to_have_attribute("data-moves", str(before))

    def enter(self, script):
        """Real dice: each digit is a tap on that die, "h" holds, and "u" undoes."""
        for tap in script.replace(" ", ""):
            is_second = self("#pad [data-die='2'][aria-disabled=false]").count()
            die = f"#pad [data-die='{1 + is_second}'] [data-enter='{tap}']"
            button = {"h": "#hold", "u": "#undo"}.get(tap, die)
            self(f"{button}[aria-disabled=false]").click()

    def use(self, control):
        """A button in the menu."""
        self.button("Menu").click()
        self("#menu").get_by_role("button", name=control, exact=True).click()

    def follow(self, link):
        """A link in the top bar, or in the menu if the bar has no room for it."""
        self.button("Menu").click()
        self("header").get_by_role("link", name=link, exact=True).click()

    def set_pace(self, pace):
        self.button("Menu").click()
        self.field("Computer’s pace").focus()
        self.field("Computer’s pace").select_option(pace)
        self.page.keyboard.press("Escape")

    def centre_of(self, selector):
        self(selector).scroll_into_view_if_needed()
        box = self(selector).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def touch(self, spot, times=1):
        """By real touch events, with none of Playwright's waiting. It needs `has_touch`."""
        for _ in range(times):
            self.page.touchscreen.tap(*spot)

    def leave(self):
        over = self("#board").get_attribute("data-phase") == "over"
        self.use("New game")
        if not over:
            self.button("Leave game").click()

    def download(self, button):
        with self.page.expect_download() as caught:
            button.click()
        return caught.value.path().read_bytes()

    def export_spreadsheet(self):
        """Each sheet's rows, as a library of another make reads them. No cell may be a formula."""
        workbook = openpyxl.load_workbook(BytesIO(self.download(self.button("Export spreadsheet"))))
        cells = [cell for sheet in workbook for row in sheet for cell in row]
        assert {cell.data_type for cell in cells} <= {"n", "s", "d"}
        return [list(sheet.values) for sheet in workbook]

    def import_backup(self, content):
        """From bytes, or from a path, which is quicker for a huge file."""
        with self.page.expect_file_chooser() as chooser:
            self.button("Import backup").click()
        file = {"name": "backup.json", "mimeType": "text/plain", "buffer": content}
        chooser.value.set_files(file if isinstance(content, bytes) else content)

    @property
    def moves(self):
        return int(self("#board").get_attribute("data-moves"))

    @property
    def position(self):
        """Scores, the seat to move, the turn total and the dice."""
        return tuple(
            self.page.evaluate("""() => {
              const all = (selector) => [...document.querySelectorAll(selector)];
              return [
                all("#board [data-seat]").map((seat) => +seat.dataset.score),
                all("#board [data-seat]").findIndex((seat) => seat.ariaCurrent === "true"),
                +document.querySelector("#turn-total").textContent,
                all("#dice [data-face]").map((die) => +die.dataset.face),
              ];
            }""")
        )

    @property
    def stored(self):
        return self.page.evaluate("({ ...localStorage })")
