"""The review of a finished game, at #review/<id>."""

from pig.app.session import Session
from pig.app.sharing import sent_as_a_file
from pig.records import backup
from pig.records.game_link import as_shared, link_to
from pig.screens.review import view
from pig.screens.review.state import Reviewing
from pig.web import browser, files
from pig.web.dom import Event, by_id, on, on_click, on_data_click, pointed_at
from pig.web.paint import paint


class ReviewScreen:
    def __init__(self, session: Session) -> None:
        self.activity = review = Reviewing(session)
        on("step", "input", lambda event: review.go_to(int(event.target.value)))
        on_click("step-back", lambda: self._step(-1))
        on_click("step-on", lambda: self._step(1))
        on("graph", "pointerdown", self._point)
        on("graph", "pointermove", self._point)
        on_click("share-game", self._share)
        on_click("keep-game", review.keep)
        on_data_click("review-body", "step", self._show_mistake)
        on("moves", "toggle", lambda event: review.show_table(event.target.open))
        on_click("moves-earlier", lambda: review.turn_page(-1))
        on_click("moves-later", lambda: review.turn_page(1))

    def draw(self) -> None:
        paint(view.review(self.activity))
        if self.activity.analysis is None:
            paint({"#game-shared": {"children": []}})

    def _share(self) -> None:
        if game := self.activity.game:
            fragment = link_to(game)
            if link := fragment and files.public_link(fragment):
                files.share({"url": link}, report_in="#game-shared")
            else:
                browser.download("pig-dice-game.json", backup.of_one(as_shared(game)))
                paint({"#game-shared": {"children": sent_as_a_file(too_long=fragment is None)}})

    def _step(self, by: int) -> None:
        review = self.activity
        review.go_to(review.step + by)
        if review.analysis:  # the slider speaks for itself only while it has focus
            paint({"#announcer": {"children": [view.moment(review.analysis, review.step)]}})

    def _point(self, event: Event) -> None:
        spot = pointed_at(event, by_id("graph")) if event.buttons else None
        if spot and self.activity.game:
            by_id("graph").setPointerCapture(event.pointerId)  # the chart under it is redrawn
            self.activity.go_to(round(spot[0] * len(self.activity.game.moves)))

    def _show_mistake(self, step: str) -> None:
        self.activity.go_to(int(step))
        by_id("step").focus()
        by_id("graph").scrollIntoView()
