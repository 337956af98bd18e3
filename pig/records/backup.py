"""Backups: all that a person made, in one file to keep or to move."""

import json
from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple

from pig.common.jobs import Job, stage
from pig.common.wording import Called
from pig.records import old_formats
from pig.records.classes import CLASS_GAMES, SAVED_CLASSES
from pig.records.inventory import IN_BACKUP
from pig.records.json_text import compact, parse
from pig.records.kind import FORMAT, Kind, check_version, require
from pig.records.practice import DAYS, RETRIES
from pig.records.save_error import SaveError
from pig.records.save_format import GAMES, SavedGame
from pig.records.stored_games import StoredGames

_NAME = "pig-dice"
LARGEST = 20 * 1024 * 1024
KINDS: tuple[Kind[Any], ...] = (GAMES, SAVED_CLASSES, CLASS_GAMES, DAYS, RETRIES)
Contents = Counter[Called]  # how many there are of each sort of thing


class Backup(NamedTuple):
    records: dict[Kind[Any], list[Any]]
    values: dict[str, str]  # as stored, by key
    unknown: tuple[str, ...] = ()  # the parts of a file that this version cannot read


class Exported(NamedTuple):
    text: str
    contents: Contents
    damaged: int  # records left out, or the whole backup would be refused


def export(stored: StoredGames) -> Job[Exported]:
    store, contents, damaged = stored.store, Contents(), 0
    store.storage.read_again()
    wanted = [(kind, record_id) for kind in KINDS for record_id in store.ids(kind)]
    records: dict[Kind[Any], list[Any]] = {kind: [] for kind in KINDS}
    for done, (kind, record_id) in enumerate(wanted):
        try:
            if record := stored.load(record_id) if kind is GAMES else store.load(kind, record_id):
                records[kind].append(record)
                contents[kind.called(record)] += 1
        except SaveError:
            damaged += 1
        yield done / len(wanted)
    values = {key: text for key in IN_BACKUP if (text := store.storage.get(key))}
    return Exported(_text(Backup(records, values)), contents + contents_of(values), damaged)


def contents_of(keys: Iterable[str]) -> Contents:
    """Count the values that have these keys."""
    return Contents(Called(IN_BACKUP[key].called) for key in keys)


def of_one(game: SavedGame) -> str:
    """Write a backup that holds only this game."""
    return _text(Backup({GAMES: [game]}, {}))


def check_size(size: int) -> None:
    if size > LARGEST:
        raise SaveError.because("too-large")


def read(content: bytes) -> Job[Backup]:
    """Read and check a whole file, of any format. Raises `SaveError` if any of it is wrong."""
    data, records = _parsed(content), {}
    renames = old_formats.read_renames(data.pop(old_formats.OLD_RENAMES, []))
    for kind in KINDS:
        checking = _checked(kind, data.pop(kind.in_backup, []), renames)
        records[kind] = yield from stage(checking, 0 if kind is GAMES else 1, 1)
    values = data.pop("values", {})
    require(type(values) is dict and all(type(text) is str for text in values.values()), "values")
    values = old_formats.upgraded_values(values)
    unknown = [name for name in (*data, *values) if name not in ("format", "version", *IN_BACKUP)]
    return Backup(records, {key: values[key] for key in IN_BACKUP if key in values}, tuple(unknown))


def _text(backup: Backup) -> str:
    """Write one record to a line, the oldest first."""
    parts = [f'"format":"{_NAME}","version":{FORMAT}']
    for kind, records in backup.records.items():
        in_order = sorted(records, key=lambda record: (record.time, record.id))
        lines = ",\n".join(map(kind.encode, in_order))
        parts += [f'"{kind.in_backup}":[\n{lines}\n]'] if records or kind is GAMES else []
    parts += [f'"values":{compact(backup.values)}'] if backup.values else []
    return "{" + ",".join(parts) + "}\n"


def _checked(kind: Kind[Any], listed: Any, renames: old_formats.OldRenames) -> Job[list[Any]]:
    records = []
    require(type(listed) is list, kind.in_backup)
    for number, data in enumerate(listed, 1):
        try:
            records.append(kind.from_data(old_formats.upgraded(kind.prefix, data, renames)))
        except SaveError as error:
            if error.code == "newer":
                raise
            code, name = "faulty-game" if kind is GAMES else "faulty-record", repr(kind.in_backup)
            raise SaveError.because(code, number=number, list=name, cause=error) from None
        yield number / len(listed)
    return records


def _parsed(content: bytes) -> dict[str, Any]:
    check_size(len(content))
    try:
        data = parse(content.decode(json.detect_encoding(content)).lstrip("\ufeff"))
    except UnicodeDecodeError as error:
        cause = SaveError.because("cut" if error.end == len(content) else "garbled")
        raise _blame(content, cause) from None
    except SaveError as error:
        raise _blame(content, error) from None
    if not isinstance(data, dict) or data.get("format") != _NAME:
        raise SaveError.because("not-a-backup")
    check_version(data.get("version"))
    if not isinstance(data.get("games"), list):
        raise SaveError.because("no-games")
    return data


def _blame(content: bytes, cause: SaveError) -> SaveError:
    """Call a file damaged only if it was once a backup. Any other is the wrong file."""
    was_a_backup = f'"{_NAME}"'.encode() in content.replace(b"\0", b"")
    is_damage = cause.code in ("cut", "garbled", "garbled-at")
    return SaveError.because("not-a-backup") if is_damage and not was_a_backup else cause
