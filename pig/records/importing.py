"""Adding records from elsewhere. What is here stays as it is, except that a game may move on."""

import re
import zlib
from itertools import count
from typing import Any

from pig.common.jobs import Job
from pig.records.backup import KINDS, Backup
from pig.records.classes import CLASS_GAMES, LONGEST_LABEL, SAVED_CLASSES, SavedClass, class_id
from pig.records.contents import Contents
from pig.records.far_games import FarGames
from pig.records.inventory import LATEST, PEOPLE, RULE, RULE_AUTHOR, SETUP
from pig.records.kind import Kind, new_id
from pig.records.people import merged, people_in, text_of
from pig.records.practice import RETRIES
from pig.records.save_error import SaveError
from pig.records.save_format import GAMES, SavedGame
from pig.records.stored_games import StoredGames
from pig.records.times import is_believable

_NUMBER = re.compile(r" \(\d+\)$")  # as in 7B (2)


class Import:
    """One import: `run` does it, and the attributes then say what became of each record."""

    def __init__(self, games: StoredGames, far_games: FarGames, backup: Backup) -> None:
        self.backup = backup
        self.added, self.moved_on, self.known = Contents(), Contents(), Contents()
        self.differed = Contents()  # so ours stayed
        self.left_out = Contents()  # games under way, since one is under way here
        self.ids: dict[str, str] = {}  # by a game's id in the file, its id here
        self.labels: dict[str, str] = {}  # the same for a class's label
        self._games, self._far_games, self._store = games, far_games, games.store
        self._far: list[str] = []  # the ids of games for the list of far games
        self._changes: dict[str, str | None] = {}

    def run(self) -> Job[None]:
        """Add all that is new. Raises `SaveError`, and changes nothing, if there is no room."""
        storage = self._store.storage
        storage.read_again()
        arriving = [(kind, each) for kind in KINDS for each in self.backup.records.get(kind, ())]
        before = {kind.pointer: storage.get(kind.pointer) for kind in KINDS if kind.pointer}
        for done, (kind, record) in enumerate(arriving):
            record = self._as_here(kind, record)
            if (key := kind.prefix + record.id) not in before:  # a file may hold one twice
                before[key] = storage.get(key)
                self._add(kind, record)
            yield done / len(arriving)
        # Another tab may have played meanwhile, and what it stored is then what is here.
        changes = {k: v for k, v in self._changes.items() if before.get(k) == storage.get(k)}
        changes |= {k: v for k, v in self._changes.items() if k not in before} | self._values()
        games = self.backup.records[GAMES]
        if changes and games:
            places = [self._games.latest_order(), *(game.order for game in games)]
            believed = (place for place in places if is_believable(place, self._store.clock()))
            changes[LATEST] = str(max(believed, default=0))
        changes |= self._far_games.list_with([i for i in self._far if GAMES.prefix + i in changes])
        if changes and not storage.put_all(changes):
            raise SaveError.because(storage.error or "full")

    def _as_here(self, kind: Kind[Any], record: Any) -> Any:
        """Give a record the id and the label that it has, or will have, on this device."""
        if kind is GAMES:
            self.ids[record.id] = self._id_for(record)
        if kind in (GAMES, RETRIES):
            return record._replace(id=self.ids.get(record.id, record.id))
        if kind is SAVED_CLASSES:
            label = self.labels[record.id] = self._label_for(record)
            return record._replace(id=class_id(label), label=label)
        if kind is CLASS_GAMES:
            return record._replace(label=self.labels.get(class_id(record.label), record.label))
        return record

    def _id_for(self, game: SavedGame) -> str:
        """Keep its id, unless a game with other rules or another goal has that one."""
        aim = game.state.setup.rules, game.state.setup.goal
        ending = f"-{zlib.crc32(repr(aim).encode()):08x}"
        first = game.id.removesuffix(ending)
        choices = dict.fromkeys((game.id, first, first[:40] + ending))
        here = {each: self._store.find(GAMES, each) for each in choices}
        for game_id, ours in here.items():
            if ours and (ours.state.setup.rules, ours.state.setup.goal) == aim:
                return game_id
        return next((game_id for game_id, ours in here.items() if ours is None), game.id)

    def _label_for(self, saved: SavedClass) -> str:
        """Keep its label, unless a class with other pupils has that one."""
        if ours := self._same_class(saved):
            return ours.label
        taken = {*self._store.all(SAVED_CLASSES).records, *map(class_id, self.labels.values())}
        if saved.id not in taken:
            return saved.label
        taken |= {c.id for c in self.backup.records[SAVED_CLASSES] if not self._same_class(c)}
        base = _NUMBER.sub("", saved.label)[: LONGEST_LABEL - 6].strip()
        labels = (f"{base} ({number})" for number in count(2))
        return next(label for label in labels if class_id(label) not in taken)

    def _same_class(self, saved: SavedClass) -> SavedClass | None:
        """Find a class here with these pupils and this label, whatever number follows it."""

        def identity(each: SavedClass) -> tuple[str, set[str]]:
            return class_id(_NUMBER.sub("", each.label)), set(each.names)

        here = self._store.all(SAVED_CLASSES).records.values()
        same = [ours for ours in here if identity(ours) == identity(saved)]
        return min(same, key=lambda ours: ours.id != saved.id, default=None)

    def _add(self, kind: Kind[Any], theirs: Any) -> None:
        try:
            way = self._store.make_way(kind, theirs.id)
        except SaveError:  # a newer version has stored its own copy
            self.differed.add(theirs)
            return
        if ours := self._store.find(kind, theirs.id):
            later = ours.moved_on_to(theirs) if kind.pointer else None
            if later is None:
                (self.known if _says_the_same(ours, theirs) else self.differed).add(ours)
                return
            theirs = later._replace(revision=new_id())
        elif not kind.is_finished(theirs) and getattr(theirs, "seat", None) is None:
            if self._is_under_way(kind):
                self.left_out.add(theirs)
                return
            self._changes[kind.pointer] = theirs.id
        self._far += [theirs.id] if kind is GAMES and theirs.is_open else []
        (self.moved_on if ours else self.added).add(theirs)
        self._changes |= way | {kind.prefix + theirs.id: kind.encode(theirs)}

    def _is_under_way(self, kind: Kind[Any]) -> bool:
        game_id, text = self._store.in_play(kind)
        game = self._store.find(kind, game_id)
        is_free = text is None or (game is not None and kind.is_finished(game))
        return kind.pointer in self._changes or not is_free

    def _values(self) -> dict[str, str]:
        changes: dict[str, str] = {}
        for key, theirs in self.backup.values.items():
            ours = self._store.storage.get(key)
            if key == PEOPLE:
                everyone = text_of(merged(people_in(ours), people_in(theirs)))
                changes |= {key: everyone} if people_in(everyone) != people_in(ours) else {}
            elif ours is None and not (key == RULE_AUTHOR and RULE in self.differed.values):
                changes[key] = theirs
            elif ours not in (None, theirs) and key != SETUP:  # which always differs
                self.differed.values.append(key)
        self.added.values += changes
        return changes


def _says_the_same(ours: Any, theirs: Any) -> bool:
    """Compare two copies of a record, leaving out what each device notes for itself."""
    if isinstance(ours, SavedClass):
        return True  # or it would have got another label
    return bool(ours.state == theirs.state if hasattr(ours, "state") else ours[2:] == theirs[2:])
