"""A stored game in play: reading it, following other tabs, checking tickets, storing and leaving.

Each sort of game adds only its rules, in a subclass.
"""

from abc import ABC, abstractmethod
from typing import Generic, NamedTuple, Protocol, TypeVar

from pig.app.timers import AFTER_UNDO_MS, Pause, Scheduler, Timer
from pig.records.kind import Kind
from pig.records.save_error import SaveError
from pig.records.store import Store

_MISSED_MS = 5000  # how long the table says that a die was not counted


class Stored(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def revision(self) -> str: ...


class Request(Protocol):
    @property
    def action(self) -> str: ...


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
        self.just_moved = False  # the position came by a move, and not by opening a game
        self.pause = Pause(scheduler)
        self._missed, self._missed_lately = 0, Timer(scheduler)
        self._after_undo = Timer(scheduler)
        self._taken: Command | None = None  # the command that led to this position, if one did
        self._kind = kind
        self._store = store
        self._changes_seen = 0
        self.catch_up()
        self.pause.cancel()  # no press led here, so none can be repeated
        self.moved_elsewhere = False  # the position came from another tab, while this one was open

    @property
    def ticket(self) -> Ticket | None:
        return Ticket(self.game.id, self.game.revision) if self.game else None

    @property
    def in_progress(self) -> bool:
        return self.game is not None and not self._kind.is_finished(self.game)

    @property
    def missed_face(self) -> int | None:
        """A real die that was entered during the pause between turns, and so did not count."""
        return self._missed if self._missed_lately.pending else None

    def is_playing(self, game_id: str) -> bool:
        return self.game is not None and self.game.id == game_id and self.in_progress

    @abstractmethod
    def allows(self, command: Command) -> bool:
        """Whether the rules allow it now."""

    def accepts(self, command: Command) -> bool:
        is_second_undo = command.action == "undo" and self._after_undo.pending
        return self.allows(command) and not (is_second_undo or self._is_too_soon(command))

    def submit(self, command: Command, ticket: Ticket | None) -> None:
        """Carry out a command, unless it is for an old position, too soon or against the rules."""
        self.catch_up()
        if not (self.game and ticket == self.ticket and self.allows(command)):
            return
        face = self._face_of(command)
        if self.accepts(command):
            if face in (None, self._missed):
                self._missed_lately.cancel()
            self.save(self._after(self.game, command))
            self._taken = command
            if command.action == "undo":
                self._after_undo.start(AFTER_UNDO_MS)
        elif face and self.pause.ignores_all and command != self._taken:  # or it is a double tap
            self._missed = face
            self._missed_lately.start(_MISSED_MS)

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
        self._show(game, elsewhere=True)

    def save(self, game: Game) -> None:
        """Store a new position of the game in play, or a new game, which is put in play."""
        self._write(game)
        self.unreadable = None
        self._show(game, elsewhere=False)

    def _stored(self) -> tuple[str, str | None]:
        """Read the id of the game in play, and its stored text."""
        return self._store.in_play(self._kind)

    def _write(self, game: Game) -> None:
        self._store.save(self._kind, game.id, game)
        if self.game is None or self.game.id != game.id:
            self._store.put_in_play(self._kind, game.id)

    def _load(self, game_id: str) -> Game | None:
        return self._store.load(self._kind, game_id)

    def _show(self, game: Game | None, elsewhere: bool) -> None:
        before, ticket, self.game = self.game, self.ticket, game
        self._changes_seen = self._store.storage.changes
        if self.ticket == ticket:
            return
        before = before if before and game and before.id == game.id else None
        self.moved_elsewhere = elsewhere
        self.just_moved = bool(before and game and self._is_one_move_on(before, game))
        self._taken = None
        self.pause.cancel()
        self._after_undo.cancel()
        if before is None:
            self._missed_lately.cancel()
        if game:
            self._begin_pause(before, game)

    @abstractmethod
    def _face_of(self, command: Command) -> int | None:
        """Return the real die that a command enters, if it enters one."""

    @abstractmethod
    def _is_too_soon(self, command: Command) -> bool: ...

    @abstractmethod
    def _after(self, game: Game, command: Command) -> Game:
        """Return the game as it is after a command that was accepted."""

    @abstractmethod
    def _is_one_move_on(self, before: Game, game: Game) -> bool: ...

    @abstractmethod
    def _begin_pause(self, before: Game | None, game: Game) -> None:
        """Start the pause that follows a move. `before` is this game's last position, if any."""
