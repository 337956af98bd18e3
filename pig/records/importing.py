"""Adding records from elsewhere. What is here stays as it is, except that a game may move on."""

import re
import zlib
from itertools import count
from typing import Any

from pig.common.jobs import Job
from pig.records.backup import KINDS, Backup, Contents, contents_of
from pig.records.classes import CLASS_GAMES, LONGEST_LABEL, SAVED_CLASSES, SavedClass, class_id
from pig.records.far_games import FarGames
from pig.records.inventory import IN_BACKUP, LATEST
from pig.records.kind import Kind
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
        self.endings_left_out = 0  # finished games that went differently here
        self.players: dict[tuple[str, str], None] = {}  # the names and types in the added games
        self.different_values: list[str] = []  # their keys
        self.ids: dict[str, str] = {}  # by a game's id in the file, its id here
        self.labels: dict[str, str] = {}  # the same for a class's label
        self._games, self._far_games, self._store = games, far_games, games.store
        self._changes: dict[str, str | None] = {}
        self._new: dict[str, SavedGame] = {}  # by id, the games that are about to be stored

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
        far = [g.id for g in self._new.values() if g.is_open and GAMES.prefix + g.id in changes]
        changes |= self._far_games.list_with(far)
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
        """Find a game's id here. One that ended otherwise than ours is another game.

        Its id is then made from the original one and its moves, so every device gives it the same.
        """
        if not game.state.over:
            return game.id
        setup = game.state.setup
        played = f"{setup.rules.key} {setup.goal} {setup.head_starts} {game.moves}"
        mark = f"-{zlib.crc32(played.encode()):08x}"
        original = game.id.removesuffix(mark)
        marked = original[:40] + mark
        if self._store.find(GAMES, marked):
            return marked
        ours = self._store.find(GAMES, original) or self._new.get(original)
        is_another = ours and not ours.agrees_with(game) and _is_at_one_table(ours, game)
        return marked if is_another else original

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
            self.differed[kind.called(theirs)] += 1
            return
        ours = self._store.find(kind, theirs.id)
        record = kind.moved_on(ours, theirs) if ours else theirs
        if record is None:
            self._note_that_ours_stays(kind, ours, theirs)
            return
        if not (ours or kind.is_finished(record)) and getattr(record, "seat", None) is None:
            if self._is_under_way(kind):
                self.left_out[kind.called(record)] += 1
                return
            self._changes[kind.pointer] = record.id
        (self.moved_on if ours else self.added)[kind.called(record)] += 1
        self._changes |= way | {kind.prefix + record.id: kind.encode(record)}
        if kind is GAMES:
            self._new[record.id], setup = record, record.state.setup
            self.players |= (
                {} if ours else dict.fromkeys(zip(setup.names, setup.types, strict=True))
            )

    def _note_that_ours_stays(self, kind: Kind[Any], ours: Any, theirs: Any) -> None:
        is_from_earlier = kind is GAMES and not theirs.state.over and theirs.leads_to(ours)
        if is_from_earlier or kind.substance(ours) == kind.substance(theirs):
            self.known[kind.called(ours)] += 1
        elif kind is GAMES and theirs.state.over and theirs.moves != ours.moves:
            self.endings_left_out += 1
        else:
            self.differed[kind.called(ours)] += 1

    def _is_under_way(self, kind: Kind[Any]) -> bool:
        game_id, text = self._store.in_play(kind)
        game = self._store.find(kind, game_id)
        is_free = text is None or (game is not None and kind.is_finished(game))
        return kind.pointer in self._changes or not is_free

    def _values(self) -> dict[str, str]:
        changes: dict[str, str] = {}
        for key, theirs in self.backup.values.items():
            ours, value = self._store.storage.get(key), IN_BACKUP[key]
            if ours is None:
                changes |= {} if value.goes_with in self.different_values else {key: theirs}
            elif value.merge:
                changes |= {} if (both := value.merge(ours, theirs)) == ours else {key: both}
            elif ours != theirs:
                self.different_values.append(key)
        self.added += contents_of(changes)
        self.differed += contents_of(self.different_values)
        return changes


def _is_at_one_table(*games: SavedGame) -> bool:
    """Say whether these have the screen's dice, and no player far away.

    Other games can differ by an Undo, or by a turn that was played twice, and still be one game.
    """
    return not any(game.state.setup.real_dice or game.seat is not None for game in games)
