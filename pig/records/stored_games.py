"""The stored games. Each has its own key, so tabs never rewrite one another's results, one damaged
game spoils no other, and neither a move nor a start reads the history."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from pig.game.typed import whole_number
from pig.records import renames, save_format
from pig.records.grades import GRADE, grades_in
from pig.records.json_text import compact, parse
from pig.records.renames import Rename, renamed
from pig.records.save_error import SaveError
from pig.records.save_format import TIMES, SavedGame, Summary, new_id
from pig.records.storage import SafeStorage

GAME = "game:"
KEPT = "kept:"  # unreadable values whose key was needed again
RETRIES = "retries:"
RENAMES = "renames"
LATEST = "latest"  # the last place given out in the order of play
# Both name the game on the table. Format 1 knows only "current", and may point it elsewhere.
POINTERS = ("table", "current")


class History(NamedTuple):
    games: list[Summary]  # finished, in the order of play
    unreadable: dict[str, str]  # as stored, by key

    @property
    def keys(self) -> list[str]:
        return [*self.unreadable, *(GAME + game.id for game in self.games)]


class StoredGames:
    def __init__(self, storage: SafeStorage) -> None:
        self.storage = storage
        self._summaries: dict[str, Summary] = {}  # by stored text
        self._faulty: set[str] = set()  # texts that failed a replay, which `history` does not do
        self._latest_seen = 0

    def check(self, game_id: str, text: str) -> SavedGame:
        """The game in a stored text, with the names that were typed."""
        try:
            game = save_format.decode(text)
            if game.id != game_id:
                raise SaveError.because("misfiled")
        except SaveError:
            self._faulty.add(text)
            raise
        self._latest_seen = max(self._latest_seen, game.order)
        return game

    def load(self, game_id: str) -> SavedGame | None:
        text = self.storage.get(GAME + game_id)
        return None if text is None else self.with_renames(self.check(game_id, text))

    def save(self, game: SavedGame, precious: bool = False) -> str:
        text = save_format.encode(game)
        self.storage.put(GAME + game.id, text, precious)
        return text

    def delete(self, game_id: str) -> None:
        for prefix in (GAME, GRADE, RETRIES):
            self.storage.put(prefix + game_id, None)

    def on_table(self) -> tuple[str, str | None]:
        """The id of the game on the table, and its stored text."""
        for pointer in POINTERS:
            if game_id := self.storage.get(pointer):
                if not save_format.ID.fullmatch(game_id):
                    return "", game_id
                if (text := self.storage.get(GAME + game_id)) is not None:
                    return game_id, text
        return "", None

    def put_on_table(self, game_id: str | None) -> None:
        """Point at a game, or at none. One that an older version is playing keeps its pointer."""
        old_id, text = self.on_table()
        if text and not old_id:
            self.storage.put(KEPT + new_id(), text)
        if not self._is_under_way_elsewhere(self.storage.get("current"), old_id):
            self.storage.put("current", game_id)
        self.storage.put("table", game_id)

    def history(self, everything: Mapping[str, str] | None = None) -> History:
        """Reading all of storage is slow, so a caller that has just done so passes it on."""
        games, unreadable = {}, {}
        everything = everything or self.storage.everything()
        for key, text in everything.items():
            if key.startswith(KEPT) or text in self._faulty:
                unreadable[key] = text
            elif key.startswith(GAME):
                try:
                    summary = self._summaries.get(text) or save_format.summarise(parse(text))
                except SaveError:
                    unreadable[key] = text
                    continue
                if summary and GAME + summary.id != key:
                    unreadable[key] = text
                elif summary:
                    games[text] = summary
        self._summaries = games
        in_order = [
            game._replace(grades=grades_in(grade, game.time))
            if (grade := everything.get(GRADE + game.id))
            else game
            for game in sorted(games.values())
        ]
        self._latest_seen = max(self._latest_seen, in_order[-1].order if in_order else 0)
        return History(self._all_with_renames(in_order), unreadable)

    def summaries(self, game_ids: Iterable[str]) -> list[Summary]:
        """Those of these games that are finished and readable."""
        found = []
        for text in filter(None, (self.storage.get(GAME + game_id) for game_id in game_ids)):
            with suppress(SaveError):
                found.append(self._summaries.get(text) or save_format.summarise(parse(text)))
        return self._all_with_renames([summary for summary in found if summary])

    def delete_history(self, keys: Iterable[str]) -> None:
        """Delete what a `History` listed, and the old names too if no finished game is left."""
        for key in keys:
            if key.startswith(GAME):
                self.delete(key.removeprefix(GAME))
            else:
                self.storage.put(key, None)
        if self.renames() and not self.history().games:
            with suppress(SaveError):
                if game := self.load(self.on_table()[0]):
                    self.save(game._replace(typed_names=game.state.setup.names))
            self.storage.put(RENAMES, None)

    def latest_order(self) -> int:
        stored = whole_number(self.storage.get(LATEST) or "", TIMES)
        if stored is None:  # format 1 kept none, so the games are read, this once
            self.history()
        return max(stored or 0, self._latest_seen)

    def next_order(self, now: int) -> int:
        """A place after all others: the time, unless the clock has been set back."""
        order = min(max(now, self.latest_order() + 1), TIMES[-1])
        self.storage.put(LATEST, str(order))
        return order

    def renames(self) -> list[Rename]:
        try:
            return renames.from_data(parse(self.storage.get(RENAMES) or "[]"))
        except SaveError:
            return []

    def writes_for(self, more: Iterable[Rename]) -> dict[str, str]:
        """What to store in order to add these renames."""
        known, text = self.renames(), self.storage.get(RENAMES)
        kept = {KEPT + new_id(): text} if text and not known else {}
        return kept | {RENAMES: compact(renames.to_data([*known, *more]))}

    def add_rename(self, rename: Rename) -> None:
        for key, text in self.writes_for([rename]).items():
            self.storage.put(key, text)

    def with_renames(self, game: SavedGame) -> SavedGame:
        setup = game.state.setup
        later = (rename for rename in self.renames() if rename.order > game.order)
        setup = setup._replace(names=renamed(game.typed_names, setup.types, later))
        return game._replace(state=game.state._replace(setup=setup))

    def _all_with_renames(self, games: list[Summary]) -> list[Summary]:
        known = self.renames()
        orders = [rename.order for rename in known]

        @cache  # most games seat the same few people
        def names_after(
            names: tuple[str, ...], types: tuple[str, ...], first: int
        ) -> tuple[str, ...]:
            return renamed(names, types, known[first:])

        def updated(game: Summary) -> Summary:
            names = names_after(game.names, game.types, bisect_right(orders, game.order))
            return game if names == game.names else game._replace(names=names)

        return list(map(updated, games)) if known else games

    def _is_under_way_elsewhere(self, game_id: str | None, ours: str) -> bool:
        try:
            game = self.load(game_id) if game_id and game_id != ours else None
        except SaveError:
            return False
        return game is not None and not game.state.over
