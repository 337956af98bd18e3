"""The stored games. Each has its own key, so tabs never rewrite one another's results, one damaged
game spoils no other, and neither a move nor a start reads the history."""

import os
from collections.abc import Iterable
from typing import NamedTuple

from pig.game.setup import SetupError, check_name
from pig.game.typed import name_key
from pig.records import save_format
from pig.records.save_format import Record, SaveError, Summary
from pig.records.storage import Store

GAME = "game:"
KEPT = "kept:"  # unreadable values whose key was needed again
CURRENT = "current"
Player = tuple[str, str]  # type, and the key of the name


class Shelf(NamedTuple):
    games: list[Summary]  # finished, oldest first
    unreadable: dict[str, str]  # as stored, by key


class Library:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._read: dict[str, Summary] = {}  # by stored text
        self._faulty: set[str] = set()  # texts that failed a replay, which the shelf does not do

    def check(self, game_id: str, text: str) -> Record:
        try:
            record = save_format.decode(text)
            if record.id != game_id:
                raise SaveError("it is stored under another game’s id")
        except SaveError:
            self._faulty.add(text)
            raise
        return record

    def load(self, game_id: str) -> Record | None:
        text = self.store.get(GAME + game_id)
        return None if text is None else self.check(game_id, text)

    def save(self, record: Record) -> str:
        text = save_format.encode(record)
        self.store.put(GAME + record.id, text)
        return text

    def current(self) -> tuple[str, str | None]:
        """The id of the game on the table, and its stored text."""
        game_id = self.store.get(CURRENT) or ""
        if game_id and not save_format.GAME_ID.fullmatch(game_id):
            return "", game_id
        return game_id, self.store.get(GAME + game_id)

    def set_current(self, game_id: str | None) -> None:
        old_id, text = self.current()
        if text and not old_id:
            self.store.put(KEPT + new_id(), text)
        self.store.put(CURRENT, game_id)

    def shelf(self) -> Shelf:
        games, unreadable, read = [], {}, {}
        for key, text in self.store.under("").items():
            if key.startswith(KEPT) or text in self._faulty:
                unreadable[key] = text
            elif key.startswith(GAME):
                try:
                    known = self._read.get(text) or save_format.summarise(save_format.parse(text))
                except SaveError:
                    unreadable[key] = text
                    continue
                if known and GAME + known.id != key:
                    unreadable[key] = text
                elif known:
                    games.append(known)
                    read[text] = known
        self._read = read
        return Shelf(sorted(games), unreadable)

    def delete(self, game_id: str) -> None:
        self.store.put(GAME + game_id, None)

    def delete_history(self) -> None:
        games, unreadable = self.shelf()
        for key in [*unreadable, *(GAME + game.id for game in games)]:
            self.store.put(key, None)

    def rename(self, player: Player, typed: str) -> str:
        """Respell a player in every game, which merges them with anyone already of that name."""
        name = check_name(typed)
        changes = {}
        for game_id, text in self.store.under(GAME).items():
            try:
                data = save_format.parse(text)
                save_format.summarise(data) or save_format.restore(data)
            except SaveError:
                continue
            players = players_of(data["types"], data["names"])
            if player in players:
                if name_key(name) in (key for _, key in players if key != player[1]):
                    clash = f"They have played against {name}, so they need a different name."
                    raise SetupError(clash, "name")
                data["names"][players.index(player)] = name
                changes[GAME + game_id] = save_format.compact(data)
        if self.store.trouble == "blocked":
            for key, text in changes.items():
                self.store.put(key, text)
        elif not self.store.put_all(changes):
            raise SetupError("Nothing was renamed, because this browser’s storage is full.", "name")
        return name


def players_of(types: Iterable[str], names: Iterable[str]) -> list[Player]:
    return list(zip(types, map(name_key, names), strict=True))


def new_id() -> str:
    return os.urandom(8).hex()
