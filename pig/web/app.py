"""Wiring: builds the parts, and tells the screens when to draw."""

from typing import Protocol

from pyscript import document, window
from pyscript.ffi import is_none

from pig.game.dice import fair_dice
from pig.play.table import Controller
from pig.records.storage import PREFIX, Store
from pig.records.stored_games import Library
from pig.web import browser
from pig.web.context import Confirm, Context
from pig.web.dom import Event, flag, on, on_click, part, screen_name, show_notice
from pig.web.screens.board import BoardScreen
from pig.web.screens.setup import SetupScreen
from pig.web.sound import Sound
from pig.web.tasks import Oracle, Timer

_NOT_SAVING = {
    None: "",
    "blocked": "Not saving: this browser blocks storage. Play on, but a reload loses the game.",
    "full": "Not saving: storage is full. Play on, or export and delete old games to make room.",
}


class Screen(Protocol):
    def open(self) -> None:
        """The URL now points here."""

    def close(self) -> None: ...


class App:
    def __init__(self) -> None:
        store = Store(browser.LocalStorage.open())
        controller = Controller(Library(store), fair_dice, browser.now_ms)
        self._context = Context(store, controller, Oracle(), Confirm(), self.redraw)
        self._sound = Sound(store)
        self._board = BoardScreen(self._context, self._sound)
        self._setup = SetupScreen(self._context)
        self._screens: dict[str, Screen] = {}
        self._shown = ""
        self._playing: bool | None = None
        self._refresh = Timer()

        on(window, "hashchange", lambda _: self._route())
        on(window, "storage", self._follow)
        on(window, "pageshow", lambda _: self._catch_up())
        on_click("rescue-current", self._rescue)
        self._route()
        self._setup.start_if_waiting()
        window.performance.mark("pig-ready")
        document.documentElement.dataset.ready = ""

    def redraw(self) -> None:
        store, controller = self._context.store, self._context.controller
        part("#setup").set(hidden=flag(controller.record))
        self._board.draw()

        show_notice("not-saving", _NOT_SAVING[store.trouble])
        lost = controller.unreadable
        kept = (
            f"Your saved game cannot be opened: {lost.cause}. It is kept as it is." if lost else ""
        )
        show_notice("unreadable", kept)
        if self._playing != controller.in_progress:
            self._playing = controller.in_progress
            window.pigBoot.playing(self._playing)

    def _route(self) -> None:
        name = screen_name()
        if name != self._shown:
            for dialog in document.querySelectorAll("dialog[open]"):
                dialog.close()
            if self._shown in self._screens:
                self._screens[self._shown].close()
        self._shown = name
        self.redraw()
        if screen := self._screens.get(name) or _load(name, self._context):
            self._screens[name] = screen
            screen.open()

    def _follow(self, event: Event) -> None:
        """Another tab wrote to storage."""
        key = PREFIX if is_none(event.key) else str(event.key)  # no key: all was cleared
        if key.startswith(PREFIX):
            self._context.store.outdated(key.removeprefix(PREFIX))
            self._catch_up()
            if self._shown == "leaderboard":  # once, however many games an import writes
                self._refresh.start(300, self._route)

    def _catch_up(self) -> None:
        self._context.controller.sync()
        self._sound.draw()
        self.redraw()

    def _rescue(self) -> None:
        if lost := self._context.controller.unreadable:
            browser.download("pig-dice-unreadable-game.txt", lost.text)


def _load(name: str, context: Context) -> Screen | None:
    """Import a screen when it is first opened, so that start-up does not pay for it."""
    if name == "leaderboard":
        from pig.web.screens.leaderboard import LeaderboardScreen

        return LeaderboardScreen(context)
    if name == "review":
        from pig.web.screens.review import ReviewScreen

        return ReviewScreen(context)
    if name == "lab":
        from pig.web.screens.lab import LabScreen

        return LabScreen(context)
    return None


def main() -> None:
    App()
