"""The wiring: it gives the session the browser's storage, time and dice, and draws the page."""

from importlib import import_module

from pyscript import document, window
from pyscript.ffi import is_none

from pig.app.drawing import together
from pig.app.frame import frame
from pig.app.session import Session
from pig.game.dice import fair_dice
from pig.records.inventory import MUTED
from pig.screens import SCREENS, screen_named
from pig.screens.setup.page import SetupPage
from pig.web import browser
from pig.web.dom import Event, keep_focus, listen, on, on_click, on_data_click
from pig.web.language import follow_the_page
from pig.web.page import Page, add_screen, translate_markup
from pig.web.paint import hush, paint
from pig.web.redraw import after_redraw, set_redraw, then_redraw
from pig.web.sound import sound


class App:
    def __init__(self) -> None:
        follow_the_page()
        self._session = session = Session(
            browser.LocalStorage.open(),
            scheduler=browser.PageScheduler(),
            dice=fair_dice,
            fetch_table=browser.fetch_table,
            screen_named=lambda name: self._page(screen_named(name).name).state,
            has_motion=browser.has_motion,
            site=browser.public_address(),
        )
        sound.follow(self._is_silent, session.scheduler)
        self._setup = SetupPage(session)
        self._pages: dict[str, Page] = {}  # by name, those that have been loaded
        self._board = self._page(SCREENS[0].name)
        self._address = ""  # as it is in the address bar
        self._is_playing = False

        on(window, "hashchange", lambda _: self._route())
        on(window, "pig-language", lambda _: self._change_language())
        on(window, "pig-menu", lambda _: self._follow_menu())
        listen(window, "storage", self._storage_changed)
        listen(window, "pageshow", lambda _: session.storage_changed(None))
        listen(document, "visibilitychange", lambda _: session.storage_changed(None))
        listen(window, "pagehide", lambda _: session.storage.retry())
        on_click("mute", self._toggle_sound)
        on_click("rescue-current", self._rescue)
        on_click("confirm-yes", self._agree)
        self._listen_to_dialogs("dialog")
        on(document, "cancel", self._closed, capture=True)
        on(document, "close", self._closed, capture=True)

    def start(self) -> None:
        self._follow_menu()
        self._route()
        self._setup.start_if_waiting()

    def redraw(self) -> None:
        """Draw the page. The setup and the board are always drawn, so that neither is stale."""
        session = self._session
        if session.storage.was_cleared:  # so no screen keeps a name, whatever it remembered
            window.pigStored.startAfresh(session.fresh_address)
            return
        session.update()
        shown = [page for page in self._pages.values() if page.state.is_open]
        pages = dict.fromkeys((self._setup, self._board, *shown))
        paint(together(*(page.draw() for page in pages), frame(session)))
        for page in pages:
            page.after_paint()
        self._publish_address()
        self._keep_awake_for_a_game()
        sound.update()

    def _page(self, name: str) -> Page:
        """Return a screen's page. Its code is imported on first use, so that starting is quick."""
        if name not in self._pages:
            screen = screen_named(name)
            package = f"pig.screens.{screen.folder}"
            if not screen.before_python:
                if document.activeElement.matches(".waiting h1"):  # which is about to go
                    after_redraw(_focus_on_heading)
                add_screen(name, package)
                self._listen_to_dialogs(f".screen[data-name={name}] dialog")
            self._pages[name] = import_module(f"{package}.page").PAGE(self._session)
        return self._pages[name]

    def _listen_to_dialogs(self, selector: str) -> None:
        """Make each dialog's Close work. One listener on the whole page would slow every move."""
        for dialog in document.querySelectorAll(selector):
            on_data_click(dialog, "dismiss", lambda _: self._session.decline())

    def _route(self) -> None:
        self._address = str(window.location.hash)  # site/first-screen.js has tidied it
        self._session.go(self._address)
        if self._session.screen and self._session.screen.needs_newer_release:
            window.pigOffline.fetchNewRelease()
        hush()

    def _publish_address(self) -> None:
        wanted = self._session.address
        # If the address bar has changed too, the player is on the way to another screen.
        if wanted != self._address and window.location.hash == self._address:
            window.history.replaceState(window.history.state, "", wanted)
            self._address = self._session.address = str(window.location.hash)

    def _keep_awake_for_a_game(self) -> None:
        is_playing = bool(self._session.screen and self._session.screen.is_playing)
        if self._is_playing != is_playing:
            self._is_playing = is_playing
            browser.keep_awake(is_playing)

    def _storage_changed(self, event: Event) -> None:
        key, text = (None if is_none(each) else each for each in (event.key, event.newValue))
        self._session.storage_changed(key, text)

    def _follow_menu(self) -> None:
        self._session.menu_is_open = bool(window.pigMenu.isOpen())

    def _change_language(self) -> None:
        follow_the_page()
        translate_markup()
        hush()

    def _is_silent(self) -> bool:
        has_sound = any(page.has_sound and page.state.is_open for page in self._pages.values())
        return not has_sound or self._session.storage.is_on(MUTED)

    def _toggle_sound(self) -> None:
        storage = self._session.storage
        storage.switch(MUTED, not storage.is_on(MUTED))

    def _agree(self) -> None:
        self._session.agree()
        after_redraw(_focus_on_heading)

    def _closed(self, event: Event) -> None:
        """Forget a dialog that Escape or the browser closed. Painting one shut comes here too."""
        escaped = event.type == "cancel" and event.target.tagName == "DIALOG"
        if escaped or is_none(document.querySelector("dialog[open]")):
            self._session.decline()

    def _rescue(self) -> None:
        if lost := self._session.table.unreadable:
            browser.download("pig-dice-unreadable-game.txt", lost.text)


def _focus_on_heading() -> None:
    keep_focus(document.querySelector(".screen:not([hidden]) h1"))


def main() -> None:
    app = App()
    set_redraw(app.redraw)
    then_redraw(app.start)
    window.performance.mark("pig-ready")
    paint({"html": {"data-ready": True}})
