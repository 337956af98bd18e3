"""Rewriting stored games in the background: after a rename, and after an older version."""

from contextlib import suppress

from pig.app.timers import Runner, Scheduler
from pig.common.jobs import Job, finish
from pig.records import old_formats
from pig.records.inventory import OLD_RENAMES, RENAMING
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
        self._rename = _rename_in(self._storage.get(RENAMING))  # one that is not finished
        self._is_due = bool(self._rename or self._storage.get(OLD_RENAMES))

    def rename(self, rename: Rename) -> None:
        """Give a player a new name in every stored game, the last setup and the list of people."""
        if unfinished := self._rename or _rename_in(self._storage.get(RENAMING)):
            finish(self._renaming(unfinished))
        self._rename = rename
        self._storage.put(RENAMING, compact(rename._asdict()))
        self.heard_of.append(rename)
        self.runner.start(self._work(), lambda _: None)

    def hear_of(self, note: str | None) -> None:
        """Take note of a rename that another tab has begun."""
        self.heard_of += filter(None, [_rename_in(note)])

    def update(self) -> None:
        """Go on with whatever an earlier visit, or full storage, left unfinished."""
        if self._is_due and not (self.runner.busy or self._storage.error):
            self.runner.start(self._work(), lambda _: None)

    def _work(self) -> Job[None]:
        self._is_due = False
        if self._rename:
            yield from self._renaming(self._rename)
        yield from old_formats.remove_renames(self._storage)

    def _renaming(self, rename: Rename) -> Job[None]:
        rename_in_setup(self._storage, rename)
        People(self._storage).rename(rename)
        yield from self._games.rename(rename)
        self._is_due = self._storage.error == "full"  # so the note stays until all is saved
        if not self._is_due:
            self._rename = None
            self._storage.put(RENAMING, None)


def _rename_in(note: str | None) -> Rename | None:
    with suppress(SaveError):
        return Rename.from_data(parse(note or ""))
    return None
