"""Backups: every finished game and every rename in one file, to keep or to move."""

import json
import zlib
from typing import Any, NamedTuple

from pig.jobs import Job
from pig.records import renames, save_format
from pig.records.classes import CLASS_GAMES, SAVED_CLASSES
from pig.records.collection import Collection
from pig.records.json_text import compact, parse
from pig.records.practice import DAYS, RETRIES
from pig.records.renames import Rename
from pig.records.save_error import SaveError
from pig.records.save_format import SavedGame, new_id
from pig.records.stored_games import GAME, KEPT, LATEST, StoredGames

FORMAT = "pig-dice"
LARGEST = 20 * 1024 * 1024
COLLECTIONS: tuple[Collection[Any], ...] = (CLASS_GAMES, SAVED_CLASSES, DAYS, RETRIES)


class Exported(NamedTuple):
    text: str
    games: int
    others: int  # class games, classes and practice
    damaged: int  # left out, or the whole backup would be refused


class Imported(NamedTuple):
    added: int
    known: int
    renames: tuple[Rename, ...] = ()  # those that were new here
    others: int = 0


def export(stored: StoredGames) -> Job[Exported]:
    """In the oldest format that holds it all, so that as many versions as possible can read it."""
    everything = stored.storage.everything()
    texts = {key: text for key, text in everything.items() if key.startswith(GAME)}
    known_renames = stored.renames()
    lines, damaged, newest = [], 0, False
    for done, (key, text) in enumerate(texts.items()):
        try:
            game = stored.check(key.removeprefix(GAME), text)
        except SaveError:
            damaged += 1
        else:
            if game.state.over:
                lines.append((game.order, game.id, save_format.encode(game)))
                newest = newest or bool(game.revision)
        yield done / len(texts)

    lists = {"renames": [compact(rename) for rename in renames.to_data(known_renames)]}
    others = 0
    for collection in COLLECTIONS:
        items, unreadable = collection.read_all(everything)
        lists[collection.field] = list(map(collection.encode, items))
        others, damaged = others + len(items), damaged + len(unreadable)
    lists = {field: items for field, items in lists.items() if items}
    version = save_format.VERSION if newest or lists else 1
    lists["games"] = [line for *_place, line in sorted(lines)]
    body = "".join(f',"{field}":[\n' + ",\n".join(items) + "\n]" for field, items in lists.items())
    text = f'{{"format":"{FORMAT}","version":{version}{body}}}\n'
    return Exported(text, len(lines), others, damaged)


def of_one(game: SavedGame) -> str:
    """A backup that holds only this game."""
    head = f'"format":"{FORMAT}","version":{save_format.VERSION}'
    return f'{{{head},"games":[{save_format.encode(game)}]}}\n'


def check_size(size: int) -> None:
    if size > LARGEST:
        raise SaveError.because("too-large")


def merge(stored: StoredGames, content: bytes) -> Job[Imported]:
    """Add all that is new in a backup, or nothing and raise `SaveError`."""
    data = _parsed(content)
    their_renames = renames.from_data(data.get("renames", []))
    games: list[Any] = data["games"]
    changes: dict[str, str] = {}
    added = latest = 0
    for done, fields in enumerate(games):
        try:
            game = save_format.restore(fields)
            if not game.state.over:
                raise SaveError.because("unfinished")
        except SaveError as error:
            raise SaveError.because("faulty-game", number=done + 1, cause=error) from None
        added += _place(game, stored, changes)
        latest = max(latest, game.order)
        yield done / len(games)

    others = 0
    for collection in COLLECTIONS:
        items = data.get(collection.field, [])
        for fields in items if isinstance(items, list) else [None]:
            others += _place_item(collection, collection.restore(fields), stored, changes)
            yield 1.0

    new_renames = tuple(sorted(set(their_renames) - set(stored.renames())))
    if new_renames:
        changes |= stored.writes_for(new_renames)
        latest = max(latest, new_renames[-1].order)
    if changes:
        changes[LATEST] = str(max(latest, stored.latest_order()))
        if not stored.storage.put_all(changes):
            raise SaveError.because(stored.storage.error or "full")
    return Imported(added, len(games) - added, new_renames, others)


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
    save_format.check_version(data.get("version"))
    if not isinstance(data.get("games"), list):
        raise SaveError.because("no-games")
    return data


def _blame(content: bytes, cause: SaveError) -> SaveError:
    """Only a file that was once a backup can be a damaged one. Any other is the wrong file."""
    was_a_backup = f'"{FORMAT}"'.encode() in content.replace(b"\0", b"")
    is_damage = cause.code in ("cut", "garbled", "garbled-at")
    return SaveError.because("not-a-backup") if is_damage and not was_a_backup else cause


def _place(game: SavedGame, stored: StoredGames, changes: dict[str, str]) -> bool:
    """Put the game among the changes unless it is already known, displacing no other."""
    key, theirs = GAME + game.id, save_format.encode(game)
    text = changes.get(key) or stored.storage.get(key)
    if text == theirs:
        return False
    if text is not None:
        try:
            ours = stored.check(game.id, text)
        except SaveError:
            changes[KEPT + new_id()] = text
        else:
            if ours.moves == game.moves:
                return False
            if ours.state.setup.real_dice and ours.order == game.order:
                if game.time > ours.time:  # its ending was undone, and the later one stands
                    changes[key] = theirs
                return False
            # A different game under the same id gets one of its own, the same on every import.
            twin = f"{game.id[:31]}-{zlib.crc32(theirs.encode()):08x}"
            return _place(game._replace(id=twin), stored, changes)
    changes[key] = theirs
    return True


def _place_item(
    collection: Collection[Any], item: Any, stored: StoredGames, changes: dict[str, str]
) -> bool:
    """Put the item among the changes, and say whether it brings anything new."""
    key = collection.prefix + item.id
    text = changes.get(key) or stored.storage.get(key)
    if text is not None:
        try:
            item = collection.merged(collection.restore(parse(text)), item)
        except SaveError:
            changes[KEPT + new_id()] = text
    if collection.encode(item) != text:
        changes[key] = collection.encode(item)
    return key in changes and changes[key] != text
