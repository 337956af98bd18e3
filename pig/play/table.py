"""The game on the table. Every move comes in through `submit`, and out through one notice."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple

from pig.game.dice import Dice
from pig.game.setup import Setup
from pig.game.turns import HOLD, apply, opening
from pig.jobs import Scheduler, Timer
from pig.records.preferences import Preferences
from pig.records.save_error import SaveError
from pig.records.save_format import SavedGame, new_id
from pig.records.stored_games import StoredGames

# Presses this soon after a move are taken for a double click or a held key.
AFTER_MOVE_MS = 250
AFTER_TURN_MS = 600

# What a notice says has changed, from the most to the least:
#   move      the game went on by one move, here or in another tab
#   game      another position or another game is on the table, or none
#   records   stored games or names
#   detail    anything else that shows, such as a preference or a progress bar
Change = Literal["move", "game", "records", "detail"]


class Command(NamedTuple):
    """What was asked. The move is what then happened."""

    action: Literal["roll", "hold"]
    by_computer: bool = False


class Ticket(NamedTuple):
    """The position that a command was meant for."""

    game_id: str
    revision: str


class Unreadable(NamedTuple):
    cause: SaveError
    text: str


class Table:
    def __init__(
        self,
        games: StoredGames,
        preferences: Preferences,
        *,
        scheduler: Scheduler,
        dice: Dice,
        notify: Callable[[Change], None],
    ) -> None:
        self.game: SavedGame | None = None
        self.unreadable: Unreadable | None = None
        self.just_moved = False  # the position came by a move, and not by opening a game
        self.moved_elsewhere = False  # it came from another tab, while this one was open
        self._games = games
        self._preferences = preferences
        self._scheduler = scheduler
        self._dice = dice
        self._notify = notify
        self._pause = Timer(scheduler)
        self._text: str | None = None
        self._read()
        self.moved_elsewhere = False

    @property
    def ticket(self) -> Ticket | None:
        game = self.game  # format 1 has no revisions, but its moves only ever grow
        return game and Ticket(game.id, game.revision or str(game.state.moves))

    @property
    def in_progress(self) -> bool:
        return self.game is not None and not self.game.state.over

    @property
    def paused(self) -> bool:
        """Whether people's presses are being ignored."""
        return self._pause.pending

    def allows(self, command: Command) -> bool:
        """Whether the rules allow it now, and whoever asks has the turn."""
        if self.game is None or self.game.state.computer_to_move != command.by_computer:
            return False
        state = self.game.state
        return state.can_hold if command.action == "hold" else state.can_roll

    def submit(self, command: Command, ticket: Ticket | None) -> None:
        """Make a move, unless the command is stale, too soon, illegal or out of turn."""
        with self._noticing():
            too_soon = self.paused and not command.by_computer
            if self.game and ticket == self.ticket and self.allows(command) and not too_soon:
                self._move(self.game, command)

    def start(self, setup: Setup) -> None:
        """Begin a game, unless another tab has just begun one."""
        with self._noticing():
            if self.game is None:
                self._begin(setup)

    def rematch(self, ticket: Ticket | None) -> None:
        with self._noticing():
            if self.game and ticket == self.ticket and not (self.in_progress or self.paused):
                self._begin(self.game.state.setup)

    def leave(self, game_id: str) -> None:
        """Clear the table. A finished game stays stored, and an unfinished one is given up."""
        with self._noticing():
            if self.game and self.game.id == game_id:
                self._games.put_on_table(None)
                if self.in_progress:
                    self._games.delete(game_id)
                self._read()

    def set_coach(self, on: bool) -> None:
        with self._noticing(at_least="detail"):
            self._preferences.coach = on
            if self.game and self.in_progress and not self.game.coached:
                self._store(self.game._replace(coached=True))

    def refresh(self, at_least: Change) -> None:
        """Take up what is stored, and give notice."""
        with self._noticing(at_least):
            if self.game:
                self.game = self._games.with_renames(self.game)

    @contextmanager
    def _noticing(self, at_least: Change | None = None) -> Iterator[None]:
        """Catch up with other tabs, act, and then give one notice of it all."""
        before, ticket = self.game, self.ticket
        self._read()
        yield
        if self.ticket != ticket:
            self.just_moved = _follows(before, self.game)
            self._begin_pause()
            self._notify("move" if self.just_moved else "game")
        elif at_least or self.game != before:
            self._notify(at_least or "records")

    def _read(self) -> None:
        game_id, text = self._games.on_table()
        if text == self._text:
            return
        ticket = self.ticket
        self._text, self.game, self.unreadable = text, None, None
        if text is not None:
            try:
                self.game = self._games.with_renames(self._games.check(game_id, text))
            except SaveError as error:
                self.unreadable = Unreadable(error, text)
        self.moved_elsewhere |= self.ticket != ticket

    def _begin(self, setup: Setup) -> None:
        now = self._scheduler.now()
        game = SavedGame(
            id=new_id(),
            time=now,
            order=self._games.next_order(now),
            revision=new_id(),
            typed_names=setup.names,
            state=opening(setup),
            coached=self._preferences.coach,
        )
        self._store(game)
        self._games.put_on_table(game.id)
        self.unreadable, self.moved_elsewhere = None, False

    def _move(self, game: SavedGame, command: Command) -> None:
        move = HOLD if command.action == "hold" else self._dice(game.state.dice)
        after = game._replace(
            time=self._scheduler.now(),
            revision=new_id(),
            state=apply(game.state, move),
            moves=(*game.moves, move),
            coached=game.coached or self._preferences.coach,
        )
        self._store(after)
        if not game.revision:  # it has just left format 1, whose pointer no longer protects it
            self._games.put_on_table(game.id)
        self.moved_elsewhere = False

    def _store(self, game: SavedGame) -> None:
        self._text, self.game = self._games.save(game, precious=game.state.over), game

    def _begin_pause(self) -> None:
        state = self.game and self.game.state
        length = AFTER_TURN_MS if state and state.moves and not state.turn_total else AFTER_MOVE_MS
        began = self._scheduler.now()

        def end_if_due() -> None:
            elapsed = self._scheduler.now() - began
            if 0 <= elapsed < length:  # a timer may run early, and a clock may be set back
                self._pause.start(length - elapsed, end_if_due)
            else:
                self._notify("detail")

        self._pause.start(length, end_if_due)


def _follows(before: SavedGame | None, after: SavedGame | None) -> bool:
    if before is None or after is None:
        return False
    return before.id == after.id and len(after.moves) == len(before.moves) + 1
