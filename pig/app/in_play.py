"""A stored game in play: reading it, following other tabs, checking tickets, storing and leaving.

Each sort of game adds only its rules, in a subclass.
"""

from abc import ABC, abstractmethod
from typing import Generic, NamedTuple, Protocol, TypeVar

from pig.app.real_dice import KEY
from pig.app.timers import Pause, Scheduler
from pig.game.dice import Faces
from pig.records.kind import Kind
from pig.records.save_error import SaveError
from pig.records.store import Store

# With real dice, the same button twice within this time counts once.
_DOUBLE_TAP_MS = 400
_DOUBLE_BUST_MS = 600


class Stored(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def revision(self) -> str: ...
    @property
    def entered(self) -> Faces: ...


class Request(Protocol):
    @property
    def action(self) -> str: ...
    @property
    def face(self) -> int: ...
    @property
    def row(self) -> int: ...


Game = TypeVar("Game", bound=Stored)
Command = TypeVar("Command", bound=Request)


class Ticket(NamedTuple):
    """The position that a command was meant for. A late timer or tab has an old one."""

    game_id: str
    revision: str


class Unreadable(NamedTuple):
    cause: SaveError
    text: str


class GameInPlay(ABC, Generic[Game, Command]):
    def __init__(self, kind: Kind[Game], store: Store, scheduler: Scheduler) -> None:
        self.game: Game | None = None
        self.unreadable: Unreadable | None = None
        self._last: Command | None = None  # the latest that this tab carried out
        self._double_tap = Pause(scheduler)
        self._kind = kind
        self._store = store
        self._changes_seen = 0
        self.catch_up()
        self.moved_elsewhere = False  # the position came from another tab, while this one was open

    @property
    def ticket(self) -> Ticket | None:
        return Ticket(self.game.id, self.game.revision) if self.game else None

    @property
    def in_progress(self) -> bool:
        return self.game is not None and not self._kind.is_finished(self.game)

    @property
    @abstractmethod
    def rows(self) -> int:
        """How many rows of faces the pad has: none with the screen's dice."""

    def is_playing(self, game_id: str) -> bool:
        return self.game is not None and self.game.id == game_id and self.in_progress

    @abstractmethod
    def allows(self, command: Command) -> bool:
        """Say whether the rules allow it now."""

    def accepts(self, command: Command) -> bool:
        """Say whether it would be carried out now."""
        is_held_back = self._is_too_soon(command) or self._is_double_tap(command)
        return self.allows(command) and not is_held_back

    def button_for(self, command: Command) -> dict[str, object]:
        """Draw a button's state. Only what is not allowed turns grey, so a pause never flickers."""
        return {"aria-disabled": not self.accepts(command), "data-allowed": self.allows(command)}

    def submit(self, command: Command, ticket: Ticket | None) -> bool:
        """Carry out a command, unless it is for an old position, too soon or against the rules.

        Returns whether it was carried out.
        """
        self.catch_up()
        before = self.game
        if not (before and ticket == self.ticket and self.accepts(command)):
            return False
        after = self._after(before, command)
        self.save(after)
        self._show_command(command, before, after)
        self._last = command
        if command.action in ("enter", "undo"):
            is_bust = command.action == "enter" and self._is_bust(after)
            self._double_tap.begin(_DOUBLE_BUST_MS if is_bust else _DOUBLE_TAP_MS)
        else:
            self._double_tap.cancel()
        return True

    def leave(self, game_id: str) -> None:
        """Clear the table. A finished game stays stored, and an unfinished one is deleted."""
        self.catch_up()
        if self.game and self.game.id == game_id:
            self._store.put_in_play(self._kind, None)
            if self.in_progress:
                self._store.delete(self._kind, game_id)
            self.catch_up()

    def update(self) -> None:
        if self._changes_seen != self._store.storage.changes:
            self.catch_up()

    def catch_up(self) -> None:
        """Take up what is stored, which another tab may have changed without word reaching here."""
        game_id, text = self._stored()
        game, self.unreadable = None, None
        if text is not None:
            try:
                if not game_id:
                    raise SaveError.because("garbled")
                game = self._load(game_id)
            except SaveError as error:
                self.unreadable = Unreadable(error, text)
        self._take_up(game, elsewhere=True)

    def save(self, game: Game) -> None:
        """Store a new position of the game in play, or a new game, which is put in play."""
        self._write(game)
        self.unreadable = None
        self._take_up(game, elsewhere=False)

    def _stored(self) -> tuple[str, str | None]:
        """Read the id of the game in play, and its stored text."""
        return self._store.in_play(self._kind)

    def _write(self, game: Game) -> None:
        self._store.save(self._kind, game.id, game)
        if self.game is None or self.game.id != game.id:
            self._store.put_in_play(self._kind, game.id)

    def _load(self, game_id: str) -> Game | None:
        return self._store.load(self._kind, game_id)

    def _take_up(self, game: Game | None, elsewhere: bool) -> None:
        before, ticket, self.game = self.game, self.ticket, game
        self._changes_seen = self._store.storage.changes
        if self.ticket == ticket:
            return
        self.moved_elsewhere = elsewhere
        self._stop_showing()
        if not (before and game and before.id == game.id):
            self._double_tap.cancel()
        elif elsewhere:
            self._show_other_tabs_move(before, game)

    def _is_double_tap(self, command: Command) -> bool:
        last = self._last
        if not (last and self._double_tap.is_on):
            return False
        if (command.action, command.face) != (last.action, last.face):
            return False
        if command.action == "enter" and KEY in (command.row, last.row):
            is_first_set = self.rows == 2 and bool(self.game and self.game.entered)
            return command.row == 1 or not is_first_set  # the second die of a pair never waits
        return command.row == last.row

    @abstractmethod
    def _is_too_soon(self, command: Command) -> bool:
        """Say whether the command must wait for the last move to be shown."""

    @abstractmethod
    def _after(self, game: Game, command: Command) -> Game:
        """Return the game as it is after a command that was accepted."""

    @abstractmethod
    def _is_bust(self, game: Game) -> bool:
        """Say whether the die that was just entered finished a roll that lost."""

    @abstractmethod
    def _stop_showing(self) -> None:
        """End any animation or pause, because the position has changed."""

    @abstractmethod
    def _show_command(self, command: Command, before: Game, after: Game) -> None:
        """Start to show what one of this tab's commands did."""

    @abstractmethod
    def _show_other_tabs_move(self, before: Game, after: Game) -> None:
        """Start to show the move that another tab has added, if it has added one."""
