"""Adding records from elsewhere to those that are here: all of them, or none."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from pig.common.jobs import Job
from pig.records import twins
from pig.records.kind import Kind
from pig.records.renames import RENAMES, Rename
from pig.records.save_error import SaveError
from pig.records.save_format import GAMES, SavedGame
from pig.records.stored_games import LATEST, StoredGames, brought_back
from pig.records.times import is_believable


class Imported(NamedTuple):
    added: int  # games
    known: int  # games that were here already
    renames: tuple[Rename, ...] = ()  # those that were new here
    others: int = 0  # records of the other kinds that brought something new
    spared: int = 0  # records that were not replaced, because a newer version stored them here
    unknown: tuple[str, ...] = ()  # the parts of a backup that this version cannot read
    shared_game: str = ""  # its id here, if the file was one game that someone shared


class Import:
    def __init__(self, stored: StoredGames) -> None:
        self.ids: dict[str, str] = {}  # by a game's id where it came from, its id here
        self._stored = stored
        self._store = stored.store
        self._changes: dict[str, str | None] = {}
        self._spared = 0

    def add(
        self,
        games: Sequence[SavedGame],
        renames: Sequence[Rename] = (),
        others: Mapping[Kind[Any], Sequence[Any]] | None = None,
    ) -> Job[Imported]:
        """Raises `SaveError`, and changes nothing, if there is no room."""
        stored, storage, clock = self._stored, self._store.storage, self._store.clock()
        storage.read_again()
        latest = stored.latest_order()
        # A rename gets a new place each time that it is brought back, so it is known by the rest.
        changes_of_name = {rename._replace(order=0) for rename in stored.renames()}
        renames = [
            rename
            for rename in renames
            if is_believable(rename.order, clock) or rename._replace(order=0) not in changes_of_name
        ]
        games, renames, latest = brought_back(games, renames, latest, clock)
        added = yield from self._add_games(games, RENAMES.merge(stored.renames(), renames))

        new_others = 0
        for kind, records in (others or {}).items():
            for record in records:
                record_id = self.ids.get(record.id, record.id) if kind in GAMES.parts else record.id
                new_others += self._add(kind, record_id, record._replace(id=record_id))
                yield 1.0
        new_renames = tuple(sorted(set(renames) - set(stored.renames())))
        if new_renames and not self._add(RENAMES, "", new_renames):
            new_renames = ()
        if self._changes:
            self._changes[LATEST] = str(max(latest, stored.latest_order()))
            if not storage.put_all(self._changes):
                raise SaveError.because(storage.error or "full")
        return Imported(added, len(games) - added, new_renames, new_others, self._spared)

    def _add(self, kind: Kind[Any], record_id: str, record: object) -> bool:
        """Merge it with any copy that is here, and say whether it brought anything new."""
        key = kind.prefix + record_id
        if text := self._changes.get(key):  # a file may hold one record twice
            ours = kind.decode(record_id, text)
        else:
            try:
                self._changes |= self._store.make_way(kind, record_id)
            except SaveError:
                self._spared += 1
                return False
            ours = self._store.find(kind, record_id)
        merged = record if ours is None else kind.merge(ours, record)
        if merged != ours:
            self._changes[key] = kind.encode(merged)
        return bool(merged != ours)

    def _add_games(self, games: Sequence[SavedGame], renames: tuple[Rename, ...]) -> Job[int]:
        texts = self._store.storage.everything()
        taken = {key.removeprefix(GAMES.prefix) for key in texts if key.startswith(GAMES.prefix)}
        ours, theirs = defaultdict[str, list[str]](list), defaultdict[str, list[SavedGame]](list)
        for game_id in taken:
            needed = twins.FORMAT_2_TWIN.fullmatch(game_id) and self._store.find(GAMES, game_id)
            ours[twins.family_of(game_id, needed or None)].append(game_id)
        for game in games:
            theirs[twins.family_of(game.id, game)].append(game)

        added = 0
        for done, (family, arriving) in enumerate(theirs.items()):
            yield done / len(theirs)
            if [texts[GAMES.prefix + i] for i in ours[family]] == [*map(GAMES.encode, arriving)]:
                continue  # the usual case, which needs no replay
            here = list(filter(None, (self._store.find(GAMES, i) for i in sorted(ours[family]))))
            for copies in twins.group_copies([*here, *arriving], renames):
                copies_here = [game for game in here if any(game is copy for copy in copies)]
                game_id = copies_here[0].id if copies_here else twins.free_id(copies[0], taken)
                self._place(twins.as_one(copies)._replace(id=game_id), instead_of=copies_here)
                self.ids |= {g.id: game_id for g in arriving if any(g is copy for copy in copies)}
                taken.add(game_id)
                added += not copies_here
        return added

    def _place(self, game: SavedGame, instead_of: Sequence[SavedGame]) -> None:
        text = GAMES.encode(game)
        if not instead_of or text != GAMES.encode(instead_of[0]):
            self._changes[GAMES.prefix + game.id] = text
        for doubled in instead_of[1:]:
            self._changes |= {kind.prefix + doubled.id: None for kind in (GAMES, *GAMES.parts)}
