"""Practice: the daily five, more puzzles, and a player's own mistakes."""

from typing import Literal

from pig.app.session import ScreenState, Session
from pig.app.sharing import Shared
from pig.app.timers import AFTER_MOVE_MS, Pause, Runner, Timer
from pig.jobs import Job
from pig.records.players import Player
from pig.records.practice import DAYS, RETRIES, Day
from pig.screens.practice.mistakes import Mistake, open_mistakes, record_try
from pig.strategy.odds import USUAL_GOAL, Odds
from pig.strategy.puzzles import A_SET, Puzzle, puzzles_for

_DATE_CHECK_MS = 20_000


class PuzzleSet:
    """Some puzzles in a row, and what has been answered."""

    def __init__(self, kind: Literal["daily", "more", "retry"], date: str) -> None:
        self.kind = kind
        self.date = date
        self.puzzles: list[tuple[Puzzle, Odds]] = []  # none until they are ready
        self.mistakes: list[Mistake] = []  # behind the puzzles of a retry
        self.player: Player | None = None
        self.answers: tuple[str, ...] = ()
        self.at = 0

    @property
    def marks(self) -> list[bool]:
        answered = zip(self.puzzles, self.answers, strict=False)
        return [puzzle.answer(odds) == given for (puzzle, odds), given in answered]

    @property
    def is_asking(self) -> bool:
        return self.at == len(self.answers) < len(self.puzzles)

    @property
    def is_done(self) -> bool:
        return self.at == len(self.puzzles) > 0


class Practice(ScreenState):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.current = PuzzleSet("daily", "")
        self.mistakes: dict[Player, list[Mistake]] = {}
        self.nothing_to_retry = False
        self.shared: Shared | None = None
        self.runner = Runner(session.scheduler)
        self.pause = Pause(session.scheduler)
        self._calendar = Timer(session.scheduler)
        self._mistakes_from: tuple[object, ...] = ()
        self._asked_for: list[str] = []  # a game's id and a seat, until its mistakes are known

    @property
    def days_played(self) -> int:
        return len(self.session.store.all(DAYS).records)

    def open(self, address: str) -> None:
        """`#practice/<game id>/<seat>` retries one player's mistakes in one game."""
        self._asked_for, self.nothing_to_retry = address.split("/")[1:], False
        self.daily()
        self._watch_the_date()

    def update(self) -> None:
        session = self.session
        session.grader.catch_up()
        history, retries = session.games.history(), session.store.all(RETRIES).records
        if (history, retries) != self._mistakes_from:
            self._mistakes_from = history, retries
            self.mistakes = open_mistakes(history.games, retries)
        self._follow_the_records()
        for player, mistakes in self.mistakes.items() if self._asked_for else ():
            if wanted := [m for m in mistakes if [m.game_id, str(m.seat)] == self._asked_for]:
                self._begin_retry(player, wanted)
        if self._asked_for and not session.grader.busy:
            self._asked_for, self.nothing_to_retry = [], True

    def close(self) -> None:
        self.runner.stop()
        self._calendar.cancel()
        self.session.grader.rest()

    def answer(self, choice: str) -> None:
        current, store = self.current, self.session.store
        shown = current.at
        self._follow_the_records()
        is_on_show = self.current is current and current.at == shown
        if is_on_show and current.is_asking and not self.pause.ignores_all:
            current.answers += (choice,)
            if current.kind == "daily":
                store.save(DAYS, current.date, self._stored_day()._replace(answers=current.answers))
            elif current.kind == "retry":
                record_try(store, current.mistakes[current.at], right=current.marks[-1])
            self.pause.begin(AFTER_MOVE_MS)  # Next appears under the finger

    def next(self) -> None:
        current = self.current
        if current.at < len(current.answers) and not self.pause.ignores_all:
            current.at = len(current.answers)
            self.nothing_to_retry = False
            if current.kind == "daily" and current.date != self.session.scheduler.today():
                self.daily()
            self.pause.begin(AFTER_MOVE_MS)

    def note_shared(self, shared: Shared) -> None:
        self.shared = shared

    def more(self) -> None:
        scheduler = self.session.scheduler
        self._begin(PuzzleSet("more", scheduler.today()), seed=str(scheduler.now()))

    def retry(self, index: int) -> None:
        self._begin_retry(*list(self.mistakes.items())[index])

    def daily(self) -> None:
        today = self.session.scheduler.today()
        self._begin(PuzzleSet("daily", today), seed=today)
        self.current.answers = self._stored_day().answers
        self.current.at = len(self.current.answers)

    def _begin_retry(self, player: Player, mistakes: list[Mistake]) -> None:
        retry = PuzzleSet("retry", self.session.scheduler.today())
        retry.player, retry.mistakes, self._asked_for = player, mistakes[:A_SET], []
        self._begin(retry, seed="")

    def _begin(self, new: PuzzleSet, seed: str) -> None:
        def prepare() -> Job[list[tuple[Puzzle, Odds]]]:
            solve, ready = self.session.odds.solve, []
            for mistake in new.mistakes:
                puzzle = mistake.puzzle
                ready.append((puzzle, (yield from solve(puzzle.goal, puzzle.rules))))
            if not ready:
                odds = yield from solve(USUAL_GOAL, "classic")
                ready = [(puzzle, odds) for puzzle in (yield from puzzles_for(seed, odds))]
            return ready

        def prepared(puzzles: list[tuple[Puzzle, Odds]]) -> None:
            new.puzzles = puzzles

        self.current, self.shared = new, None
        self.runner.start(prepare(), prepared)

    def _follow_the_records(self) -> None:
        """Another tab may have answered, or deleted the day or a game that is being retried."""
        current = self.current
        game_ids = {mistake.game_id for mistake in current.mistakes}
        if current.kind == "daily":
            current.answers = self._stored_day().answers
            current.at = min(current.at, len(current.answers))
        elif len(self.session.games.summaries(game_ids)) < len(game_ids):
            self.daily()
            self.nothing_to_retry = True

    def _stored_day(self) -> Day:
        store, date = self.session.store, self.current.date
        return store.find(DAYS, date) or Day(date, store.time(), ())

    def _watch_the_date(self) -> None:
        """A finished day gives way to the next. A puzzle on show is never taken away."""
        current = self.current
        if (
            current.kind == "daily"
            and current.is_done
            and current.date != self.session.scheduler.today()
        ):
            self.daily()
        self._calendar.start(_DATE_CHECK_MS, self._watch_the_date)
