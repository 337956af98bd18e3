"""The game on the table: commands from people, turns for computers, and other tabs' moves."""

from collections.abc import Callable
from typing import NamedTuple

from pig.game.dice import Faces
from pig.game.setup import HUMAN, Setup
from pig.game.turns import HOLD, Move, State, apply, opening, replay
from pig.records.save_format import Record, SaveError
from pig.records.stored_games import Library, new_id
from pig.strategy.bots import STRATEGIES, computer_holds
from pig.strategy.odds import Odds, is_exact
from pig.strategy.review import review

# Presses this soon after a move are taken for a double click or a held key.
AFTER_MOVE_MS = 250
AFTER_TURN_MS = 600
PACES_MS = {"slow": 1600, "normal": 900, "fast": 300}
_TAKEOVER_MS = 1500
_DRIVER = "driver"  # the key that names the one tab which plays the computers


class Ticket(NamedTuple):
    """The position that a command was meant for."""

    game_id: str
    moves: int


class Unreadable(NamedTuple):
    cause: str
    text: str


class Controller:
    def __init__(
        self, library: Library, dice: Callable[[int], Faces], clock: Callable[[], int]
    ) -> None:
        """`dice(n)` throws n dice, and `clock()` is the time in milliseconds since 1970."""
        self.library = library
        self.record: Record | None = None
        self.unreadable: Unreadable | None = None
        self._dice = dice
        self._clock = clock
        self._tab = new_id()
        self._text: str | None = None
        self._moved_at = self._pause = 0
        self.sync()
        self._pause = 0

    @property
    def ticket(self) -> Ticket | None:
        return self.record and Ticket(self.record.id, self.record.state.moves)

    @property
    def in_progress(self) -> bool:
        return self.record is not None and self.record.state.winner is None

    @property
    def wait_ms(self) -> int:
        """How much longer presses are ignored."""
        elapsed = self._clock() - self._moved_at
        return self._pause - elapsed if 0 <= elapsed < self._pause else 0  # clocks can be set back

    def sync(self) -> None:
        """Take up whatever is stored, which another tab may have changed."""
        game_id, text = self.library.current()
        if text == self._text:
            return
        ticket = self.ticket
        self._text, self.record, self.unreadable = text, None, None
        if text is not None:
            try:
                self.record = self.library.check(game_id, text)
            except SaveError as error:
                self.unreadable = Unreadable(str(error), text)
        if self.ticket != ticket:
            self._begin_pause()

    def start(self, setup: Setup, coached: bool = False) -> None:
        self.leave()
        record = Record(new_id(), self._clock(), opening(setup), coached=coached)
        self._save(record)
        self.library.set_current(record.id)
        self._drive()
        self._begin_pause()

    def leave(self) -> None:
        """Clear the table. A finished game stays in the library; an unfinished one is given up."""
        self.sync()
        self.library.set_current(None)
        if self.record and self.in_progress:
            self.library.delete(self.record.id)
        self.sync()

    def press(self, ticket: Ticket | None, hold: bool, coached: bool = False) -> None:
        """A person's Roll or Hold. It is ignored if it is stale, too soon or out of turn."""
        record = self._record_at(ticket)
        if not record or self.wait_ms or computer_to_move(record.state):
            return
        if record.state.can_hold if hold else record.state.can_roll:
            self._drive()
            self._move(record._replace(coached=record.coached or coached), hold)

    def computer_delay_ms(self, pace: str) -> int:
        """A tab that is not the driver waits long enough to see the driver's move first."""
        handover = self.record is not None and self.record.state.turn_total == 0
        delay = PACES_MS[pace] + (AFTER_TURN_MS if handover else 0)
        return delay if self._driving else delay + _TAKEOVER_MS

    def play_computer(self, ticket: Ticket | None, odds: Odds | None) -> None:
        """Make the computer's move, or take over from a silent driver and leave it for next time.

        Tabs that take over together thus have one delay in which to learn who wrote last.
        """
        record = self._record_at(ticket)
        if not record or not computer_to_move(state := record.state):
            return
        if self._driving:
            self._move(
                record, computer_holds(STRATEGIES[state.setup.types[state.mover]], state, odds)
            )
        else:
            self._drive()

    def mark_coached(self) -> None:
        self.sync()
        if self.record and self.in_progress and not self.record.coached:
            self._save(self.record._replace(coached=True))

    def grade(self, game_id: str, odds: Odds) -> None:
        """Store a finished game's accuracy, so that the leaderboard never has to solve."""
        record = self.library.load(game_id)
        if record and needs_grade(record):
            accounts = review(list(replay(record.state.setup, record.moves)), odds).accounts
            accuracy = tuple((account.right, len(account.decisions)) for account in accounts)
            self.library.save(record._replace(accuracy=accuracy))
            self.sync()

    @property
    def _driving(self) -> bool:
        return self.library.store.get(_DRIVER) == self._tab

    def _drive(self) -> None:
        if not self._driving:
            self.library.store.put(_DRIVER, self._tab)

    def _record_at(self, ticket: Ticket | None) -> Record | None:
        self.sync()
        return self.record if ticket == self.ticket and self.in_progress else None

    def _move(self, record: Record, hold: bool) -> None:
        move: Move = HOLD if hold else self._dice(record.state.dice)
        state = apply(record.state, move)
        self._save(record._replace(time=self._clock(), state=state, moves=(*record.moves, move)))
        self._begin_pause()

    def _save(self, record: Record) -> None:
        self._text, self.record = self.library.save(record), record

    def _begin_pause(self) -> None:
        state = self.record and self.record.state
        handover = state and state.moves and not state.turn_total
        self._moved_at, self._pause = self._clock(), AFTER_TURN_MS if handover else AFTER_MOVE_MS


def computer_to_move(state: State) -> bool:
    seats = state.contenders or (state.mover,)
    return state.winner is None and all(state.setup.types[seat] != HUMAN for seat in seats)


def needs_grade(record: Record) -> bool:
    graded = record.coached or record.accuracy
    return record.state.winner is not None and is_exact(record.state.setup) and not graded
