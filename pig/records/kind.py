"""What each kind of record states: its key, its versions, its checks, and how two copies merge."""

import os
import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, Generic, TypeVar

from pig.records.json_text import compact, parse
from pig.records.save_error import SaveError
from pig.records.times import TIMES, is_believable

Record = TypeVar("Record")
ID = re.compile("[0-9a-z-]{1,40}")


class Fields:
    """The fields of one version of a record, each with its type."""

    def __init__(self, required: Mapping[str, type], optional: Mapping[str, type]) -> None:
        self.required = dict(required)
        self.allowed = self.required | dict(optional)

    def plus(self, required: Mapping[str, type], optional: Mapping[str, type]) -> "Fields":
        return Fields(self.required | dict(required), self.allowed | dict(optional))


BASIC_FIELDS = Fields(required={"v": int, "id": str, "time": int}, optional={})


class Kind(ABC, Generic[Record]):
    prefix: ClassVar[str]  # a record's key is this and its id
    versions: ClassVar[Mapping[int, Fields]]  # by the number of the format that brought each
    in_backup: ClassVar[str] = ""  # the name of its list there
    pointers: ClassVar[tuple[str, ...]] = ()  # keys that name the one in play: see `Store.in_play`
    parts: ClassVar[tuple["Kind[Any]", ...]] = ()  # records with the same id, deleted with it
    is_derived: ClassVar[bool] = False  # it can be worked out again, so it is never worth saving

    @abstractmethod
    def to_data(self, record: Record) -> Any:
        """In the oldest version that holds it, so that as many releases as possible can read it."""

    @abstractmethod
    def from_data(self, data: Any) -> Record:
        """Raises a `SaveError` that names what is wrong."""

    def is_finished(self, record: Record) -> bool:
        """Only finished records are listed and backed up."""
        return True

    def merge(self, ours: Record, theirs: Record) -> Record:
        """Two copies of one record as one, whichever is ours. The later stands, by default."""

        def lateness(record: Record) -> tuple[bool, int, str]:
            time = self.to_data(record)["time"]
            return is_believable(time), time, self.encode(record)

        return max(ours, theirs, key=lateness)

    def encode(self, record: Record) -> str:
        return compact(self.to_data(record))

    def decode(self, record_id: str, text: str) -> Record:
        data = parse(text)
        record = self.from_data(data)
        if type(data) is dict and data["id"] != record_id:
            raise SaveError.because("misfiled")
        return record

    def check_fields(self, data: Any, times: range = TIMES) -> None:
        """The version, and that the fields are that version's, each of its type."""
        if type(data) is not dict:
            raise SaveError.because("garbled")
        fields = self.versions.get(check_version(data.get("v"), newest=max(self.versions)))
        if fields is None:
            raise SaveError.because("no-version")
        for name, value in data.items():
            if type(value) is not fields.allowed.get(name):
                code = "wrong-field" if name in fields.allowed else "unknown-field"
                raise SaveError.because(code, field=f"{name!r:.30}")
        if missing := fields.required.keys() - data.keys():
            raise SaveError.because("missing-field", field=repr(min(missing)))
        require(ID.fullmatch(data["id"]), "id")
        require(data["time"] in times, "time")


def check_version(version: object, newest: int) -> int:
    if type(version) is not int or version < 1:
        raise SaveError.because("no-version")
    if version > newest:
        raise SaveError.because("newer")
    return version


def require(is_right: object, field: str) -> None:
    if not is_right:
        raise SaveError.because("wrong-field", field=repr(field))


def is_list(value: object, *types: type) -> bool:
    """Whether it is a list of exactly these types, in this order."""
    return type(value) is list and tuple(map(type, value)) == types


def new_id() -> str:
    return os.urandom(8).hex()
