"""What a lesson remembers: its own class games, and how many pupils played."""

from typing import Any

from pig.records.classes import CLASS_GAMES, ClassGame
from pig.records.inventory import LESSON
from pig.records.json_text import compact, parsed_or_none
from pig.records.store import Store

SLOTS = ("first", "second", "last")  # the two that are compared, and the closing game of SKUNK


class LessonRecord:
    def __init__(self, store: Store) -> None:
        self._store = store

    @property
    def pupils(self) -> str:
        return str(self._read().get("pupils", ""))

    @pupils.setter
    def pupils(self, typed: str) -> None:
        self._write(self._read() | {"pupils": typed})

    def game(self, slot: str) -> ClassGame | None:
        return self._store.find(CLASS_GAMES, str(self._read().get(slot, "")))

    def finished(self, slot: str) -> ClassGame | None:
        game = self.game(slot)
        return game if game and CLASS_GAMES.is_finished(game) else None

    def slot_of(self, game_id: str) -> str | None:
        stored = self._read()
        return next((slot for slot in SLOTS if stored.get(slot) == game_id), None)

    def put(self, slot: str, game_id: str) -> None:
        """Remember a game. A new first game begins the lesson again."""
        self._write(({} if slot == "first" else self._read()) | {slot: game_id})

    def forget(self) -> None:
        self._store.storage.put(LESSON, None)

    def _read(self) -> dict[str, Any]:
        stored = parsed_or_none(self._store.storage.get(LESSON))
        return stored if isinstance(stored, dict) else {}

    def _write(self, values: dict[str, Any]) -> None:
        self._store.storage.put(LESSON, compact(values))
