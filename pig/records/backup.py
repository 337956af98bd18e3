"""Backups: every finished game in one JSON file, to keep or to take to another device."""

import json
import zlib
from typing import Any, NamedTuple

from pig.jobs import Job
from pig.records import save_format
from pig.records.save_format import Record, SaveError
from pig.records.stored_games import GAME, KEPT, Library, new_id

FORMAT = "pig-dice"
LARGEST = 20 * 1024 * 1024


class Exported(NamedTuple):
    text: str
    games: int
    damaged: int  # left out, or the whole backup would be refused


class Imported(NamedTuple):
    added: int
    known: int


def export(library: Library) -> Job[Exported]:
    lines, damaged = [], 0
    stored = library.store.under(GAME)
    for done, (game_id, text) in enumerate(stored.items()):
        try:
            record = library.check(game_id, text)
        except SaveError:
            damaged += 1
        else:
            if record.state.winner is not None:
                lines.append((record.time, save_format.encode(record)))
        yield done / len(stored)
    games = ",\n".join(line for _, line in sorted(lines))
    head = f'"format":"{FORMAT}","version":{save_format.VERSION}'
    return Exported(f'{{{head},"games":[\n{games}\n]}}\n', len(lines), damaged)


def check_size(size: int) -> None:
    if size > LARGEST:
        raise SaveError("it is over 20 MB, larger than any backup")


def merge(library: Library, content: bytes) -> Job[Imported]:
    """Add a backup's new games: all of them, or none and raise `SaveError`."""
    games = _games(content)
    changes: dict[str, str] = {}
    added = 0
    for done, data in enumerate(games):
        try:
            record = save_format.restore(data)
            if record.state.winner is None:
                raise SaveError("it is not finished")
        except SaveError as error:
            raise SaveError(f"game {done + 1} in it is faulty: {error}") from None
        added += _place(record, library, changes)
        yield done / len(games)
    if changes and not library.store.put_all(changes):
        raise SaveError(f"this browser’s storage is {library.store.trouble or 'full'}")
    return Imported(added, len(games) - added)


def _games(content: bytes) -> list[Any]:
    check_size(len(content))
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        cut = error.end == len(content) and b"{" in content[:8]
        raise SaveError("it is cut short" if cut else "it is not UTF-8 or UTF-16 text") from None
    data = save_format.parse(text.lstrip("\ufeff"))
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise SaveError("it is not a Pig Dice backup")
    save_format.check_version(data.get("version"))
    games = data.get("games")
    if not isinstance(games, list):
        raise SaveError("its list of games is missing")
    return games


def _place(record: Record, library: Library, changes: dict[str, str]) -> bool:
    """Put the record among the changes unless it is already known, displacing no other game."""
    key = GAME + record.id
    text = changes.get(key) or library.store.get(key)
    if text == save_format.encode(record):
        return False
    if text is not None:
        try:
            ours = library.check(record.id, text)
        except SaveError:
            changes[KEPT + new_id()] = text
        else:
            if ours.moves == record.moves:  # perhaps renamed since
                return False
            # A different game under the same id gets one of its own, the same on every import.
            twin = f"{record.id[:31]}-{zlib.crc32(save_format.encode(record).encode()):08x}"
            return _place(record._replace(id=twin), library, changes)
    changes[key] = save_format.encode(record)
    return True
