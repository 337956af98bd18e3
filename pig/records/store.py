"""The one store, for every kind of record.

Each record has a key of its own, so tabs never rewrite each other's records, damage stays in one
record, and nothing reads the whole history unless it shows it.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, Generic, NamedTuple, cast

from pig.records import old_formats
from pig.records.inventory import SET_ASIDE
from pig.records.json_text import parse
from pig.records.kind import ID, Kind, Record, new_id
from pig.records.save_error import SaveError
from pig.records.storage import SafeStorage
from pig.records.times import stamp

_CACHE_SIZE = 8


class Listing(NamedTuple, Generic[Record]):
    records: dict[str, Record]  # the finished ones, by id
    unreadable: dict[str, str]  # as stored, by key


class Index(Generic[Record]):
    """All the records under one prefix. Each is decoded once, and again only if it changes."""

    def __init__(
        self, storage: SafeStorage, prefix: str, decode: Callable[[str, str], Record | None]
    ) -> None:
        """Follow a prefix. `decode` turns an id and a text into a record, or None if unfinished."""
        self._storage = storage
        self._prefix = prefix
        self._decode = decode
        self._texts: dict[str, str] = {}
        self._changed: set[str] | None = None  # None when any key may have
        self._listing: Listing[Record] = Listing({}, {})
        storage.listen(self._note_change)

    def read(self) -> Listing[Record]:
        """List the records. It gives the very same object until one of them changes."""
        old = self._listing
        for key, text in self._changed_texts().items():
            record_id = key.removeprefix(self._prefix)
            try:
                record, unreadable = None if text is None else self._decode(record_id, text), None
            except SaveError:
                record, unreadable = None, text
            if (record, unreadable) != (old.records.get(record_id), old.unreadable.get(key)):
                if self._listing is old:
                    self._listing = Listing(dict(old.records), dict(old.unreadable))
                _set(self._listing.records, record_id, record)
                _set(self._listing.unreadable, key, unreadable)
            _set(self._texts, key, text)
        return self._listing

    def decode_again(self, record_id: str) -> None:
        self._texts.pop(self._prefix + record_id, None)
        self._note_change(self._prefix + record_id)

    def _changed_texts(self) -> dict[str, str | None]:
        keys, self._changed = self._changed, set()
        if keys is None:
            stored = self._storage.everything()
            keys = {key for key in stored if key.startswith(self._prefix)} | self._texts.keys()
            texts = {key: stored.get(key) for key in keys}
        else:
            texts = {key: self._storage.get(key) for key in keys}
        return {k: text for k, text in texts.items() if text is None or text != self._texts.get(k)}

    def _note_change(self, key: str | None) -> None:
        if key is None:
            self._changed = None
        elif self._changed is not None and key.startswith(self._prefix):
            self._changed.add(key)


class Store:
    def __init__(self, storage: SafeStorage, clock: Callable[[], int]) -> None:
        self.storage = storage
        self.clock = clock
        self.met_newer = False  # a save was refused, to spare a newer version's record
        self._cache: dict[str, tuple[str, Any]] = {}  # by key: the stored text, and its record
        self._in_memory: dict[str, tuple[str | None, Any]] = {}  # the same, for refused saves
        self._indexes: dict[Kind[Any], Index[Any]] = {}
        self._set_aside = Index(storage, SET_ASIDE, lambda _id, text: text)
        self._old_renames = old_formats.stored_renames(storage)
        old_formats.move_old_table(storage)
        old_formats.move_old_people(storage)
        old_formats.remove_old_lesson(storage)

    def time(self, after: int = -1) -> int:
        """Return the time to put in a record."""
        return stamp(self.clock(), after)

    def parsed(self, kind: Kind[Any], record_id: str, text: str) -> Any:
        """Parse a stored text into today's format. Raises `SaveError` if that cannot be done."""
        data = old_formats.upgraded(kind.prefix, parse(text), self._old_renames)
        if type(data) is dict and data.get("id", record_id) != record_id:
            raise SaveError.because("misfiled")
        return data

    def load(self, kind: Kind[Record], record_id: str = "") -> Record | None:
        """Read a record, or return None if there is none. Raises `SaveError` if it is damaged."""
        key = kind.prefix + record_id
        text = self.storage.get(key)
        if key in self._in_memory and self._in_memory[key][0] == text:
            return cast(Record, self._in_memory[key][1])
        return None if text is None else self._decode(kind, record_id, text)

    def find(self, kind: Kind[Record], record_id: str = "") -> Record | None:
        """Return the record, if it is there and can be read."""
        try:
            return self.load(kind, record_id)
        except SaveError:
            return None

    def all(self, kind: Kind[Record]) -> Listing[Record]:
        def finished(record_id: str, text: str) -> Record | None:
            record = kind.from_data(self.parsed(kind, record_id, text))
            return record if kind.is_finished(record) else None

        if kind not in self._indexes:
            self._indexes[kind] = Index(self.storage, kind.prefix, finished)
        return self._indexes[kind].read()

    def ids(self, kind: Kind[Any]) -> list[str]:
        keys = (key for key in self.storage.everything() if key.startswith(kind.prefix))
        return [key.removeprefix(kind.prefix) for key in keys]

    def set_aside(self) -> dict[str, str]:
        """Return the damaged values that have made way for others, by key."""
        return {SET_ASIDE + name: text for name, text in self._set_aside.read().records.items()}

    def save(self, kind: Kind[Record], record_id: str, record: Record) -> None:
        key = kind.prefix + record_id
        try:
            first = self.make_way(kind, record_id)
        except SaveError:
            self.met_newer = True
            self._in_memory[key] = self.storage.get(key), record
            return
        for other_key, text in first.items():
            self.storage.put(other_key, text)
        text = kind.encode(record)
        self._remember(key, text, record)
        self.storage.put(key, text, merge=partial(self._merged, kind, record_id, record))

    def make_way(self, kind: Kind[Any], record_id: str) -> dict[str, str]:
        """Say what to write before a record, so that a damaged value under its key is not lost.

        Raises `SaveError` if the value is a newer version's, which nothing may replace.
        """
        text = self.storage.get(kind.prefix + record_id)
        if text is not None and not kind.is_derived:
            try:
                self._decode(kind, record_id, text)
            except SaveError as error:
                if error.code == "newer":
                    raise
                return {SET_ASIDE + new_id(): text}
        return {}

    def delete(self, kind: Kind[Any], record_id: str = "") -> None:
        for each in (kind, *kind.parts):
            self.storage.put(each.prefix + record_id, None)

    def in_play(self, kind: Kind[Any]) -> tuple[str, str | None]:
        """Return the id and the stored text of the game in play, or a damaged pointer's text."""
        record_id = self.storage.get(kind.pointer) or ""
        if record_id and not ID.fullmatch(record_id):
            return "", record_id
        text = self.storage.get(kind.prefix + record_id)
        return ("", None) if text is None else (record_id, text)

    def under_way(self, kind: Kind[Record]) -> Record | None:
        """Return the game in play, if it can be read and is not finished."""
        game = self.find(kind, self.in_play(kind)[0])
        return None if game is None or kind.is_finished(game) else game

    def put_in_play(self, kind: Kind[Any], record_id: str | None) -> None:
        """Point at a game, or at none."""
        old_id, text = self.in_play(kind)
        if text and not old_id:
            self.storage.put(SET_ASIDE + new_id(), text)
        self.storage.put(kind.pointer, record_id)

    def _merged(
        self, kind: Kind[Any], record_id: str, ours: Any, before: str | None, stored: str | None
    ) -> str | None:
        """Choose what to store, when another tab changed a record while ours waited for room."""
        try:
            theirs = self._decode(kind, record_id, stored or before or "")
        except SaveError:
            return stored
        never_saw_the_result = kind.is_finished(ours) and not kind.is_finished(theirs)
        is_later = stored is not None and ours.time > theirs.time
        return kind.encode(ours) if never_saw_the_result or is_later else stored

    def _decode(self, kind: Kind[Record], record_id: str, text: str) -> Record:
        key = kind.prefix + record_id
        if key not in self._cache or self._cache[key][0] != text:
            self._remember(key, text, kind.from_data(self.parsed(kind, record_id, text)))
        return cast(Record, self._cache[key][1])

    def _remember(self, key: str, text: str, record: object) -> None:
        self._cache.pop(key, None)
        self._cache[key] = text, record
        if len(self._cache) > _CACHE_SIZE:
            del self._cache[next(iter(self._cache))]


def _set(values: dict[str, Any], key: str, value: object) -> None:
    if value is None:
        values.pop(key, None)
    else:
        values[key] = value
