"""Grades finished games in the background, so that the leaderboard never has to solve."""

from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from pig.app.odds_cache import Key, OddsCache
from pig.app.timers import Runner, Scheduler
from pig.common.jobs import Job
from pig.game.characters import HUMAN
from pig.game.turns import State
from pig.records.grades import GRADES, MOST_RETRIES, Grade, Grades
from pig.records.old_formats import remove_old_grades
from pig.records.save_error import SaveError
from pig.records.save_format import GAMES, SavedGame
from pig.records.stored_games import History, StoredGames
from pig.strategy.odds import Odds, has_exact_odds, is_exact
from pig.strategy.review import Account, position, replaying, review

_BATCH = 50  # games stored together, since the leaderboard is worked out anew after each batch


class _Graded(NamedTuple):
    game_id: str
    text: str | None  # as it was stored when its grading began
    grades: Grades


class Grader:
    def __init__(self, games: StoredGames, cache: OddsCache, scheduler: Scheduler) -> None:
        self._games = games
        self._store = games.store
        self._cache = cache
        self._runner = Runner(scheduler)
        self._waiting: dict[Key, dict[str, None]] = {}  # game ids, by the odds that they need
        self._caught_up_with: History | None = None

    @property
    def busy(self) -> bool:
        return self._runner.busy

    @property
    def games_left(self) -> int:
        return sum(map(len, self._waiting.values()))

    def consider(self, game: SavedGame) -> None:
        """Grade a finished game if it needs that. Only the stored copy counts."""
        setup = game.state.setup
        stored = self._store.find(GAMES, game.id) if game.state.over and is_exact(setup) else None
        if stored and stored.state == game.state and not self._is_graded(stored):
            self._add(game.id, (setup.goal, setup.rules.key))

    def catch_up(self) -> None:
        """Take on older games, and any whose tab closed before their grades were ready."""
        history = self._games.history()
        if history is self._caught_up_with:
            return
        self._caught_up_with = history
        for game in history.games:
            if not game.grades and has_exact_odds(len(game.names), game.goal):
                self._add(game.id, (game.goal, game.rules))

    def rest(self) -> None:
        """Drop the backlog, so that it cannot slow a game. It is found again when it is wanted."""
        self._waiting, self._caught_up_with = {}, None
        self._runner.stop()

    def _is_graded(self, game: SavedGame) -> bool:
        grades = self._store.find(GRADES, game.id)
        return grades is not None and grades.fit(game.time, game.state.setup.goal)

    def _add(self, game_id: str, key: Key) -> None:
        self._waiting.setdefault(key, {})[game_id] = None
        if not self._runner.busy:
            self._runner.start(self._grade_all(), self._finished)

    def _finished(self, _result: None) -> None:
        if self._waiting:  # a game came just as the job ended
            self._runner.start(self._grade_all(), self._finished)

    def _grade_all(self) -> Job[None]:
        while self._waiting:
            key = min(self._waiting)  # low goals solve soonest
            batch, results = list(islice(reversed(self._waiting[key]), _BATCH)), []
            for game_id in batch:
                with suppress(SaveError):  # the history lists it as unreadable from now on
                    results.append((yield from self._grade(game_id, key)))
            for graded in filter(None, results):
                self._save(graded)
            for game_id in batch:
                del self._waiting[key][game_id]
            if not self._waiting[key]:
                del self._waiting[key]

    def _grade(self, game_id: str, key: Key) -> Job[_Graded | None]:
        game, text = self._games.load(game_id), self._store.storage.get(GAMES.prefix + game_id)
        if game is None or not game.state.over or self._is_graded(game):
            return None
        setup = game.state.setup
        odds = yield from self._cache.solve(*key)
        states = yield from replaying(setup, game.moves)
        accounts = (yield from review(states, odds)).accounts
        seats = (_grade_of(states, seat, account, odds) for seat, account in enumerate(accounts))
        return _Graded(game_id, text, Grades(game.time, tuple(seats)))

    def _save(self, graded: _Graded) -> None:
        game_id, text, grades = graded
        if text == self._store.storage.get(GAMES.prefix + game_id):  # not changed, or deleted
            self._store.save(GRADES, game_id, grades)
            remove_old_grades(self._store.storage, game_id)


def _grade_of(states: list[State], seat: int, account: Account, odds: Odds) -> Grade:
    from pig.strategy.skill import computers_losses  # so that the page starts without it

    theirs = tuple(round(loss * 100, 1) for loss in computers_losses(states, seat, odds))
    to_retry = account.mistakes if states[0].setup.types[seat] == HUMAN else []
    each_once = dict.fromkeys((*position(m.state), round(m.cost * 10_000)) for m in to_retry)
    mistakes = tuple(each_once)[:MOST_RETRIES]
    return Grade(round(account.given_away * 100, 2), theirs, mistakes)
