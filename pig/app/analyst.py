"""The odds of the game on the table, solved when the coach or the top computer needs them."""

from pig.app.odds_cache import Key, OddsCache
from pig.app.timers import Action, Runner, Scheduler
from pig.game.setup import Setup
from pig.strategy.bots import plays_by_odds, table_goal
from pig.strategy.odds import Odds


class Analyst:
    def __init__(self, cache: OddsCache, scheduler: Scheduler, changed: Action) -> None:
        self.odds: Odds | None = None
        self.runner = Runner(scheduler, changed)
        self._cache = cache
        self._changed = changed
        self._wanted: Key | None = None

    def update(self, setup: Setup | None, coach: bool) -> None:
        """`setup` is that of the game being played and watched, if there is one."""
        wanted = None
        if setup and (coach or any(map(plays_by_odds, setup.types))):
            wanted = table_goal(setup), setup.rules.key
        if wanted == self._wanted:
            return
        self._wanted, self.odds = wanted, wanted and self._cache.known(*wanted)
        self.runner.stop()
        if wanted and not self.odds:
            self.runner.start(self._cache.solve(*wanted), self._solved)

    def _solved(self, odds: Odds) -> None:
        self.odds = odds
        self._changed()
