"""Practice: the daily five, more puzzles, and a player's own mistakes."""

from contextlib import suppress
from typing import Literal

from pig.app.session import Session
from pig.app.timers import AFTER_MOVE_MS, Pause, Runner, Timer
from pig.jobs import Job
from pig.records.players import Player
from pig.records.practice import DAYS, Day
from pig.records.save_error import SaveError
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


class Practice:
    def __init__(self, session: Session) -> None:
        self.current = PuzzleSet("daily", "")
        self.mistakes: dict[Player, list[Mistake]] = {}
        self.days_played = 0
        self.nothing_to_retry = False
        self.runner = Runner(session.scheduler, session.detail_changed)
        self.pause = Pause(session.scheduler, ended=session.detail_changed)
        self._session = session
        self._calendar = Timer(session.scheduler)
        self._asked_for: list[str] = []  # a game's id and a seat, until its mistakes are known

    def open(self, address: str) -> None:
        """`#practice/<game id>/<seat>` retries one player's mistakes in one game."""
        self._asked_for, self.nothing_to_retry = address.split("/")[1:], False
        self._begin_daily()
        self.follow()
        self._watch_the_date()

    def follow(self) -> None:
        session = self._session
        everything = session.storage.everything()
        games = session.games.history(everything).games
        session.grader.catch_up(games)
        self.mistakes = open_mistakes(games, everything)
        self.days_played = len(DAYS.read_all(everything)[0])
        if self.current.kind == "daily":  # another tab may have answered
            self.current.answers = self._stored_day().answers or self.current.answers
        for player, mistakes in self.mistakes.items():
            if wanted := [m for m in mistakes if [m.game_id, str(m.seat)] == self._asked_for]:
                self._begin_retry(player, wanted)
        if self._asked_for and not session.grader.busy:
            self._asked_for, self.nothing_to_retry = [], True

    def close(self) -> None:
        self.runner.stop()
        self._calendar.cancel()
        self._session.grader.rest()

    def answer(self, choice: str) -> None:
        current, session = self.current, self._session
        if current.kind == "daily":
            current.answers = self._stored_day().answers or current.answers
        if current.is_asking and not self.pause.total:
            current.answers += (choice,)
            if current.kind == "daily":
                DAYS.save(session.storage, self._stored_day()._replace(answers=current.answers))
            elif current.kind == "retry":
                mistake, right = current.mistakes[current.at], current.marks[-1]
                record_try(session.storage, mistake, right, session.scheduler.now())
            self.pause.begin(AFTER_MOVE_MS)  # Next appears under the finger
        session.records_changed()

    def next(self) -> None:
        current = self.current
        if current.at < len(current.answers) and not self.pause.total:
            current.at = len(current.answers)
            self.nothing_to_retry = False
            if current.kind == "daily" and current.date != self._session.scheduler.today():
                self._begin_daily()
            self.pause.begin(AFTER_MOVE_MS)
            self._session.detail_changed()

    def more(self) -> None:
        scheduler = self._session.scheduler
        self._begin(PuzzleSet("more", scheduler.today()), seed=str(scheduler.now()))
        self._session.detail_changed()

    def daily(self) -> None:
        self._begin_daily()
        self._session.detail_changed()

    def retry(self, index: int) -> None:
        self._begin_retry(*list(self.mistakes.items())[index])
        self._session.detail_changed()

    def _begin_daily(self) -> None:
        today = self._session.scheduler.today()
        self._begin(PuzzleSet("daily", today), seed=today)
        self.current.answers = self._stored_day().answers
        self.current.at = len(self.current.answers)

    def _begin_retry(self, player: Player, mistakes: list[Mistake]) -> None:
        retry = PuzzleSet("retry", self._session.scheduler.today())
        retry.player, retry.mistakes, self._asked_for = player, mistakes[:A_SET], []
        self._begin(retry, seed="")

    def _begin(self, new: PuzzleSet, seed: str) -> None:
        def prepare() -> Job[list[tuple[Puzzle, Odds]]]:
            solve, ready = self._session.odds.solve, []
            for mistake in new.mistakes:
                puzzle = mistake.puzzle
                ready.append((puzzle, (yield from solve(puzzle.goal, puzzle.rules))))
            if not ready:
                odds = yield from solve(USUAL_GOAL, "classic")
                ready = [(puzzle, odds) for puzzle in (yield from puzzles_for(seed, odds))]
            return ready

        def prepared(puzzles: list[tuple[Puzzle, Odds]]) -> None:
            new.puzzles = puzzles
            self._session.detail_changed()

        self.current = new
        self.runner.start(prepare(), prepared)

    def _stored_day(self) -> Day:
        with suppress(SaveError):
            if day := DAYS.load(self._session.storage, self.current.date):
                return day
        return Day(self.current.date, self._session.scheduler.now(), ())

    def _watch_the_date(self) -> None:
        """A finished day gives way to the next. A puzzle on show is never snatched away."""
        current = self.current
        if (
            current.kind == "daily"
            and current.is_done
            and current.date != self._session.scheduler.today()
        ):
            self.daily()
        self._calendar.start(_DATE_CHECK_MS, self._watch_the_date)
