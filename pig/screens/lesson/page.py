"""Binds a lesson to the page, and shows below it the screen that its step uses."""

from typing import Literal

from pyscript import document, window

from pig.app.drawing import Drawing
from pig.app.session import Session
from pig.common.address import parse_address
from pig.screens.lesson.state import Teaching
from pig.screens.lesson.view import view
from pig.web.dom import (
    CLICKER_BACK,
    CLICKER_FORWARD,
    Event,
    by_id,
    keep_focus,
    listen,
    on,
    on_click,
    on_data_click,
)
from pig.web.page import Page
from pig.web.redraw import after_redraw, then_redraw


class LessonPage(Page):
    def __init__(self, session: Session) -> None:
        self.state = self._teaching = teaching = Teaching(session)
        self._shown: object = None
        self._is_tabbing = False  # the focus came by the Tab key, and not by a mouse or a finger
        on_click("lesson-next", teaching.next)
        on_click("lesson-back", teaching.back)
        on_click("show-plan", teaching.toggle_plan)
        on_click("use-example", lambda: teaching.use_example(True))
        on_click("use-own", lambda: teaching.use_example(False))
        on_click("lesson-print", lambda: self._print("plan"))
        on_click("print-sheet", lambda: self._print("sheet"))
        on(window, "afterprint", lambda _: self._printed())
        on_click("new-class", teaching.start_new_class)
        on_data_click("carry-on", "carry-on", teaching.carry_on)
        listen(document, "pointerdown", self._pointed)
        listen(document, "keydown", self._key, capture=True)  # before a roll can end the game

    def draw(self) -> Drawing:
        return view(self._teaching)

    def after_paint(self) -> None:
        teaching = self._teaching
        names = "lesson", parse_address(teaching.session.inner_address).screen
        for screen in document.querySelectorAll(".screen"):
            screen.hidden = screen.dataset.name not in names
        before, self._shown = (
            self._shown,
            (teaching.step, teaching.is_example, teaching.is_choosing),
        )
        if before != self._shown:
            window.scrollTo(0, 0)
            keep_focus(by_id("lesson-question"))

    def _print(self, paper: Literal["plan", "sheet"]) -> None:
        self._teaching.to_print = paper
        after_redraw(lambda: window.print())

    def _printed(self) -> None:
        self._teaching.to_print = None

    def _pointed(self, _event: Event) -> None:
        self._is_tabbing = False

    def _key(self, event: Event) -> None:
        """Follow a clicker. Text keeps its arrow keys, and so does any field reached with Tab."""
        teaching = self._teaching
        if not teaching.is_open or not hasattr(event, "key") or event.target.nodeType != 1:
            return
        key, target = event.key.lower(), event.target
        self._is_tabbing = self._is_tabbing or key == "tab"
        keeps_arrows = target.matches("textarea, input") or (
            self._is_tabbing and target.matches("select, .scroller")
        )
        is_plain = not (event.repeat or event.altKey or event.ctrlKey or event.metaKey)
        if not is_plain or (keeps_arrows and key.startswith("arrow")):
            return
        is_free = teaching.follows_clicker and not (
            teaching.session.menu_is_open or teaching.shows_plan
        )
        if is_free and key in (*CLICKER_FORWARD, *CLICKER_BACK):
            event.preventDefault()
            event.stopPropagation()
            then_redraw(teaching.next if key in CLICKER_FORWARD else teaching.back)


PAGE = LessonPage
