"""Games with someone far away. They are stored as any game is, but never put on the table."""

import zlib
from contextlib import suppress

from pig.game.setup import Setup
from pig.records.inventory import FAR_GAMES
from pig.records.json_text import compact, parsed_or_none
from pig.records.kind import new_id
from pig.records.save_error import SaveError
from pig.records.save_format import GAMES, SavedGame
from pig.records.stored_games import StoredGames

LIST_ADDRESS = "#play/far"
STORED_ADDRESS = "#play/far/"  # and a game's id


class FarGames:
    def __init__(self, games: StoredGames) -> None:
        self._games = games
        self._store = games.store
        self._listed: list[SavedGame] = []
        self._is_stale = True
        games.storage.listen(self._note_change)

    def open_games(self) -> list[SavedGame]:
        """List those that are unfinished or have an ending to send, the latest first."""
        if self._is_stale:
            found = []
            for game_id in self._ids():
                with suppress(SaveError):  # the leaderboard offers it as a download
                    found.append(self._games.load(game_id))
            games = [game for game in found if game and game.is_open]
            self._listed, self._is_stale = sorted(games, key=lambda game: -game.time), False
        return self._listed

    def begin(self, setup: Setup, game_id: str = "") -> SavedGame:
        """Start a game in which this device's player has the first seat."""
        game = self._games.new_game(setup)
        game = game._replace(id=game_id or game.id, seat=0)
        self.save(game)
        return game

    def save(self, game: SavedGame) -> None:
        self._games.save(game)
        self._list(game.id, game.is_open)

    def list_with(self, game_ids: list[str]) -> dict[str, str]:
        """Return what to store so that these games are listed, for as long as they are open."""
        ids = dict.fromkeys((*self._ids(), *game_ids))
        return {FAR_GAMES: compact(list(ids))} if game_ids else {}

    def delete(self, game_id: str) -> None:
        self._store.delete(GAMES, game_id)
        self._list(game_id, False)

    def go_on_with(self, linked: SavedGame, ours: SavedGame) -> None:
        """Take a link's moves in place of those here. The names and the seat stay ours."""
        time = self._store.time(after=ours.time)
        self.save(
            linked.with_players_of(ours)._replace(time=time, order=ours.order, revision=new_id())
        )

    def latest_rematch(self, game_id: str) -> str:
        """Follow a game's rematches, and return the id of the last that is here."""
        while self._store.find(GAMES, rematch_id(game_id)):
            game_id = rematch_id(game_id)
        return game_id

    def followed_by(self, game_id: str) -> SavedGame | None:
        """Find the finished far game of which this one is the rematch."""
        earlier = next((each for each in self._store.ids(GAMES) if rematch_id(each) == game_id), "")
        game = self._store.find(GAMES, earlier)
        return game if game and game.state.over and game.seat is not None else None

    def _note_change(self, key: str | None) -> None:
        """Read the list again only if one of its own games has changed."""
        ours = (GAMES.prefix + game.id for game in self._listed)
        self._is_stale = self._is_stale or key in (None, FAR_GAMES, *ours)

    def _ids(self) -> list[str]:
        ids = parsed_or_none(self._store.storage.get(FAR_GAMES))
        return list(map(str, ids)) if type(ids) is list else []

    def _list(self, game_id: str, is_listed: bool) -> None:
        ids = self._ids()
        if (game_id in ids) != is_listed:
            ids = [*ids, game_id] if is_listed else [other for other in ids if other != game_id]
            self._store.storage.put(FAR_GAMES, compact(ids) if ids else None)


def rematch_id(game_id: str) -> str:
    """Work out the id of a game's rematch. Both homes get the same, so there is only ever one."""
    return "".join(f"{zlib.crc32(part.encode()):08x}" for part in (game_id, game_id[::-1] + "+"))
