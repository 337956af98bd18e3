"""The evening's tally: who has won what, in a run of games with no long break."""

from pig.common.typed import name_key
from pig.records.inventory import EVENING
from pig.records.json_text import compact, parsed_or_none
from pig.records.save_format import SavedGame
from pig.records.stored_games import StoredGames

_LONGEST_BREAK_MS = 6 * 3_600_000
_MOST_GAMES = 100


class Evening:
    """Only the games' ids are stored, so it follows a rename, a deletion or an undone win."""

    def __init__(self, games: StoredGames) -> None:
        self._games = games

    def add(self, game: SavedGame) -> None:
        began, game_ids = self._read()
        earlier = game_ids[-_MOST_GAMES:] if abs(game.time - began) < _LONGEST_BREAK_MS else []
        self._games.storage.put(EVENING, compact({"time": game.time, "games": [*earlier, game.id]}))

    def tally(self, game: SavedGame) -> tuple[int, ...]:
        """Each seat's wins in this evening's games between exactly these players."""
        setup, game_ids = game.state.setup, self._read()[1]
        wins = dict.fromkeys(zip(setup.types, map(name_key, setup.names), strict=True), 0)
        for other in self._games.summaries(game_ids if game.id in game_ids else [game.id]):
            players = list(zip(other.types, map(name_key, other.names), strict=True))
            if set(players) == set(wins):
                wins[players[other.result.winners[0]]] += 1
        return tuple(wins.values())

    def _read(self) -> tuple[int, list[str]]:
        match parsed_or_none(self._games.storage.get(EVENING)):
            case {"time": int(time), "games": list(game_ids)}:
                return time, list(map(str, game_ids))
        return 0, []
