"""The stored games, in the order of play."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from pig.common.jobs import Job
from pig.common.typed import whole_number
from pig.game.setup import Setup
from pig.game.turns import opening
from pig.records.grades import GRADES, Grades
from pig.records.inventory import LATEST
from pig.records.json_text import compact
from pig.records.kind import new_id
from pig.records.players import Rename
from pig.records.save_error import SaveError
from pig.records.save_format import GAMES, SavedGame, Summary, summarise
from pig.records.store import Index, Store
from pig.records.times import TIMES, is_believable


class History(NamedTuple):
    games: list[Summary]  # finished, in the order of play
    unreadable: dict[str, str]  # as stored, by key


class StoredGames:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.storage = store.storage
        self._index = Index(store.storage, GAMES.prefix, self._summary)
        self._failed_replay: set[str] = set()  # their texts: a summary does not replay a game
        self._history = History([], {})
        self._history_of: tuple[object, ...] = ()

    def load(self, game_id: str) -> SavedGame | None:
        """Read a game. Raises `SaveError` if it is there and cannot be read."""
        try:
            return self.store.load(GAMES, game_id)
        except SaveError:
            self._failed_replay.add(self.storage.get(GAMES.prefix + game_id) or "")
            self._index.decode_again(game_id)
            raise

    def new_game(self, setup: Setup) -> SavedGame:
        """Make a game with its place in the order of play. It is not stored yet."""
        return SavedGame(new_id(), self.store.time(), self.next_order(), new_id(), opening(setup))

    def dated(self, game: SavedGame) -> SavedGame:
        """Give today's date to a game that came in a turn's link, which has none."""
        return game if game.time else game._replace(time=self.store.time(), order=self.next_order())

    def save(self, game: SavedGame) -> None:
        self.store.save(GAMES, game.id, game)

    def history(self) -> History:
        """List the finished games. It is the very same object until something in it changes."""
        summaries, grades = self._index.read(), self.store.all(GRADES).records
        sources = summaries, grades, self.store.set_aside()
        if sources != self._history_of:
            clock = self.store.clock()
            games = [_graded(game, grades.get(game.id)) for game in summaries.records.values()]
            # A game from a broken clock goes first, or it would be the latest for ever.
            games.sort(key=lambda g: (is_believable(g.order, clock), g.order, g.time, g.id))
            self._history = History(games, summaries.unreadable | sources[-1])
            self._history_of = sources
        return self._history

    def summaries(self, game_ids: Iterable[str]) -> list[Summary]:
        """List those of these games that are finished and readable."""
        found = []
        for game_id in game_ids:
            with suppress(SaveError):
                text = self.storage.get(GAMES.prefix + game_id)
                found.append(self._summary(game_id, text) if text else None)
        return [summary for summary in found if summary]

    def rename(self, rename: Rename) -> Job[None]:
        """Rewrite a player's name in every game. Doing so twice does no harm."""
        game_ids = self.store.ids(GAMES)
        for done, game_id in enumerate(game_ids):
            key = GAMES.prefix + game_id
            with suppress(TypeError, ValueError):  # it is gone, or damaged
                data = self.store.parsed(GAMES, game_id, self.storage.get(key) or "")
                GAMES.check_fields(data)
                if (names := rename.applied(data["names"], data["types"])) != data["names"]:
                    self.storage.put(key, compact(data | {"names": names}))
            yield done / len(game_ids)

    @property
    def none_begun(self) -> bool:
        """Whether no game has ever been begun or imported here."""
        return self.storage.get(LATEST) is None and not self.history().games

    def next_order(self) -> int:
        """Give out a place after all others: the time, unless the clock has been set back."""
        order = self.store.time(after=self.latest_order())
        self.storage.put(LATEST, str(order))
        return order

    def latest_order(self) -> int:
        latest = whole_number(self.storage.get(LATEST) or "", TIMES)
        if latest is None:  # so the games are read, this once
            on_table = self.store.find(GAMES, self.store.in_play(GAMES)[0])
            last = self.history().games[-1:]
            latest = max([on_table.order if on_table else 0, *(game.order for game in last)])
        return latest

    def _summary(self, game_id: str, text: str) -> Summary | None:
        if text in self._failed_replay:
            raise SaveError.because("garbled")
        return summarise(self.store.parsed(GAMES, game_id, text))


def _graded(game: Summary, grades: Grades | None) -> Summary:
    if grades and len(grades.seats) == len(game.names) and grades.fit(game.time, game.goal):
        return game._replace(grades=grades.seats)
    return game
