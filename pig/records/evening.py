"""The evening's tally: who has won what, in a run of games with no long break."""

from collections.abc import Iterable

from pig.common.typed import name_key
from pig.game.result import Result
from pig.game.setup import Setup
from pig.records.inventory import EVENING
from pig.records.json_text import compact, parsed_or_none
from pig.records.save_format import SavedGame, Summary
from pig.records.stored_games import StoredGames

LONGEST_BREAK_MS = 6 * 3_600_000
_MOST_GAMES = 100


class Evening:
    """A run of games. Only their ids are stored, so it follows a rename, a deletion or Undo."""

    def __init__(self, games: StoredGames) -> None:
        self._games = games

    def add(self, game: SavedGame) -> None:
        began, game_ids = self._read()
        earlier = game_ids[-_MOST_GAMES:] if abs(game.time - began) < LONGEST_BREAK_MS else []
        self._games.storage.put(EVENING, compact({"time": game.time, "games": [*earlier, game.id]}))

    def games_with(self, game: SavedGame) -> list[Summary]:
        """List the finished games of the evening that this game is part of."""
        game_ids = self._read()[1]
        return self._games.summaries(game_ids if game.id in game_ids else [game.id])

    def _read(self) -> tuple[int, list[str]]:
        match parsed_or_none(self._games.storage.get(EVENING)):
            case {"time": int(time), "games": list(game_ids)}:
                return time, list(map(str, game_ids))
        return 0, []


def results_between(setup: Setup, games: Iterable[Summary]) -> list[Result]:
    """List the results of the games between exactly these players, by the seats they have now."""
    seats = list(zip(setup.types, map(name_key, setup.names), strict=True))
    results = []
    for game in games:
        players = zip(game.types, map(name_key, game.names), strict=True)
        scores = dict(zip(players, game.result.scores, strict=True))
        if scores.keys() == set(seats):
            results.append(Result(tuple(scores[player] for player in seats)))
    return results
