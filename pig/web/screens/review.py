"""The review of a finished game, at #review/<id>."""

from pig.game.turns import State, replay
from pig.records.save_format import Record, SaveError
from pig.strategy.odds import Odds, is_exact
from pig.strategy.review import Review, review
from pig.views import review as view
from pig.web.context import Context
from pig.web.dom import (
    Event,
    by_id,
    data_of,
    fill,
    fragment,
    on,
    on_click,
    pointed_at,
    set_text,
    show_progress,
)
from pig.web.tasks import Runner


class ReviewScreen:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._runner = Runner()
        self._states: list[State] = []
        self._review: Review | None = None
        self._step = 0
        on("step", "input", lambda event: self._go_to(int(event.target.value)))
        on_click("step-back", lambda: self._go_to(self._step - 1, announce=True))
        on_click("step-on", lambda: self._go_to(self._step + 1, announce=True))
        on("graph", "pointerdown", self._point)
        on("graph", "pointermove", self._point)
        on("accounts", "click", self._show_mistake)
        on("moves", "toggle", lambda _: self._draw_table())

    def open(self) -> None:
        self.close()
        problem = "There is no finished game at this link. Records live in one browser only."
        try:
            record = self._context.controller.library.load(fragment().partition("/")[2])
        except SaveError as error:
            record, problem = None, f"This game cannot be opened: {error}."
        if record is None or record.state.winner is None:
            set_text(by_id("review-title"), "Review")
            set_text(by_id("review-about"), problem)
            return

        setup = record.state.setup
        set_text(by_id("review-title"), view.title(record.state))
        set_text(by_id("review-about"), view.subtitle(record.state))
        if is_exact(setup):
            self._runner.start(
                self._context.oracle.solve(setup.goal, setup.rules.key),
                lambda share: show_progress(by_id("review-progress"), share),
                lambda odds: self._draw(record, odds),
            )
        else:
            self._draw(record, None)

    def close(self) -> None:
        self._runner.stop()
        by_id("review-body").hidden = True
        show_progress(by_id("review-progress"), None)

    def _draw(self, record: Record, odds: Odds | None) -> None:
        final = record.state
        self._states = list(replay(final.setup, record.moves))
        self._review = found = review(self._states, odds) if odds else None
        if odds:
            self._context.controller.grade(record.id, odds)
        accounts = enumerate(found.accounts if found else ())
        set_text(by_id("verdict"), view.verdict(final, found))
        fill(by_id("balance"), view.balance(final, found) if found else [])
        fill(by_id("accounts"), (view.player_card(final, *account) for account in accounts))
        by_id("luck-note").hidden = found is None
        fill(by_id("faces"), [view.faces_table(self._states)])
        by_id("step").max = final.moves
        self._go_to(final.moves)
        self._draw_table()
        show_progress(by_id("review-progress"), None)
        by_id("review-body").hidden = False

    def _draw_table(self) -> None:
        details = by_id("moves")
        table = [view.moves_table(self._states, self._review)] if details.open else []
        fill(details.lastElementChild, table)

    def _go_to(self, step: int, announce: bool = False) -> None:
        self._step = step = max(0, min(step, len(self._states) - 1))
        moment = view.moment(self._states, self._review, step)
        fill(by_id("graph"), [view.graph(self._states, self._review, step)])
        set_text(by_id("moment"), moment)
        by_id("step").value = step
        by_id("step").setAttribute("aria-valuetext", moment)
        if announce:  # the slider speaks for itself only while it has focus
            set_text(by_id("announcer"), moment)

    def _point(self, event: Event) -> None:
        spot = pointed_at(event, by_id("graph")) if event.buttons else None
        if spot:
            by_id("graph").setPointerCapture(event.pointerId)  # the chart under it is redrawn
            self._go_to(round(spot[0] * (len(self._states) - 1)))

    def _show_mistake(self, event: Event) -> None:
        if step := data_of(event, "step"):
            self._go_to(int(step))
            by_id("step").focus()
            by_id("graph").scrollIntoView()
