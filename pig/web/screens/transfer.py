"""Exporting and importing backups."""

from collections.abc import Callable

from pig.jobs import Job
from pig.records import backup
from pig.records.save_format import SaveError
from pig.records.stored_games import Library
from pig.text.words import count
from pig.views.leaderboard import import_report
from pig.web import browser
from pig.web.dom import Event, by_id, on, on_click, set_text, show_progress
from pig.web.tasks import Runner


class Transfer:
    def __init__(self, library: Library, changed: Callable[[], None]) -> None:
        self._library = library
        self._changed = changed
        self._runner = Runner()
        self._reader = browser.FileReader(
            lambda content: self._run(self._import(content)),
            lambda: self._report(_refusal("the browser could not read it")),
        )
        on_click("export", lambda: None if self._runner.busy else self._run(self._export()))
        on_click("import", lambda: None if self._runner.busy else by_id("backup-file").click())
        on("backup-file", "change", self._file_chosen)

    def _file_chosen(self, event: Event) -> None:
        if event.target.files.length:
            file = event.target.files.item(0)
            try:
                backup.check_size(file.size)
            except SaveError as error:
                self._report(_refusal(error))
            else:
                self._report("")
                self._reader.read(file)
            event.target.value = ""  # so that the same file can be chosen again

    def _run(self, job: Job[str]) -> None:
        set_text(by_id("report"), "Checking the games…")
        self._runner.start(job, lambda share: show_progress(by_id("transfer"), share), self._report)

    def _report(self, text: str) -> None:
        show_progress(by_id("transfer"), None)
        set_text(by_id("report"), text)
        by_id("report").scrollIntoView(False)

    def _import(self, content: bytes) -> Job[str]:
        try:
            result = yield from backup.merge(self._library, content)
        except SaveError as error:
            return _refusal(error)
        self._changed()
        return import_report(result)

    def _export(self) -> Job[str]:
        result = yield from backup.export(self._library)
        browser.download("pig-dice-backup.json", result.text)
        report = f"Exported {count(result.games, 'game')}."
        if result.damaged:
            self._changed()
            report += f" Left out, but kept here: {count(result.damaged, 'unreadable game')}."
        return report


def _refusal(cause: object) -> str:
    return f"Nothing was imported from that file, because {cause}."
