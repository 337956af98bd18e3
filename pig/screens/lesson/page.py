"""Binds a lesson to the page, and shows below it the screen that its step uses."""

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
    on_click,
    shortcut,
)
from pig.web.page import Page
from pig.web.redraw import then_redraw


class LessonPage(Page):
    def __init__(self, session: Session) -> None:
        self.state = self._teaching = teaching = Teaching(session)
        self._shown: object = None
        on_click("lesson-next", teaching.next)
        on_click("lesson-back", teaching.back)
        on_click("lesson-print", lambda: window.print())
        listen(document, "keydown", self._key, capture=True)  # before a throw can end the game

    def draw(self) -> Drawing:
        return view(self._teaching)

    def after_paint(self) -> None:
        step = self._teaching.step
        names = "lesson", parse_address(step.address).screen
        for screen in document.querySelectorAll(".screen"):
            screen.hidden = screen.dataset.name not in names
        if step != self._shown:
            self._shown = step
            window.scrollTo(0, 0)
            keep_focus(by_id("lesson-question"))

    def _key(self, event: Event) -> None:
        """A field keeps the arrow keys, but a clicker's other keys still work there."""
        teaching, key = self._teaching, shortcut(event)
        if not teaching.is_open or not hasattr(event, "key"):
            return
        if event.target.matches("input, select, textarea, .scroller"):
            key = event.key.lower() if event.key.startswith("Page") and not event.repeat else ""
        is_free = teaching.follows_clicker and not teaching.session.menu_is_open
        if is_free and key in (*CLICKER_FORWARD, *CLICKER_BACK):
            event.preventDefault()
            event.stopPropagation()
            then_redraw(teaching.next if key in CLICKER_FORWARD else teaching.back)


PAGE = LessonPage
