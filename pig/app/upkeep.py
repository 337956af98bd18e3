"""Rewriting stored games in the background: after a rename, and after an older version."""

from contextlib import suppress

from pig.app.timers import Runner, Scheduler
from pig.common.jobs import Job, finish
from pig.records import old_formats
from pig.records.inventory import RENAMING
from pig.records.json_text import compact, parse
from pig.records.last_setup import rename_in_setup
from pig.records.people import People
from pig.records.players import Rename
from pig.records.save_error import SaveError
from pig.records.stored_games import StoredGames


class Upkeep:
    def __init__(self, games: StoredGames, scheduler: Scheduler) -> None:
        self.runner = Runner(scheduler)
        self.heard_of: list[Rename] = []  # by any tab, until the setup form has taken them up
        self._games = games
        self._storage = games.storage
        self._needs_room: Rename | None = None  # it could not all be saved
        self._is_due = bool(self._unfinished or self._storage.get(old_formats.OLD_RENAMES))

    @property
    def _unfinished(self) -> Rename | None:
        return _rename_in(self._storage.get(RENAMING))

    def rename(self, rename: Rename) -> None:
        """Give a player a new name in every stored game, the last setup and the list of people."""
        finish(self._renaming())
        self._storage.put(RENAMING, compact(rename._asdict()))
        self.heard_of.append(rename)
        self.runner.start(self._work(), lambda _: None)

    def hear_of(self, note: str | None) -> None:
        """Take note of a rename that another tab has begun, and help, in case it is frozen."""
        if rename := _rename_in(note):
            self.heard_of.append(rename)
            self._is_due = True

    def update(self) -> None:
        """Go on with whatever an earlier visit, or full storage, left unfinished."""
        if self.runner.busy or self._storage.error:
            return
        if rename := self._needs_room:
            self._needs_room = None
            self.rename(rename)
        elif self._is_due:
            self.runner.start(self._work(), lambda _: None)

    def _work(self) -> Job[None]:
        self._is_due = False
        yield from self._renaming()
        yield from old_formats.remove_renames(self._storage)

    def _renaming(self) -> Job[None]:
        note, rename = self._storage.get(RENAMING), self._unfinished
        if rename is None:
            return
        rename_in_setup(self._storage, rename)
        People(self._storage).rename(rename)
        for progress in self._games.rename(rename):
            yield progress
            if self._storage.get(RENAMING) != note:  # another tab finished while this one waited
                return
        if self._storage.error == "full":  # so the note stays until all is saved
            self._needs_room = rename
        else:
            self._storage.put(RENAMING, None)


def _rename_in(note: str | None) -> Rename | None:
    with suppress(SaveError):
        return Rename.from_data(parse(note or ""))
    return None
