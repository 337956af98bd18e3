"""The computers' turns, and which tab plays them.

The tab that made the last move makes the next. Any other waits long enough to see it done, and
takes over if it is not.
"""

from pig.app.in_play import Ticket
from pig.app.table import PACES_MS, Command, Table, pace_in
from pig.app.timers import AFTER_TURN_MS, Scheduler, Timer
from pig.records.inventory import DRIVER
from pig.records.kind import new_id
from pig.records.storage import SafeStorage
from pig.strategy.bots import STRATEGIES, computer_holds, waits_for_odds
from pig.strategy.odds import Odds

_TAKEOVER_MS = 1500
_HOLD_BACK_MS = 500


class Computers:
    def __init__(self, table: Table, storage: SafeStorage, scheduler: Scheduler) -> None:
        self._table = table
        self._storage = storage
        self._turn = Timer(scheduler)
        self._holding_back = Timer(scheduler)
        self._ticket: Ticket | None = None
        self._deferring = False  # another tab is expected to make this move
        self._driver = storage.get(DRIVER)

    def update(self, *, watched: bool, covered: bool, odds: Odds | None) -> None:
        """Set the next move going, or stop it. Computers play only where someone can see.

        While a dialog or the menu covers this tab, they wait in every other tab too.
        """
        if self._ticket != self._table.ticket:
            self._ticket, self._deferring = self._table.ticket, self._table.moved_elsewhere
            self._turn.cancel()
        state = self._table.game and self._table.game.state
        shown = self._table.on_show and self._table.on_show.state  # a person's bust must land first
        due = bool(state and shown and state.computer_to_move and shown.computer_to_move)

        if due and (driver := self._storage.get(DRIVER)) != self._driver:
            # Another tab is holding the computers back, so the wait begins again.
            self._driver, self._deferring = driver, True
            self._turn.cancel()
        if not (due and covered):
            self._holding_back.cancel()
        elif not self._holding_back.pending:
            self._hold_back()

        if not (state and due and watched) or covered or (not odds and waits_for_odds(state)):
            self._turn.cancel()
        elif not self._turn.pending:
            holds = computer_holds(STRATEGIES[state.setup.types[state.mover]], state, odds)
            command, ticket = Command("hold" if holds else "roll", by_computer=True), self._ticket
            delay = PACES_MS[pace_in(self._storage)]
            delay += 0 if state.turn_total else AFTER_TURN_MS
            delay += _TAKEOVER_MS if self._deferring else 0
            self._turn.start(delay, lambda: self._table.submit(command, ticket))

    def _hold_back(self) -> None:
        self._deferring, self._driver = False, new_id()
        self._storage.put(DRIVER, self._driver)
        self._holding_back.start(_HOLD_BACK_MS, self._hold_back)
