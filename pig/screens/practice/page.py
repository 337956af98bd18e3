"""Practice, at #practice."""

from pyscript import document

from pig.app.session import Session
from pig.screens.practice.state import Practice
from pig.screens.practice.view import practice_screen, result_to_share
from pig.web import files
from pig.web.dom import Event, by_id, keep_focus, on, on_click, on_data_click, shortcut
from pig.web.paint import paint

_KEYS = {"r": "roll", "h": "hold"}


class PracticeScreen:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._stage: object = None
        self.activity = practice = Practice(session)
        on_click("puzzle-roll", lambda: practice.answer("roll"))
        on_click("puzzle-hold", lambda: practice.answer("hold"))
        on_click("puzzle-next", practice.next)
        on_click("practice-more", practice.more)
        on_click("practice-daily", practice.daily)
        on_click("practice-share", self._share)
        on_data_click("retries", "retry", lambda index: practice.retry(int(index)))
        on(document, "keydown", self._key)

    def draw(self) -> None:
        paint(practice_screen(self.activity))
        current = self.activity.current
        before, self._stage = self._stage, (current, current.at, current.is_asking)
        if before != self._stage:
            paint({"#practice-shared": {"children": []}})
            if current.at < len(current.answers) and current.puzzles:
                by_id("puzzle-next").focus()
            elif current.at:
                keep_focus(by_id("practice-score" if current.is_done else "puzzle-roll"))
            else:
                by_id("practice-title").focus()

    def _key(self, event: Event) -> None:
        choice = _KEYS.get(shortcut(event))
        if choice and self._session.activity is self.activity:
            self.activity.answer(choice)

    def _share(self) -> None:
        link = files.public_link("#practice")
        text = "\n".join(filter(None, (result_to_share(self.activity.current), link)))
        files.share({"text": text}, report_in="#practice-shared")
