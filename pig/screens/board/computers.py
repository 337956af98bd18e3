"""The computers' turns, and which tab plays them.

The tab that made the last move makes the next. Any other waits long enough to see it done, and
takes over if it is not.
"""

from functools import partial

from pig.app.in_play import Ticket
from pig.app.playback import TIMES
from pig.app.table import Command, Table, pace_in
from pig.app.timers import Runner, Scheduler, Timer
from pig.common.jobs import Job
from pig.game.turns import State
from pig.records.inventory import DRIVER
from pig.records.kind import new_id
from pig.records.storage import SafeStorage
from pig.strategy.bots import computer_hesitates, computer_holds, strategy_of, waits_for_odds
from pig.strategy.odds import Odds

_TAKEOVER_MS = 1500
_HOLD_BACK_MS = 500


class Computers:
    def __init__(self, table: Table, storage: SafeStorage, scheduler: Scheduler) -> None:
        self._table = table
        self._storage = storage
        self._thinking = Timer(scheduler)
        self._hesitates = False  # over the move that it is thinking about
        self._skipping = Runner(scheduler)
        self._wants_to_skip = False
        self._holding_back = Timer(scheduler)
        self._ticket: Ticket | None = None
        self._deferring = False  # another tab is expected to make this move
        self._driver = storage.get(DRIVER)

    @property
    def is_hesitating(self) -> bool:
        return self._thinking.pending and self._hesitates

    def skip(self) -> None:
        """Play on with no pauses, until a person's turn or the ending."""
        self._wants_to_skip = True

    def update(self, *, watched: bool, covered: bool, odds: Odds | None) -> None:
        """Set the next move going, or stop it. Computers play only where someone can see.

        While a dialog or the menu covers this tab, they wait in every other tab too.
        """
        state = self._computers_position()
        self._follow_other_tabs(is_due=state is not None, covered=covered)
        if state is None or covered or not watched:
            self._wants_to_skip = False
            self._skipping.stop()
            self._thinking.cancel()
        elif self._wants_to_skip:
            self._thinking.cancel()
            if _can_decide(state, odds) and not self._skipping.busy:
                self._skipping.start(self._play_on(odds), lambda _: None)
        elif _can_decide(state, odds) and not (self._thinking.pending or self._table.playback.now):
            self._think(state, odds)

    def _computers_position(self) -> State | None:
        """Return the stored position, if the next move is a computer's."""
        game = self._table.game
        return game.state if game and game.state.computer_to_move else None

    def _think(self, state: State, odds: Odds | None) -> None:
        """Choose the next move, and make it after a moment."""
        times, strategy = TIMES[pace_in(self._storage)], strategy_of(state.setup.types[state.mover])
        self._hesitates = times.hesitate > 0 and computer_hesitates(strategy, state, odds)
        command = _choice(state, odds)
        delay = times.thinking(holds=command.action == "hold")
        delay += times.hesitate if self._hesitates else 0
        delay += _TAKEOVER_MS if self._deferring else 0
        self._thinking.start(delay, partial(self._table.submit, command, self._ticket))

    def _play_on(self, odds: Odds | None) -> Job[None]:
        """Make the computers' moves one after another. It stops if another tab moves."""
        table = self._table
        while (state := self._computers_position()) and _can_decide(state, odds):
            table.playback.stop()
            if not table.submit(_choice(state, odds), table.ticket):
                return
            table.playback.skip()
            yield max(state.scores) / state.setup.goal

    def _follow_other_tabs(self, is_due: bool, covered: bool) -> None:
        if self._ticket != self._table.ticket:
            self._ticket, self._deferring = self._table.ticket, self._table.moved_elsewhere
            self._thinking.cancel()
        if is_due and (driver := self._storage.get(DRIVER)) != self._driver:
            # Another tab is holding the computers back, so the wait begins again.
            self._driver, self._deferring = driver, True
            self._thinking.cancel()
        if not (is_due and covered):
            self._holding_back.cancel()
        elif not self._holding_back.pending:
            self._hold_back()

    def _hold_back(self) -> None:
        self._deferring, self._driver = False, new_id()
        self._storage.put(DRIVER, self._driver)
        self._holding_back.start(_HOLD_BACK_MS, self._hold_back)


def _can_decide(state: State, odds: Odds | None) -> bool:
    return odds is not None or not waits_for_odds(state)


def _choice(state: State, odds: Odds | None) -> Command:
    holds = computer_holds(strategy_of(state.setup.types[state.mover]), state, odds)
    return Command("hold" if holds else "roll", by_computer=True)
