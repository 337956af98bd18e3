"""Backups: every finished record in one file, to keep or to move."""

import json
from contextlib import suppress
from typing import Any, NamedTuple

from pig.common.jobs import Job, stage
from pig.records.classes import CLASS_GAMES, SAVED_CLASSES
from pig.records.importing import Import, Imported
from pig.records.json_text import compact, parse
from pig.records.kind import Kind, Record, check_version, require
from pig.records.practice import DAYS, RETRIES
from pig.records.renames import RENAMES
from pig.records.save_error import SaveError
from pig.records.save_format import GAMES, SavedGame
from pig.records.stored_games import StoredGames

FORMAT = "pig-dice"
LARGEST = 20 * 1024 * 1024
# Beside games and renames. A kind that is listed here is backed up, imported and deleted.
OTHER_KINDS: tuple[Kind[Any], ...] = (CLASS_GAMES, SAVED_CLASSES, DAYS, RETRIES)


class Exported(NamedTuple):
    text: str
    games: int
    others: int  # class games, classes and practice
    damaged: int  # left out, or the whole backup would be refused


def export(stored: StoredGames) -> Job[Exported]:
    stored.storage.read_again()
    summaries, games = stored.history().games, []
    for done, summary in enumerate(sorted(summaries, key=lambda game: (game.order, game.id))):
        with suppress(SaveError):  # the history lists it as unreadable from now on
            if (game := stored.load(summary.id)) and game.state.over:
                games.append(GAMES.to_data(game))
        yield done / len(summaries)

    lists = {RENAMES.in_backup: RENAMES.to_data(stored.renames())}
    damaged = sum(key.startswith(GAMES.prefix) for key in stored.history().unreadable)
    for kind in OTHER_KINDS:
        records, unreadable = stored.store.all(kind)
        in_order = sorted(records.values(), key=lambda record: (record.time, record.id))
        lists[kind.in_backup] = list(map(kind.to_data, in_order))
        damaged += len(unreadable)
    others = sum(len(lists[kind.in_backup]) for kind in OTHER_KINDS)
    filled = {name: records for name, records in lists.items() if records}
    return Exported(_text(filled | {GAMES.in_backup: games}), len(games), others, damaged)


def of_one(game: SavedGame) -> str:
    """A backup that holds only this game."""
    return _text({GAMES.in_backup: [GAMES.to_data(game)]})


def check_size(size: int) -> None:
    if size > LARGEST:
        raise SaveError.because("too-large")


def merge(stored: StoredGames, content: bytes) -> Job[Imported]:
    """Add all that is new in a backup, or nothing and raise `SaveError`."""
    data = _parsed(content)
    renames = RENAMES.from_data(data.get(RENAMES.in_backup, []))
    games = yield from stage(_checked(GAMES, data), 0, 0.85)
    others = {}
    for kind in OTHER_KINDS:
        others[kind] = yield from stage(_checked(kind, data), 0.85, 0.85)
    adding = Import(stored)
    imported = yield from stage(adding.add(games, renames, others), 0.85, 1)
    if len(games) == 1 and games[0].own_renames is not None:
        imported = imported._replace(shared_game=adding.ids.get(games[0].id, games[0].id))
    known = {"format", "version", GAMES.in_backup, RENAMES.in_backup}
    known |= {kind.in_backup for kind in OTHER_KINDS}
    return imported._replace(unknown=tuple(name for name in data if name not in known))


def _text(lists: dict[str, list[dict[str, Any]]]) -> str:
    """Its version is that of its newest record. A rename has none of its own, and came with 2."""
    version = max((data.get("v", 2) for records in lists.values() for data in records), default=1)
    lines = {name: ",\n".join(map(compact, records)) for name, records in lists.items()}
    body = "".join(f',"{name}":[\n{text}\n]' for name, text in lines.items())
    return f'{{"format":"{FORMAT}","version":{version}{body}}}\n'


def _checked(kind: Kind[Record], backup: dict[str, Any]) -> Job[list[Record]]:
    listed, records = backup.get(kind.in_backup, []), []
    require(type(listed) is list, kind.in_backup)
    for number, data in enumerate(listed, 1):
        try:
            records.append(kind.from_data(data))
            if not kind.is_finished(records[-1]):
                raise SaveError.because("unfinished")
        except SaveError as error:
            if error.code == "newer":
                raise
            code = "faulty-game" if kind.in_backup == GAMES.in_backup else "faulty-record"
            name = repr(kind.in_backup)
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
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise SaveError.because("not-a-backup")
    newest = max(max(kind.versions) for kind in (GAMES, *OTHER_KINDS))
    check_version(data.get("version"), newest)
    if not isinstance(data.get("games"), list):
        raise SaveError.because("no-games")
    return data


def _blame(content: bytes, cause: SaveError) -> SaveError:
    """Only a file that was once a backup can be a damaged one. Any other is the wrong file."""
    was_a_backup = f'"{FORMAT}"'.encode() in content.replace(b"\0", b"")
    is_damage = cause.code in ("cut", "garbled", "garbled-at")
    return SaveError.because("not-a-backup") if is_damage and not was_a_backup else cause
