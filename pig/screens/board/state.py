"""What runs beside the table: the computers' turns, and the odds that they or the coach need."""

from functools import partial

from pig.app.in_play import Ticket
from pig.app.odds_cache import Key
from pig.app.session import ScreenState, Session
from pig.app.timers import Runner
from pig.game.setup import Setup
from pig.screens.board.computers import Computers
from pig.screens.board.log import GameLog
from pig.screens.board.next_opponent import next_game
from pig.strategy.bots import plays_by_odds, table_goal
from pig.strategy.odds import Odds


class Board(ScreenState):
    works_while_hidden = True  # a dialog on any screen holds back the computers in other tabs

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.table = session.table
        self.odds: Odds | None = None
        self.solver = Runner(session.scheduler)
        self._odds_wanted: Key | None = None
        self._computers = Computers(
            session.table, session.preferences, session.storage, session.scheduler
        )

    @property
    def is_playing(self) -> bool:
        return self.is_open and self.table.in_progress

    def update(self) -> None:
        game = self.table.game
        self._get_odds(game.state.setup if game and self.is_playing else None)
        if self.odds and self.session.preferences.coach:
            self.table.note_advice()
        covered = self.session.dialog is not None or self.session.menu_is_open
        self._computers.update(watched=self.is_open, covered=covered, odds=self.odds)

    def set_coach(self, on: bool) -> None:
        self.session.preferences.coach = on

    def new_game(self) -> None:
        """Leave the game, asking first if it is unfinished."""
        if game := self.table.game:
            self.session.leave(self.table, game.id, partial(self.table.leave, game.id))

    def play_next_opponent(self, ticket: Ticket | None) -> None:
        if setup := self.table.game and next_game(self.table.game.state):
            self.table.rematch(ticket, setup)

    def show_log(self) -> None:
        """Open the log, or lengthen it if it is open."""
        dialog = self.session.dialog
        if game := self.table.game:
            pages = dialog.pages + 1 if isinstance(dialog, GameLog) else 1
            self.session.show(GameLog(self.table, game.id, pages))

    def _get_odds(self, setup: Setup | None) -> None:
        wanted = None
        if setup and (self.session.preferences.coach or any(map(plays_by_odds, setup.types))):
            wanted = table_goal(setup), setup.rules.key
        if wanted != self._odds_wanted:
            self._odds_wanted, self.odds = wanted, wanted and self.session.odds.known(*wanted)
            self.solver.stop()
            if wanted and not self.odds:
                self.solver.start(self.session.odds.solve(*wanted), self._solved)

    def _solved(self, odds: Odds) -> None:
        self.odds = odds
