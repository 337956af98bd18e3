"""Changes of name, stored as a list beside the games.

A game keeps the names that were typed, and is read through the renames that came after it. So two
devices with the same games and the same renames agree, in whatever order they learnt of them.
"""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from pig.common.typed import name_key, name_keys
from pig.game.characters import TYPES
from pig.game.setup import SetupError, check_name
from pig.records.kind import Kind, check_version
from pig.records.save_error import SaveError
from pig.records.times import TIMES


class Rename(NamedTuple):
    order: int  # it applies to the games before this place in the order of play
    type: str
    old: tuple[str, ...]  # each way in which the player had been spelt
    new: str


def renamed(
    names: Sequence[str], types: Sequence[str], renames: Iterable[Rename]
) -> tuple[str, ...]:
    """A table's names after these renames, except any that would seat one name twice."""
    now = list(names)
    for rename in renames:
        spellings = [name_keys(name) for name in rename.old]
        for seat, kind in enumerate(types):
            if kind == rename.type and name_keys(now[seat]) in spellings:
                others = now[:seat] + now[seat + 1 :]
                if name_key(rename.new) not in map(name_key, others):
                    now[seat] = rename.new
    return tuple(now)


class _Renames(Kind[tuple[Rename, ...]]):
    """One record holds them all, in order. It is a bare list, as format 2 wrote it."""

    prefix = "renames"
    in_backup = "renames"

    def to_data(self, record: tuple[Rename, ...]) -> Any:
        return [rename._asdict() for rename in record]

    def from_data(self, data: Any) -> tuple[Rename, ...]:
        if type(data) is dict:  # a later format would wrap the list, to give it a version
            check_version(data.get("v"), newest=2)
        if type(data) is not list or not all(map(_is_rename, data)):
            raise SaveError.because("renames")
        try:
            found = {
                Rename(
                    r["order"], r["type"], tuple(map(check_name, r["old"])), check_name(r["new"])
                )
                for r in data
            }
        except SetupError:
            raise SaveError.because("renames") from None
        return tuple(sorted(found))

    def merge(self, ours: tuple[Rename, ...], theirs: tuple[Rename, ...]) -> tuple[Rename, ...]:
        return tuple(sorted({*ours, *theirs}))


def _is_rename(data: Any) -> bool:
    if type(data) is not dict or data.keys() != set(Rename._fields):
        return False
    in_order = type(data["order"]) is int and data["order"] in TIMES
    return in_order and data["type"] in TYPES and type(data["old"]) is list and bool(data["old"])


RENAMES = _Renames()
