"""Exporting and importing backups, in slices."""

from collections.abc import Callable

from pig.app.session import Session
from pig.app.timers import Runner
from pig.jobs import Job
from pig.records import backup
from pig.records.backup import Exported, Imported
from pig.records.save_error import SaveError

Report = Exported | Imported | SaveError


class Transfer:
    def __init__(self, session: Session) -> None:
        self.report: Report | None = None
        self.runner = Runner(session.scheduler, session.detail_changed)
        self._session = session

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
            self._finished(error)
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

    def _run(self, job: Job[Report]) -> None:
        if not self.runner.busy:
            self.report = None
            self.runner.start(job, self._finished)
            self._session.detail_changed()

    def _finished(self, report: Report) -> None:
        self.report = report
        self._session.records_changed()
