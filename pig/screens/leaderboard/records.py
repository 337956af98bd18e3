"""Looking after the records: exporting, importing and deleting them, and what to report."""

from collections.abc import Callable
from typing import NamedTuple

from pig.app.session import Session
from pig.app.timers import Action, Runner
from pig.common.jobs import Job
from pig.records import backup
from pig.records.backup import OTHER_KINDS, Exported
from pig.records.importing import Imported
from pig.records.save_error import SaveError
from pig.records.save_format import GAMES
from pig.records.storage import CONTEST_LINKS


class Deletable(NamedTuple):
    """Keys in storage. No game in progress is among them."""

    games: frozenset[str]  # and all that is unreadable
    others: frozenset[str]  # class games, classes and practice

    @property
    def keys(self) -> frozenset[str]:
        return self.games | self.others


class Deleted(NamedTuple):
    games: int
    everything: bool


Report = Exported | Imported | Deleted | SaveError


class Records:
    def __init__(self, session: Session) -> None:
        self.report: Report | None = None
        self.runner = Runner(session.scheduler)
        self.when_graded: Action | None = None  # an export that waits for the last grades
        self._session = session

    @property
    def unreadable(self) -> dict[str, str]:
        """As stored, by key."""
        found = dict(self._session.games.history().unreadable)
        for kind in OTHER_KINDS:
            found |= self._session.store.all(kind).unreadable
        return found

    def deletable(self) -> Deletable:
        store, unreadable = self._session.store, self.unreadable
        games = {GAMES.prefix + game.id for game in self._session.games.history().games}
        others: set[str] = set()
        for kind in OTHER_KINDS:
            others.update(key for key in store.storage.everything() if key.startswith(kind.prefix))
            in_play = store.in_play(kind)[0]
            if in_play not in store.all(kind).records:
                others.discard(kind.prefix + in_play)
        return Deletable(
            frozenset(games | unreadable.keys()), frozenset(others - unreadable.keys())
        )

    def update(self) -> None:
        report = self.report
        if isinstance(report, Deleted) and report.everything and self.deletable().keys:
            self.report = None  # it has stopped being true
        if self.when_graded and not (self.runner.busy or self._session.grader.busy):
            deliver, self.when_graded = self.when_graded, None
            deliver()

    def close(self) -> None:
        self.report = self.when_graded = None

    def export_standings(self, deliver: Action) -> None:
        """`deliver` is called once every game has its grades, which is usually at once."""
        self.when_graded = deliver

    def export(self, deliver: Callable[[str], None]) -> None:
        def exporting() -> Job[Report]:
            exported = yield from backup.export(self._session.games)
            deliver(exported.text)
            return exported._replace(text="")

        self._run(exporting())

    def accepts(self, size: int) -> bool:
        """Whether a file of this many bytes is worth reading."""
        try:
            backup.check_size(size)
        except SaveError as error:
            self.report = error
            return False
        return True

    def import_file(self, content: bytes | None) -> None:
        """`content` is None if the browser could not read the file."""

        def importing() -> Job[Report]:
            if content is None:
                return SaveError.because("not-read")
            try:
                imported = yield from backup.merge(self._session.games, content)
            except SaveError as error:
                return error
            self._session.last_setup.follow(imported.renames)
            return imported

        self._run(importing())

    def delete(self, doomed: Deletable) -> None:
        """Delete these, and the names that are stored beside them."""
        session = self._session
        for key in doomed.keys:
            if key.startswith(GAMES.prefix):
                session.store.delete(GAMES, key.removeprefix(GAMES.prefix))
            else:
                session.storage.put(key, None)
        session.games.forget_old_names()
        session.last_setup.forget()
        session.storage.put(CONTEST_LINKS, None)
        self.report = Deleted(len(doomed.games), everything=not self.deletable().keys)

    def _run(self, job: Job[Report]) -> None:
        if not self.runner.busy:
            self.report = None
            self.runner.start(job, self._finished)

    def _finished(self, report: Report) -> None:
        self.report = report
