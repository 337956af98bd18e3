"""Works out finished games' accuracy in the background, so that the leaderboard never solves."""

from collections.abc import Iterable
from contextlib import suppress

from pig.jobs import Action, Job, Runner, Scheduler, Timer
from pig.play.odds_cache import Key, OddsCache
from pig.records.save_error import SaveError
from pig.records.save_format import SavedGame, Summary
from pig.records.stored_games import StoredGames
from pig.strategy.odds import has_exact_odds, is_exact
from pig.strategy.review import replaying, review

_NOTICE_MS = 2000  # a long backlog is shown in batches, since each notice rereads the history


class Grader:
    def __init__(
        self, games: StoredGames, cache: OddsCache, scheduler: Scheduler, changed: Action
    ) -> None:
        self._games = games
        self._cache = cache
        self._changed = changed
        self._runner = Runner(scheduler, lambda: None)
        self._notice = Timer(scheduler)
        self._waiting: dict[Key, dict[str, None]] = {}  # game ids, by the odds that they need

    def consider(self, game: SavedGame) -> None:
        setup = game.state.setup
        if game.state.over and is_exact(setup) and not (game.coached or game.accuracy):
            self._add(game.id, (setup.goal, setup.rules.key))

    def catch_up(self, games: Iterable[Summary]) -> None:
        """Take on the games whose tab closed before their figure was ready."""
        for game in games:
            if not (game.coached or game.accuracy) and has_exact_odds(len(game.names), game.goal):
                self._add(game.id, (game.goal, game.rules))

    def _add(self, game_id: str, key: Key) -> None:
        self._waiting.setdefault(key, {})[game_id] = None
        if not self._runner.busy:
            self._runner.start(self._grade_all(), self._finished)

    def _grade_all(self) -> Job[None]:
        while self._waiting:
            key = min(self._waiting)  # low goals solve soonest
            game_ids = self._waiting[key]
            while game_ids:
                with suppress(SaveError):  # the history lists it as unreadable from now on
                    yield from self._grade(game_ids.popitem()[0], key)
                if not self._notice.pending:
                    self._notice.start(_NOTICE_MS, self._changed)
            del self._waiting[key]

    def _grade(self, game_id: str, key: Key) -> Job[None]:
        game = self._games.load(game_id)
        if game is None or game.accuracy or not game.state.over:
            return
        odds = yield from self._cache.solve(*key)
        states = yield from replaying(game.state.setup, game.moves)
        accounts = (yield from review(states, odds)).accounts
        accuracy = tuple((account.right, len(account.decisions)) for account in accounts)
        latest = self._games.load(game_id)  # it may have been changed or deleted meanwhile
        if latest and latest.moves == game.moves:
            self._games.save(latest._replace(accuracy=accuracy))

    def _finished(self, _result: None) -> None:
        self._notice.cancel()
        self._changed()
