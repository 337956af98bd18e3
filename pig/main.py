"""Wiring: gives the session the browser's storage, time and dice, and draws its notices."""

from importlib import import_module
from typing import Protocol

from pyscript import document, window
from pyscript.ffi import is_none

from pig.app.frame import frame
from pig.app.session import Activity, Session
from pig.app.table import Change
from pig.game.dice import fair_dice
from pig.screens.board.page import BoardScreen
from pig.screens.rules.view import rules_in_play
from pig.screens.setup.page import SetupScreen
from pig.web import browser
from pig.web.dom import Event, keep_focus, on, on_click, on_data_click
from pig.web.language import follow_the_page
from pig.web.markup import add_screen, translate_screens
from pig.web.paint import paint
from pig.web.sound import sound

# Each is imported when it is first opened, so that start-up does not pay for it.
_LATER = {
    "leaderboard": ("leaderboard", "LeaderboardScreen"),
    "review": ("review", "ReviewScreen"),
    "lab": ("lab", "LabScreen"),
    "practice": ("practice", "PracticeScreen"),
    "class": ("classroom", "ClassScreen"),
}


class Screen(Protocol):
    @property
    def activity(self) -> Activity: ...
    def draw(self) -> None: ...


class App:
    def __init__(self) -> None:
        follow_the_page()
        self._session = session = Session(
            browser.LocalStorage.open(),
            scheduler=browser.PageScheduler(),
            dice=fair_dice,
            fetch_table=browser.fetch_table,
            notify=self._draw,
        )
        sound.listen(session.preferences)
        self._board = BoardScreen(session)
        self._setup = SetupScreen(session)
        self._screens: dict[str, Screen] = {}
        self._shown: Screen | None = None
        self._playing: tuple[bool, bool] | None = None

        on(window, "hashchange", lambda _: self._route())
        on(window, "pig-language", lambda _: self._change_language())
        on(window, "storage", lambda e: session.storage_changed(None if is_none(e.key) else e.key))
        on(window, "pageshow", lambda _: session.storage_changed(None))
        on(window, "pagehide", lambda _: session.storage.retry())
        on_click("mute", lambda: session.set_muted(not session.preferences.muted))
        on_click("rescue-current", self._rescue)
        on_click("confirm-yes", self._agree)
        on_data_click(document.body, "dismiss", lambda _: session.show(None))
        on(document, "cancel", self._closed, capture=True)
        on(document, "close", self._closed, capture=True)

        self._route()
        self._setup.start_if_waiting()
        window.performance.mark("pig-ready")
        paint({"html": {"data-ready": True}})

    def _draw(self, change: Change) -> None:
        self._board.draw(change)
        self._setup.draw(change)
        if self._shown:
            self._shown.draw()
        game = self._session.table.game
        paint(rules_in_play(game and game.state.setup) | frame(self._session))
        self._board.place_focus()
        under_way = self._session.table.in_progress
        in_class = getattr(self._shown, "keeps_awake", False)
        playing = under_way or in_class, in_class or self._session.at_table
        if self._playing != playing:
            self._playing = playing
            window.pigOffline.markPlaying(playing[0])
            window.pigKeepAwake(all(playing))

    def _route(self) -> None:
        name = str(document.documentElement.dataset.screen)  # site/first-screen.js chose it
        if name in _LATER and name not in self._screens:
            module, screen = _LATER[name]
            add_screen(name)
            make = getattr(import_module(f"pig.screens.{module}.page"), screen)
            self._screens[name] = make(self._session)
        if self._shown and self._session.dialog:  # while its screen can still close it
            self._session.show(None)
        self._shown = self._screens.get(name)
        activity = self._shown.activity if self._shown else None
        self._session.go(str(window.location.hash), activity, at_table=name == "play")

    def _change_language(self) -> None:
        follow_the_page()
        translate_screens()
        paint({"#announcer": {"children": []}})
        self._session.detail_changed()

    def _agree(self) -> None:
        self._session.agree()
        keep_focus(document.querySelector(".screen:not([hidden]) h1"))

    def _closed(self, event: Event) -> None:
        """By Escape, or by the browser. A `close` also follows when one is painted shut."""
        escaped = event.type == "cancel" and event.target.tagName == "DIALOG"
        if self._session.dialog and (escaped or is_none(document.querySelector("dialog[open]"))):
            self._session.show(None)

    def _rescue(self) -> None:
        if lost := self._session.table.unreadable:
            browser.download("pig-dice-unreadable-game.txt", lost.text)


def main() -> None:
    App()
