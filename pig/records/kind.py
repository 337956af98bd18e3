"""What each kind of record states: its key, fields and checks, and how a backup treats it."""

import os
import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, Generic, TypeVar

from pig.common.wording import Called
from pig.records.json_text import compact
from pig.records.save_error import SaveError
from pig.records.times import TIMES

FORMAT = 4  # the only one that is written. old_formats.py reads the others
Record = TypeVar("Record")
ID = re.compile("[0-9a-z-]{1,49}")


class Kind(ABC, Generic[Record]):
    prefix: ClassVar[str]  # a record's key is this and its id
    required: ClassVar[Mapping[str, type]] = {}  # its fields, beside `v`, `id` and `time`
    optional: ClassVar[Mapping[str, type]] = {}
    in_backup: ClassVar[str] = ""  # the name of its list there
    pointer: ClassVar[str] = ""  # the key that names the one in play
    parts: ClassVar[tuple["Kind[Any]", ...]] = ()  # records with the same id, deleted with it
    is_derived: ClassVar[bool] = False  # it can be worked out again, so it is never worth saving

    def __init__(self) -> None:
        self._required = {"v": int, "id": str, "time": int, **self.required}
        self._allowed = {**self._required, **self.optional}

    @abstractmethod
    def to_data(self, record: Record) -> Any:
        """Turn a record into what JSON can hold."""

    @abstractmethod
    def from_data(self, data: Any) -> Record:
        """Turn that back into a record. Raises a `SaveError` that names what is wrong."""

    def is_finished(self, record: Record) -> bool:
        return True

    def called(self, record: Record) -> Called:
        """Say what a record is called, in the list of what a backup holds."""
        return Called(self.in_backup)

    def moved_on(self, ours: Record, theirs: Record) -> Record | None:
        """Return our record with what an imported copy adds, or None if ours stays as it is."""
        return None

    def substance(self, record: Record) -> object:
        """Return what two copies of a record must share, to count as the same in an import."""
        return self.to_data(record) | {"time": None}

    def encode(self, record: Record) -> str:
        return compact(self.to_data(record))

    def check_fields(self, data: Any) -> None:
        """Check the format, and that the fields are this kind's, each of its type."""
        if type(data) is not dict:
            raise SaveError.because("garbled")
        check_version(data.get("v"))
        for name, value in data.items():
            if type(value) is not self._allowed.get(name):
                code = "wrong-field" if name in self._allowed else "unknown-field"
                raise SaveError.because(code, field=f"{name!r:.30}")
        if missing := self._required.keys() - data.keys():
            raise SaveError.because("missing-field", field=repr(min(missing)))
        require(ID.fullmatch(data["id"]), "id")
        require(data["time"] in TIMES, "time")


def check_version(version: object) -> None:
    if type(version) is not int or version < 1:
        raise SaveError.because("wrong-field", field="'version'")
    if version > FORMAT:
        raise SaveError.because("newer")


def require(is_right: object, field: str) -> None:
    if not is_right:
        raise SaveError.because("wrong-field", field=repr(field))


def is_list(value: object, *types: type) -> bool:
    """Say whether it is a list of exactly these types, in this order."""
    return type(value) is list and tuple(map(type, value)) == types


def only_set(**fields: object) -> dict[str, object]:
    """Keep the optional fields that have a value."""
    return {name: value for name, value in fields.items() if value}


def new_id() -> str:
    return os.urandom(8).hex()
