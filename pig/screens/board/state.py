"""Which table is on show, and what runs beside it: the computers' turns, and the odds."""

from functools import partial
from typing import TYPE_CHECKING

from pig.app.in_play import Ticket
from pig.app.odds_cache import Key
from pig.app.session import ScreenState, Session
from pig.app.table import Table
from pig.app.timers import Runner
from pig.common.address import Address
from pig.game.setup import Setup
from pig.records.inventory import COACH
from pig.records.last_setup import seat_in_form
from pig.records.person import Share, person_at
from pig.records.save_error import SaveError
from pig.screens.board.computers import Computers
from pig.screens.board.log import GameLog
from pig.screens.board.offers import Offer, offer_at
from pig.strategy.bots import plays_by_odds, table_goal
from pig.strategy.odds import Odds

if TYPE_CHECKING:
    from pig.app.sharing import Shared
    from pig.screens.board.far_table import FarTable


class Board(ScreenState):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        session.always_update(self)  # a dialog on any screen holds back the computers in other tabs
        self.far: FarTable | None = None  # shown in place of the family's table
        self.bad_link: SaveError | None = None
        self.shared: Shared | None = None
        self._wants_form = False  # although the family's game is on the table
        self.odds: Odds | None = None
        self.solver = Runner(session.scheduler)
        self._odds_wanted: Key | None = None
        self.computers = Computers(session.table, session.storage, session.scheduler)

    @property
    def table(self) -> Table:
        return self.far or self.session.table

    @property
    def shows_form(self) -> bool:
        return self.table.game is None or self._wants_form

    @property
    def is_playing(self) -> bool:
        is_waiting = self.far is not None and (self.far.has_turn_to_send or self.far.asks_who)
        return self.is_open and self.table.in_progress and not (self.shows_form or is_waiting)

    @property
    def needs_newer_release(self) -> bool:
        return self.bad_link is not None and self.bad_link.code == "newer-link"

    @property
    def has_coach(self) -> bool:
        return self.far is None and self.session.storage.is_on(COACH)

    @property
    def offer(self) -> Offer | None:
        may_offer = self.far is None or self.far.may_ask_for_rematch
        return offer_at(self.table, self.session.people) if may_offer else None

    def open(self, address: Address) -> None:
        """Show the family's game, a link at `turn/<code>`, or a stored far game at `far/<id>`.

        `far` alone shows the form for a far game, even while the family is playing.
        """
        self.far = self.bad_link = self.shared = None
        self._wants_form = address.path == ("far",)
        kind, which = [*address.path, "", ""][:2]
        if kind == "turn" or (kind == "far" and which):
            from pig.screens.board.far_table import FarTable  # so that the page starts without it

            far = FarTable(self.session)
            try:
                if kind == "far":
                    far.open_stored(which)
                else:
                    far.open_link(which)
                self.far = far
            except SaveError as error:
                self.bad_link = error

    def close(self) -> None:
        self.bad_link = None
        self.table.playback.stop()  # or its animation would run again on the way back

    def update(self) -> None:
        self._follow_far_game()
        game = self.table.game
        self._get_odds(game.state.setup if game and self.is_playing else None)
        if self.odds and self.has_coach:
            self.table.note_advice()
        covered = self.session.dialog is not None or self.session.menu_is_open
        self.computers.update(
            watched=self.is_playing and self.far is None, covered=covered, odds=self.odds
        )

    def skip(self) -> None:
        """Go straight to the next person's turn, or to the ending."""
        if self.table.can_skip:
            self.table.playback.skip()
            self.computers.skip()

    def set_coach(self, on: bool) -> None:
        self.session.storage.switch(COACH, on)

    def new_game(self) -> None:
        """Leave the family's game, asking first if it is unfinished."""
        table = self.session.table
        if game := table.game:
            self.session.leave(table, game.id, partial(table.leave, game.id))

    def take_offer(self, ticket: Ticket | None) -> None:
        """Start the game that the ending offers. A new head start then stays with its player."""
        self.table.catch_up()
        offer = self.offer
        if offer is None or ticket != self.table.ticket:
            return
        setup, seat = offer.setup, offer.seat
        if seat is not None:
            row = seat_in_form(self.session.storage, setup, seat)
            who = person_at(setup.names[seat], setup.types[seat], row)
            self.session.people.set_head_start(who, Share(setup.head_starts[seat], setup.goal))
        self.table.rematch(ticket, setup)

    def show_log(self) -> None:
        """Open the log, or lengthen it if it is open."""
        dialog = self.session.dialog
        if game := self.table.game:
            pages = dialog.pages + 1 if isinstance(dialog, GameLog) else 1
            self.session.show(GameLog(self.table, game.id, pages))

    def note_shared(self, shared: "Shared") -> None:
        """Take up what became of the link. Only one that was shared or copied has gone."""
        self.shared = shared
        if self.far and shared.outcome in ("shared", "copied"):
            self.far.note_sent("#" + shared.text.rpartition("#")[2])

    def _follow_far_game(self) -> None:
        session, far = self.session, self.far
        if far:
            far.update()
        if far and far.game:
            session.grader.consider(far.game)
            if not session.dialog and (bookmark := far.bookmark):
                self.publish(bookmark)
        elif far:  # it was deleted, or cannot be read
            self.far, self.bad_link = None, far.unreadable and far.unreadable.cause
            self.publish("#play")
        session.game_address = (
            (far.bookmark or session.game_address) if far and far.game else "#play"
        )

    def _get_odds(self, setup: Setup | None) -> None:
        wanted = None
        if setup and (self.has_coach or any(map(plays_by_odds, setup.types))):
            wanted = table_goal(setup), setup.rules.key
        if wanted != self._odds_wanted:
            self._odds_wanted, self.odds = wanted, wanted and self.session.odds.known(*wanted)
            self.solver.stop()
            if wanted and not self.odds:
                self.solver.start(self.session.odds.solve(*wanted), self._solved)

    def _solved(self, odds: Odds) -> None:
        self.odds = odds
