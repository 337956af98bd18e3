"""Grades finished games in the background, so that the leaderboard never has to solve."""

from collections.abc import Iterable
from contextlib import suppress

from pig.app.odds_cache import Key, OddsCache
from pig.app.timers import Action, Runner, Scheduler, Timer
from pig.game.turns import State
from pig.jobs import Job
from pig.records.grades import GRADE, Grade, grades_in, save_grades
from pig.records.save_error import SaveError
from pig.records.save_format import SavedGame, Summary
from pig.records.stored_games import StoredGames
from pig.strategy.odds import Odds, has_exact_odds, is_exact
from pig.strategy.review import Account, position, replaying, review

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

    @property
    def busy(self) -> bool:
        return self._runner.busy

    def consider(self, game: SavedGame) -> None:
        setup = game.state.setup
        if game.state.over and is_exact(setup) and not self._is_graded(game):
            self._add(game.id, (setup.goal, setup.rules.key))

    def catch_up(self, games: Iterable[Summary]) -> None:
        """Take on older games, and any whose tab closed before their figures were ready."""
        for game in games:
            graded = game.grades and (game.coached or game.accuracy)
            if not graded and has_exact_odds(len(game.names), game.goal):
                self._add(game.id, (game.goal, game.rules))

    def rest(self) -> None:
        """Drop the backlog, so that it cannot slow a game. It is found again when it is wanted."""
        self._waiting = {}
        self._runner.stop()
        self._notice.cancel()

    def _is_graded(self, game: SavedGame) -> bool:
        has_grades = grades_in(self._games.storage.get(GRADE + game.id), game.time)
        return bool(has_grades and (game.coached or game.accuracy))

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
        if game is None or not game.state.over or self._is_graded(game):
            return
        odds = yield from self._cache.solve(*key)
        states = yield from replaying(game.state.setup, game.moves)
        accounts = (yield from review(states, odds)).accounts
        latest = self._games.load(game_id)  # it may have been changed or deleted meanwhile
        if latest and latest.moves == game.moves:
            grades = [
                _grade_of(states, seat, account, odds) for seat, account in enumerate(accounts)
            ]
            save_grades(self._games.storage, game_id, latest.time, grades)
            if not (latest.coached or latest.accuracy):
                accuracy = tuple((account.right, len(account.decisions)) for account in accounts)
                self._games.save(latest._replace(accuracy=accuracy))

    def _finished(self, _result: None) -> None:
        self._notice.cancel()
        self._changed()


def _grade_of(states: list[State], seat: int, account: Account, odds: Odds) -> Grade:
    from pig.strategy.skill import computers_losses  # so that the page starts without it

    theirs = tuple(round(loss * 100, 1) for loss in computers_losses(states, seat, odds))
    mistakes = tuple(dict.fromkeys(position(decision.state) for decision in account.mistakes))
    return Grade(round(account.given_away * 100, 2), theirs, mistakes)
