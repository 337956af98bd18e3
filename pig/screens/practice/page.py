"""Binds Practice to the page."""

from functools import partial

from pyscript import document

from pig.app.drawing import Drawing
from pig.app.session import Session
from pig.screens.practice.state import Practice
from pig.screens.practice.view import result_to_share, view
from pig.web import files
from pig.web.dom import Event, by_id, keep_focus, listen, on, on_click, on_data_click, shortcut
from pig.web.page import Page
from pig.web.redraw import then_redraw

_KEYS = {"r": "roll", "h": "hold"}


class PracticePage(Page):
    def __init__(self, session: Session) -> None:
        self._stage: object = None
        self.state = self._practice = practice = Practice(session)
        on_click("puzzle-roll", lambda: practice.answer("roll"))
        on_click("puzzle-hold", lambda: practice.answer("hold"))
        on_click("puzzle-next", practice.next)
        on_click("practice-more", practice.more)
        on_click("practice-daily", practice.daily)
        on_click("practice-earlier", lambda: practice.daily(practice.unfinished_day))
        on_click("practice-share", self._share)
        on_data_click("retries", "retry", lambda index: practice.retry(int(index)))
        on("whose-skill", "change", lambda event: practice.show_skill_of(int(event.target.value)))
        listen(document, "keydown", self._key)

    def draw(self) -> Drawing:
        return view(self._practice)

    def after_paint(self) -> None:
        current = self._practice.current
        before, self._stage = self._stage, (current, current.at, current.is_asking)
        if before != self._stage:
            if current.at < len(current.answers) and current.puzzles:
                by_id("puzzle-next").focus()
            elif current.at:
                keep_focus(by_id("practice-score" if current.is_done else "puzzle-roll"))
            else:
                by_id("practice-title").focus()

    def _key(self, event: Event) -> None:
        choice = _KEYS.get(shortcut(event))
        if choice and self._practice.is_open:
            then_redraw(partial(self._practice.answer, choice))

    def _share(self) -> None:
        site = self._practice.session.site
        link = site and f"{site}#practice"
        text = "\n".join(filter(None, (result_to_share(self._practice.current), link)))
        files.share(text, self._practice.note_shared)


PAGE = PracticePage
