"""A class's contest. Each rule is marked against perfect play, so no entry affects another."""

from collections import deque
from time import perf_counter

from pig.app.session import Session
from pig.app.sharing import Shared
from pig.common.jobs import Job, stage
from pig.common.wording import PigError
from pig.game.characters import COMPUTERS
from pig.records.inventory import CONTEST_LINKS, LEFT_OUT
from pig.screens.lab.contest.entries import Entry, read_entries
from pig.screens.lab.experiment import Ending, Experiment
from pig.screens.lab.settings import Settings
from pig.strategy.bots import strategy_of
from pig.strategy.marking import Mark, Marker, marker_for
from pig.strategy.strategies import StrategyError

_A_GO_SECONDS = 1.0  # a rule that needs longer waits for its next go, behind the others


class Contest(Experiment):
    name = "contest"
    texts = ("links",)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.links = ""
        self.entries: list[Entry] = []
        self.no_link: list[str] = []  # the other lines of the paste
        self.marker: Marker | None = None
        self.places_shown = 0  # from the last, while the rest are hidden
        self.shows_pasted = False
        self.for_pupils: Shared | None = None  # their link, once it has been copied
        self._marks: dict[tuple[int, str, str], Mark | StrategyError] = {}  # by goal, rules, text
        self._storage = session.storage

    @property
    def left_out(self) -> set[str]:
        """The ids of the entries that the teacher has set aside."""
        return set((self._storage.get(LEFT_OUT) or "").split())

    @property
    def ranked(self) -> list[Entry]:
        """The entries that have a mark and count, once the marking has ended."""
        left_out = self.left_out
        counted = [entry for entry in self.entries if entry.id not in left_out]
        return [entry for entry in counted if self.mark_of(entry)] if self.ending else []

    @property
    def can_export(self) -> bool:
        return super().can_export and bool(self.entries or self.no_link)

    @property
    def version(self) -> object:
        """A value that changes whenever the results on show would."""
        paste = self.links, len(self.entries), len(self.no_link), frozenset(self.left_out)
        return paste, self.settings, self.ending, len(self._marks), self.places_shown

    def mark_of(self, entry: Entry) -> Mark | None:
        mark = self._marks.get(self._key(entry.rule))
        return mark if isinstance(mark, Mark) else None

    def error_of(self, entry: Entry) -> StrategyError | None:
        error = self._marks.get(self._key(entry.rule))
        return error if isinstance(error, StrategyError) else entry.error

    def open(self, settings: Settings) -> None:
        self.update()
        super().open(settings)

    def update(self) -> None:
        stored = self._storage.get(CONTEST_LINKS) or ""
        if stored != self.links:
            self.links, self.error = stored, None
            self._drop_results()

    def edit(self, field: str, text: str) -> None:
        self.for_pupils = None
        if field != "links":
            super().edit(field, text)
        else:
            self._storage.put(CONTEST_LINKS, text or None)
            self.update()

    def switch(self, entry_id: str) -> None:
        """Leave an entry out, or put it back."""
        left_out = (self.left_out ^ {entry_id}) & {entry.id for entry in self.entries}
        self._storage.put(LEFT_OUT, " ".join(sorted(left_out)) or None)

    def set_reveal(self, reveal: int) -> None:
        super().set_reveal(reveal)
        self.places_shown = 0

    def reveal_next(self) -> None:
        """Hide the results, or show one more, from last place to first."""
        if self.settings.reveal:
            self.set_reveal(0)
        elif self.runner.busy:
            return
        elif self.places_shown + 1 < len(self.ranked):
            self.places_shown += 1
        else:
            self.set_reveal(1)

    def toggle_pasted(self) -> None:
        self.shows_pasted = not self.shows_pasted

    def address_for_pupils(self) -> str | None:
        """Make the address of Write a rule for the chosen game, unless that is wrong."""
        self.apply()
        return None if self.error else self.settings._replace(experiment="rule", reveal=1).link

    def note_copied(self, shared: Shared) -> None:
        self.for_pupils = shared

    def _key(self, rule: str) -> tuple[int, str, str]:
        return self.settings.goal, self.settings.rules, rule

    def _begin(self) -> Job[Ending]:
        self.entries, self.no_link, self.places_shown = [], [], 0
        return self._run()

    def _run(self) -> Job[Ending]:
        try:
            self.entries, self.no_link = yield from read_entries(self.links)
        except PigError as error:
            self.error = error
        keys = dict.fromkeys(self._key(entry.rule) for entry in self.entries if not entry.error)
        self._marks = {key: mark for key, mark in self._marks.items() if key in keys}
        if keys:
            solving = self._odds.solve(self.settings.goal, self.settings.rules)
            self.marker = marker = yield from stage(marker_for(solving, self.marker), 0, 0)
            jobs = [self._mark(key, marker) for key in keys if key not in self._marks]
            jobs += [marker.mark_named(strategy_of(kind)) for kind in COMPUTERS]
            yield from _taking_turns(jobs)
        return "done"

    def _mark(self, key: tuple[int, str, str], marker: Marker) -> Job[None]:
        try:
            self._marks[key] = yield from marker.mark(key[-1])
        except StrategyError as error:
            self._marks[key] = error


def _taking_turns(jobs: list[Job[None]]) -> Job[None]:
    """Run the jobs in order, but let no slow one hold up the rest."""
    waiting = deque(jobs)
    while waiting:
        done = 1 - len(waiting) / len(jobs)
        job, deadline = waiting.popleft(), perf_counter() + _A_GO_SECONDS
        for _progress in job:
            yield done
            if perf_counter() > deadline:
                waiting.append(job)
                break
