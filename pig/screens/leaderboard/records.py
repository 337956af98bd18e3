"""Looking after the records: exporting, importing and deleting them, and what to report."""

from collections.abc import Callable
from typing import Literal

from pig.app.dialogs import Confirm, Question
from pig.app.session import Session
from pig.app.timers import Action, Runner
from pig.common.jobs import Job, stage
from pig.common.wording import counted
from pig.records import backup
from pig.records.backup import Contents, Exported, contents_of
from pig.records.importing import Import
from pig.records.inventory import IN_BACKUP, RULE, RULE_AUTHOR
from pig.records.save_error import SaveError
from pig.records.save_format import FINISHED_GAME, GAMES
from pig.records.storage import SafeStorage
from pig.text.messages import _

# Is given a file's text, and a function to tell whether the file was saved.
Deliver = Callable[[str, Callable[[bool], None]], None]
_UNREADABLE = counted("{count} unreadable record", "{count} unreadable records")
Report = Exported | Import | SaveError | Literal["deleted", "not saved"]


class Records:
    def __init__(self, session: Session) -> None:
        self.report: Report | None = None
        self.runner = Runner(session.scheduler)
        self.when_graded: Action | None = None  # an export that waits for the last grades
        self._session = session

    @property
    def unreadable(self) -> dict[str, str]:
        """The values that cannot be read, as stored, by key."""
        found = dict(self._session.games.history().unreadable)
        for kind in backup.KINDS:
            found |= {} if kind is GAMES else self._session.store.all(kind).unreadable
        return found

    def contents(self) -> Contents:
        """Count all that is stored, without replaying the finished games."""
        store, contents, unreadable = self._session.store, Contents(), self.unreadable
        finished = {game.id for game in self._session.games.history().games}
        for kind in backup.KINDS:
            for record_id in store.ids(kind):
                if kind is GAMES and record_id in finished:
                    contents[FINISHED_GAME] += 1
                elif record := store.find(kind, record_id):
                    contents[kind.called(record)] += 1
                else:
                    unreadable[kind.prefix + record_id] = ""
        contents[_UNREADABLE] = len(unreadable)
        return contents + contents_of(filter(store.storage.get, IN_BACKUP))

    def own_keys(self) -> set[str]:
        """List the keys of all that people made."""
        prefixes = tuple(kind.prefix for kind in backup.KINDS)
        stored = self._session.storage.everything()
        return {key for key in stored if key in IN_BACKUP or key.startswith(prefixes)}

    def update(self) -> None:
        if self.report == "deleted" and self.own_keys():
            self.report = None  # it has stopped being true
        if self.when_graded and not (self.runner.busy or self._session.grader.busy):
            deliver, self.when_graded = self.when_graded, None
            deliver()

    def close(self) -> None:
        self.report = self.when_graded = None

    def export_standings(self, deliver: Action) -> None:
        """Call `deliver` once every game has its grades, which is usually at once."""
        self.when_graded = deliver

    def export(self, deliver: Deliver) -> None:
        def exported(result: Exported) -> None:
            def tell(saved: bool) -> None:
                self.report = result._replace(text="") if saved else "not saved"

            deliver(result.text, tell)

        if not self.runner.busy:
            self.report = None
            self.runner.start(backup.export(self._session.games), exported)

    def accepts(self, size: int) -> bool:
        """Say whether a file of this many bytes is worth reading."""
        try:
            backup.check_size(size)
        except SaveError as error:
            self.report = error
            return False
        return True

    def import_file(self, content: bytes | None) -> None:
        """Import a backup. `content` is None if the browser could not read the file."""
        if not self.runner.busy:
            self.report = None
            self.runner.start(self._importing(content), self._imported)

    def _importing(self, content: bytes | None) -> Job[Import | SaveError]:
        if content is None:
            return SaveError.because("not-read")
        try:
            read = yield from stage(backup.read(content), 0, 0.8)
            adding = Import(self._session.games, self._session.far_games, read)
            yield from stage(adding.run(), 0.8, 1)
        except SaveError as error:
            return error
        self._session.storage.ask_to_keep()
        return adding

    def _imported(self, result: Import | SaveError) -> None:
        self.report = result
        if isinstance(result, Import) and RULE in result.different_values:
            self._session.show(_replace_rule(self._session.storage, result))


def _replace_rule(storage: SafeStorage, imported: Import) -> Confirm:
    def replace() -> None:
        for key in imported.backup.values.keys() & {RULE, RULE_AUTHOR}:
            storage.put(key, imported.backup.values[key])
            imported.added += contents_of([key])
            imported.differed -= contents_of([key])

    title, ours = _("Use the rule from this backup?"), storage.get(RULE)
    detail = _("The rule that you wrote on this device will be gone.")
    question = Question(title, detail, yes=_("Replace my rule"), no=_("Keep my rule"))
    return Confirm(question, replace, applies=lambda: storage.get(RULE) == ours)
