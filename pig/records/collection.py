"""A kind of record beside the games. Each item has its own key, and travels in backups."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, Protocol, TypeVar

from pig.records.json_text import compact, parse
from pig.records.save_error import SaveError
from pig.records.save_format import ID, TIMES, VERSION, check_version
from pig.records.storage import SafeStorage


class Item(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def time(self) -> int: ...


T = TypeVar("T", bound=Item)


def _later(ours: T, theirs: T) -> T:
    return theirs if theirs.time > ours.time else ours


class Collection(Generic[T]):
    def __init__(
        self,
        prefix: str,
        *,
        field: str,
        to_data: Callable[[T], dict[str, object]],
        from_data: Callable[[dict[str, Any]], T],
        is_finished: Callable[[T], bool] = lambda item: True,
        merged: Callable[[T, T], T] = _later,
    ) -> None:
        """`field` is its place in a backup. `merged` settles two copies of one item."""
        self.prefix = prefix
        self.field = field
        self.is_finished = is_finished
        self.merged = merged
        self._to_data = to_data
        self._from_data = from_data

    def encode(self, item: T) -> str:
        return compact({"v": VERSION, "id": item.id, "time": item.time} | self._to_data(item))

    def restore(self, data: Any) -> T:
        """An item is sound if it can be read, and is then written back as it came."""
        if type(data) is not dict:
            raise SaveError.because("garbled")
        check_version(data.get("v"))
        try:
            item = self._from_data(data)
            is_sound = ID.fullmatch(item.id) and type(item.time) is int and item.time in TIMES
            if is_sound and parse(self.encode(item)) == data:
                return item
        except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
            pass
        raise SaveError.because("garbled")

    def load(self, storage: SafeStorage, item_id: str) -> T | None:
        text = storage.get(self.prefix + item_id)
        return None if text is None else self._decode(self.prefix + item_id, text)

    def save(self, storage: SafeStorage, item: T) -> None:
        storage.put(self.prefix + item.id, self.encode(item))

    def delete(self, storage: SafeStorage, item_id: str) -> None:
        storage.put(self.prefix + item_id, None)

    def read_all(self, stored: Mapping[str, str]) -> tuple[list[T], dict[str, str]]:
        """Of everything stored: the finished items, the oldest first, and any unreadable by key."""
        items, unreadable = [], {}
        for key in [key for key in stored if key.startswith(self.prefix)]:
            try:
                items.append(self._decode(key, stored[key]))
            except SaveError:
                unreadable[key] = stored[key]
        finished = filter(self.is_finished, items)
        return sorted(finished, key=lambda item: (item.time, item.id)), unreadable

    def _decode(self, key: str, text: str) -> T:
        item = self.restore(parse(text))
        if self.prefix + item.id != key:
            raise SaveError.because("misfiled")
        return item
