"""Practice: today's puzzles, more puzzles, and a player's own mistakes."""

import re
from collections.abc import Callable
from functools import partial
from typing import Literal

from pig.app.session import ScreenState, Session
from pig.app.sharing import Shared
from pig.app.timers import AFTER_MOVE_MS, Pause, Runner, Timer
from pig.common.address import Address
from pig.common.jobs import Job
from pig.game.characters import HUMAN
from pig.records.grades import MOST_RETRIES
from pig.records.old_puzzles import puzzles_of
from pig.records.players import Player
from pig.records.practice import DAYS, RETRIES, Day
from pig.records.standings import Standing, roster_for, standings
from pig.screens.practice.days import day_before, puzzles_to_ask
from pig.screens.practice.mistakes import Mistake, open_mistakes, record_try
from pig.screens.practice.skill import can_judge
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
        self.seed = ""  # of more puzzles

    @property
    def positions(self) -> tuple[tuple[int, ...], ...]:
        """The puzzles as a day stores them."""
        return tuple(puzzle[:3] for puzzle, _odds in self.puzzles)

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
        self.graded: list[Standing] = []  # the people with enough games to judge their skill
        self._skill_of = ""  # a name
        self.nothing_to_retry = False
        self.shared: Shared | None = None
        self.runner = Runner(session.scheduler)
        self.pause = Pause(session.scheduler)
        self._calendar = Timer(session.scheduler)
        self._mistakes_from: tuple[object, ...] = ()
        self._asked_for: list[str] = []  # a game's id and a seat, until its mistakes are known

    @property
    def is_out_of_date(self) -> bool:
        """Whether there is a set for today other than the one on show."""
        return (self.current.kind, self.current.date) != ("daily", self.session.scheduler.today())

    @property
    def unfinished_day(self) -> str | None:
        """Yesterday, if it was begun and not finished, and is not on show."""
        yesterday = day_before(self.session.scheduler.today())
        is_unfinished = 0 < len(self.stored_day(yesterday).answers) < A_SET
        return yesterday if is_unfinished and self.current.date != yesterday else None

    @property
    def has_more_to_retry(self) -> bool:
        retrying = self.current.player
        return any(retrying and player.name == retrying.name for player in self.mistakes)

    @property
    def skill_shown(self) -> Standing | None:
        chosen = (row for row in self.graded if row.player.name == self._skill_of)
        return next(chosen, self.graded[0] if self.graded else None)

    def show_skill_of(self, index: int) -> None:
        self._skill_of = self.graded[index].player.name

    def stored_day(self, date: str) -> Day:
        store = self.session.store
        return store.find(DAYS, date) or Day(date, store.time(), ())

    def open(self, address: Address) -> None:
        """Show today's puzzles, or what a path from `_address` names."""
        self._asked_for, self.nothing_to_retry = [], False
        match address.path:
            case ("more", seed):
                self.more(seed, address.settings.get("answers", ""))
            case ("day", date):
                self.daily(date if date == day_before(self.session.scheduler.today()) else None)
            case game_and_seat:
                self._asked_for = list(game_and_seat)
                self.daily()
        self._watch_the_date()

    def update(self) -> None:
        session = self.session
        session.grader.catch_up()
        history, retries = session.games.history(), session.store.all(RETRIES).records
        if (history, retries) != self._mistakes_from:
            self._mistakes_from = history, retries
            self.mistakes = open_mistakes(history.games, retries)
            rows = standings(history.games, roster_for(history.games))
            people = [row for row in rows if row.player.type == HUMAN and can_judge(row.grades)]
            self.graded = sorted(people, key=lambda row: -len(row.grades))
        self._follow_the_records()
        for player, mistakes in self.mistakes.items() if self._asked_for else ():
            if wanted := [m for m in mistakes if self._is_asked_for(m)]:
                self._begin_retry(player, wanted)
        if self._asked_for and not session.grader.busy:
            self._asked_for, self.nothing_to_retry = [], True
        if not self._asked_for:
            self.publish(self._address())

    def close(self) -> None:
        self.runner.stop()
        self._calendar.cancel()
        self.session.grader.rest()

    def answer(self, choice: str) -> None:
        current, store = self.current, self.session.store
        shown = current.at
        self._follow_the_records()
        is_on_show = self.current is current and current.at == shown
        if is_on_show and current.is_asking and not self.pause.is_on:
            current.answers += (choice,)
            if current.kind == "daily":
                day = self.stored_day(current.date)._replace(answers=current.answers)
                store.save(DAYS, day.id, day._replace(positions=current.positions))
            elif current.kind == "retry":
                record_try(store, current.mistakes[current.at], right=current.marks[-1])
            self.pause.begin(AFTER_MOVE_MS)  # Next appears under the finger

    def next(self) -> None:
        current = self.current
        if current.at < len(current.answers) and not self.pause.is_on:
            current.at = len(current.answers)
            self.nothing_to_retry = False
            self.pause.begin(AFTER_MOVE_MS)

    def note_shared(self, shared: Shared) -> None:
        self.shared = shared

    def more(self, seed: str = "", answers: str = "") -> None:
        """Begin five more, or take up again those of this seed."""
        more = PuzzleSet("more", self.session.scheduler.today())
        more.seed = seed or str(self.session.scheduler.now())
        more.answers = tuple(re.findall("roll|hold", answers)[:A_SET])
        more.at = len(more.answers)
        self._begin(more, partial(puzzles_for, more.seed))

    def retry(self, index: int) -> None:
        self._begin_retry(*list(self.mistakes.items())[index])

    def daily(self, date: str | None = None) -> None:
        """Begin today's puzzles, unless another date is given."""
        day = self.stored_day(date or self.session.scheduler.today())
        daily = PuzzleSet("daily", day.id)
        daily.answers, daily.at = day.answers, len(day.answers)
        self._begin(daily, partial(puzzles_to_ask, day))

    def _address(self) -> str:
        """Name the set on show, so that a reload stays on it and `#practice` always leaves it."""
        current = self.current
        if current.kind == "more":
            return f"#practice/more/{current.seed}?answers={'-'.join(current.answers)}"
        if current.kind == "retry":
            game_id, seat = current.mistakes[0].made_in[0]
            return f"#practice/{game_id}/{seat}"
        return f"#practice/day/{current.date}" if self.is_out_of_date else "#practice"

    def _begin_retry(self, player: Player, mistakes: list[Mistake]) -> None:
        retry = PuzzleSet("retry", self.session.scheduler.today())
        retry.player, retry.mistakes, self._asked_for = player, mistakes[:MOST_RETRIES], []
        self._begin(retry)

    def _is_asked_for(self, mistake: Mistake) -> bool:
        return any([game_id, str(seat)] == self._asked_for for game_id, seat in mistake.made_in)

    def _begin(
        self, new: PuzzleSet, make: Callable[[Odds], Job[list[Puzzle]]] | None = None
    ) -> None:
        """Show a set, and prepare its puzzles: with `make`, or else from its mistakes."""

        def prepare() -> Job[list[tuple[Puzzle, Odds]]]:
            solve, ready = self.session.odds.solve, []
            for mistake in new.mistakes:
                puzzle = mistake.puzzle
                ready.append((puzzle, (yield from solve(puzzle.goal, puzzle.rules))))
            if make:
                odds = yield from solve(USUAL_GOAL, "classic")
                ready = [(puzzle, odds) for puzzle in (yield from make(odds))]
            return ready

        def prepared(puzzles: list[tuple[Puzzle, Odds]]) -> None:
            new.puzzles = puzzles

        self.current, self.shared = new, None
        self.runner.start(prepare(), prepared)

    def _follow_the_records(self) -> None:
        """Take up another tab's answers, and leave a retry whose game has been deleted."""
        current = self.current
        game_ids = {mistake.made_in[0][0] for mistake in current.mistakes}
        if current.kind == "daily":
            day = self.stored_day(current.date)
            shown = [puzzle for puzzle, _odds in current.puzzles]
            if shown and day.answers and puzzles_of(day, current.puzzles[0][1]) != shown:
                self.daily(current.date)
            else:
                current.answers, current.at = day.answers, min(current.at, len(day.answers))
        elif len(self.session.games.summaries(game_ids)) < len(game_ids):
            self.daily()
            self.nothing_to_retry = True

    def _watch_the_date(self) -> None:
        """Redraw every so often, so that a new day's puzzles are offered."""
        self._calendar.start(_DATE_CHECK_MS, self._watch_the_date)
