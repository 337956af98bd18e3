"""Binds the review to the page."""

from functools import partial

from pig.app.drawing import Drawing
from pig.app.session import Session
from pig.records import backup
from pig.records.game_link import for_others, link_to
from pig.screens.review.state import Reviewing
from pig.screens.review.view import moment, view
from pig.web import browser, files
from pig.web.dom import Event, by_id, listen, on, on_click, on_data_click, pointed_at
from pig.web.page import Page
from pig.web.paint import paint
from pig.web.redraw import after_redraw, then_redraw


class ReviewPage(Page):
    def __init__(self, session: Session) -> None:
        self.state = self._review = review = Reviewing(session)
        on("step", "input", lambda event: review.go_to(int(event.target.value)))
        on_click("step-back", lambda: self._step(-1))
        on_click("step-on", lambda: self._step(1))
        listen("graph", "pointerdown", self._point)
        listen("graph", "pointermove", self._point)
        on_click("share-game", self._share)
        on_click("keep-game", review.keep)
        on_data_click("review-body", "step", self._show_mistake)
        on("move-by-move", "toggle", lambda event: review.unfold_steps(event.target.open))
        on("moves", "toggle", lambda event: review.show_table(event.target.open))
        on_click("moves-earlier", lambda: review.turn_page(-1))
        on_click("moves-later", lambda: review.turn_page(1))

    def draw(self) -> Drawing:
        return view(self._review)

    def _share(self) -> None:
        if game := self._review.game:
            fragment, site = link_to(game), self._review.session.site
            if fragment and site:
                files.share(site + fragment, self._review.note_shared)
            else:
                browser.download("pig-dice-game.json", backup.of_one(for_others(game)))
                self._review.saved_as_file = "local-file" if fragment else "too-long"

    def _step(self, by: int) -> None:
        review = self._review
        review.go_to(review.step + by)
        if review.analysis:  # the slider speaks for itself only while it has focus
            paint({"#announcer": {"children": [moment(review.analysis, review.step)]}})

    def _point(self, event: Event) -> None:
        spot = pointed_at(event, by_id("graph")) if event.buttons else None
        if spot and self._review.game:
            by_id("graph").setPointerCapture(event.pointerId)  # the chart under it is redrawn
            then_redraw(
                partial(self._review.show_move, round(spot[0] * len(self._review.game.moves)))
            )

    def _show_mistake(self, step: str) -> None:
        self._review.show_move(int(step))
        after_redraw(lambda: by_id("step").focus())
        after_redraw(lambda: by_id("graph").scrollIntoView())


PAGE = ReviewPage
