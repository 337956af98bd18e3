"""What earlier releases stored, turned into today's as it is read. See also old_puzzles.py."""

from contextlib import suppress
from typing import Any

from pig.common.jobs import Job
from pig.game.characters import ANIMALS, HUMAN
from pig.records.inventory import PEOPLE, SET_ASIDE, SETUP, TABLE
from pig.records.json_text import compact, parse, parsed_or_none
from pig.records.kind import FORMAT, new_id, require
from pig.records.person import Person, merged, people_in, person_at, share_in, text_of
from pig.records.players import Rename
from pig.records.save_error import SaveError
from pig.records.save_format import GAMES
from pig.records.storage import SafeStorage
from pig.records.times import TIMES

# Formats 2 and 3 stored names as typed. Each rename applied to the games before its place.
OldRenames = list[tuple[int, Rename]]
OLD_RENAMES = "renames"  # their key, and their name in a backup
_OLD_TABLE, _OLD_FACES = "current", "characters"
_CLASS_GAME = "class-game:"


def upgraded(prefix: str, data: Any, renames: OldRenames | None = None) -> Any:
    """Return a parsed record in today's format. Its kind checks it afterwards."""
    if not _is_old(data):
        return data
    data = data | {"v": FORMAT}
    if prefix == GAMES.prefix:
        _upgrade_game(data, renames or [])
    if prefix == _CLASS_GAME:  # format 2 could write a time just past the last
        data |= {key: TIMES[-1] for key in ("time", "began") if _is_just_past(data.get(key))}
    return data


def read_renames(data: Any) -> OldRenames:
    require(type(data) is list and all(type(each) is dict for each in data), "renames")
    require(all(type(each.get("order")) is int for each in data), "renames")
    return sorted({(each["order"], Rename.from_data(each)) for each in data})


def stored_renames(storage: SafeStorage) -> OldRenames | None:
    """Read the stored list of renames. Returns None if it is damaged."""
    try:
        return read_renames(parse(storage.get(OLD_RENAMES) or "[]"))
    except SaveError:
        return None


def move_old_table(storage: SafeStorage) -> None:
    """Put the game that format 1 pointed at on the table, once the table is free."""
    if old := storage.get(_OLD_TABLE):
        if storage.get(f"{GAMES.prefix}{storage.get(TABLE)}") is None:
            storage.put(TABLE, old)
        text = storage.get(GAMES.prefix + old) or ""
        is_waiting = storage.get(TABLE) != old and text and '"scores"' not in text
        if not (is_waiting or storage.error):
            storage.put(_OLD_TABLE, None)


def upgraded_values(values: dict[str, str]) -> dict[str, str]:
    """Move the faces, and the last setup's head starts, into the list of people."""
    values = dict(values)
    faces, setup = parsed_or_none(values.pop(_OLD_FACES, None)), parsed_or_none(values.get(SETUP))
    in_setup: list[Person] = []
    if type(setup) is dict and "head_starts" in setup:
        in_setup = _people_in_setup(setup)
        values[SETUP] = compact({key: setup[key] for key in setup if key != "head_starts"})
    if old := merged(in_setup, _people_with(faces)):
        values[PEOPLE] = text_of(merged(people_in(values.get(PEOPLE)), old))
    return values


def move_old_people(storage: SafeStorage) -> None:
    """Do what `upgraded_values` does to what is stored. The new list is written first."""
    stored = {key: text for key in (PEOPLE, SETUP, _OLD_FACES) if (text := storage.get(key))}
    upgraded = upgraded_values(stored)
    for key in (PEOPLE, SETUP, _OLD_FACES):
        if upgraded.get(key) != stored.get(key):
            storage.put(key, upgraded.get(key))


def remove_old_lesson(storage: SafeStorage) -> None:
    """Remove the ids of a lesson's games, which are now in its address. The games stay."""
    if storage.get("lesson") is not None:
        storage.put("lesson", None)


def remove_old_grades(storage: SafeStorage, game_id: str) -> None:
    """Remove the grades that listed only three mistakes, once the game has new ones."""
    storage.put(f"grade:{game_id}", None)


def remove_renames(storage: SafeStorage) -> Job[None]:
    """Write the list of renames into the games, and then remove it.

    It may stop anywhere: an old game is read through the list, and a rewritten one is not.
    """
    if (listed := storage.get(OLD_RENAMES)) is None:
        return
    renames = stored_renames(storage)
    keys = [key for key in storage.everything() if key.startswith(GAMES.prefix)]
    for done, key in enumerate(keys):
        yield done / len(keys)
        try:
            old = parse(storage.get(key) or "")
            new = upgraded(GAMES.prefix, old, renames)
        except SaveError:
            continue  # it stays as it is, and is offered as a download
        if storage.error or (new is not old and not storage.put_all({key: compact(new)})):
            return  # storage is full, so the next start tries again
    set_aside = {SET_ASIDE + new_id(): listed} if renames is None else {}
    storage.put_all({**set_aside, OLD_RENAMES: None})


def _people_with(faces: Any) -> list[Person]:
    """Read the old faces, which were stored by name in lower case."""
    animals = {name.lower() for name in ANIMALS.values()}  # so they are nobody's names
    named = faces.items() if type(faces) is dict else ()
    entries = [{"name": name, "type": HUMAN, "face": face} for name, face in named]
    return [who for who in people_in(compact(entries)) if who.name not in animals]


def _people_in_setup(setup: dict[str, Any]) -> list[Person]:
    found = []
    with suppress(KeyError, TypeError):  # it is damaged
        players = zip(setup["names"], setup["types"], setup["head_starts"], strict=False)
        for seat, (name, kind, points) in enumerate(players):
            who = person_at(str(name), str(kind), seat)
            share = share_in([points, setup["goal"]]) if points else None
            if share or (who.name and kind == HUMAN):
                found.append(who._replace(head_start=share))
    return found


def _is_old(data: Any) -> bool:
    return type(data) is dict and type(data.get("v")) is int and 1 <= data["v"] < FORMAT


def _is_just_past(time: object) -> bool:
    return type(time) is int and TIMES.stop <= time < 2 * TIMES.stop


def _upgrade_game(data: dict[str, Any], renames: OldRenames) -> None:
    data.setdefault("order", data.get("time"))  # format 1 had neither
    data.setdefault("revision", "0")
    data.pop("accuracy", None)
    data.pop("watching", None)
    if "seat" in data and "scores" in data:  # or every old ending would ask to be sent
        data["sent"] = True
    if "renames" in data:  # a game that someone shared followed a list of its own
        later = [rename for _place, rename in read_renames(data.pop("renames"))]
    else:
        require(type(data["order"]) is int, "time")
        later = [rename for place, rename in renames if place > data["order"]]
    for rename in later:
        try:
            data["names"] = rename.applied(data["names"], data["types"])
        except (KeyError, TypeError, ValueError):
            raise SaveError.because("wrong-field", field="'names'") from None
