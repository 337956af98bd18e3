"""The parts of the board that think: computer players, the coach, and grading a finished game."""

from pig.game.setup import Setup
from pig.jobs import Job
from pig.play.table import PACES_MS, Ticket, computer_to_move, needs_grade
from pig.records.save_format import Record
from pig.strategy.bots import table_goal
from pig.strategy.odds import Odds, is_exact
from pig.views.coach import Advice, advice
from pig.web.context import Context
from pig.web.dom import by_id, flag, on, on_click, part, screen_name, show_progress
from pig.web.screens.seats import Seats
from pig.web.tasks import Runner, Timer


class Thinkers:
    def __init__(self, context: Context, cards: Seats) -> None:
        self._cards = cards
        self._context = context
        self._controller = context.controller
        self._turn = Timer()
        self._scheduled: Ticket | None = None
        self._solver, self._grader = Runner(), Runner()
        self._solving: tuple[int, str] | None = None
        self._ungraded: dict[str, Setup] = {}  # by game id
        on_click("coach", self._toggle_coach)
        on("pace", "change", lambda event: context.store.put("pace", event.target.value))

    @property
    def _pace(self) -> str:
        pace = self._context.store.get("pace") or ""
        return pace if pace in PACES_MS else "normal"

    def update(self) -> None:
        record, coach = self._controller.record, self._context.coach_on
        part("#coach").set(aria_pressed=coach)
        if record and needs_grade(record):
            self._grade(record)
        if not record or not self._controller.in_progress or screen_name() != "play":
            self._solve(None)
            self._schedule(None, None)
            self._draw(None)
            return

        state, setup = record.state, record.state.setup
        key = table_goal(setup), setup.rules.key
        odds = self._context.oracle.known(*key)
        coach_waits = coach and is_exact(setup) and odds is None
        self._solve(key if odds is None and (coach_waits or "optimal" in setup.types) else None)
        deciding = setup.types[state.mover] == "optimal" and state.can_hold and state.can_roll
        computer_waits = deciding and odds is None
        ready = computer_to_move(state) and not computer_waits
        self._schedule(self._controller.ticket if ready else None, odds)

        by_id("pace").value = self._pace
        if coach_waits or computer_waits:
            self._draw(Advice("Working out the odds…"))
        else:
            self._draw(advice(state, odds if is_exact(setup) else None) if coach else None)

    def _schedule(self, ticket: Ticket | None, odds: Odds | None) -> None:
        def play() -> None:
            self._scheduled = None
            self._controller.play_computer(ticket, odds)
            self._context.redraw()

        if ticket == self._scheduled:
            return
        self._scheduled = ticket
        if ticket is None:
            self._turn.cancel()
        else:
            self._turn.start(self._controller.computer_delay_ms(self._pace), play)

    def _solve(self, key: tuple[int, str] | None) -> None:
        bar = by_id("advice-progress")
        if key is None and self._solving:
            self._solver.stop()
            show_progress(bar, None)
        elif key and (key != self._solving or not self._solver.busy):
            job = self._context.oracle.solve(*key)
            self._solver.start(
                job, lambda share: show_progress(bar, share), lambda _: self.update()
            )
        self._solving = key

    def _grade(self, record: Record) -> None:
        def grade_all() -> Job[None]:
            while self._ungraded:
                game_id, setup = next(iter(self._ungraded.items()))
                odds = yield from self._context.oracle.solve(setup.goal, setup.rules.key)
                self._controller.grade(game_id, odds)
                del self._ungraded[game_id]

        self._ungraded[record.id] = record.state.setup
        if not self._grader.busy:
            self._grader.start(grade_all(), lambda _: None, lambda _: None)

    def _toggle_coach(self) -> None:
        self._context.store.put("coach", None if self._context.coach_on else "1")
        self._controller.mark_coached()
        self._context.redraw()

    def _draw(self, shown: Advice | None) -> None:
        part("#advice").set(hidden=flag(shown is None))
        shown = shown or Advice("")
        part("#advice-text").set(text=shown.sentence)
        part("#advice-note").set(text=shown.note)
        part("#roll small").set(text=shown.after_roll and f" {shown.after_roll} to win")
        part("#hold small").set(text=shown.after_hold and f" {shown.after_hold} to win")
        for seat, card in enumerate(self._cards):
            card.chance.set(text=f"{shown.chances[seat]} to win" if shown.chances else "")
