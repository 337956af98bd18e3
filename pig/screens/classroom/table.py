"""The class game under way. Pupils' taps never wait; only a throw does."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from pig.app.session import Session
from pig.app.timers import AFTER_MOVE_MS, AFTER_TURN_MS, Pause
from pig.game.class_game import ClassState
from pig.records.classes import CLASS_GAMES, ClassGame
from pig.records.save_error import SaveError
from pig.records.save_format import new_id

_POINTER = "class-table"


class ClassCommand(NamedTuple):
    action: Literal["throw", "enter", "next", "undo", "tap"]
    which: int = 0  # the face that is entered, or the pupil who is tapped


class ClassTable:
    def __init__(self, session: Session, thrown: Callable[[ClassState], None]) -> None:
        self.game: ClassGame | None = None
        self.unreadable: SaveError | None = None
        self.just_thrown = False
        self._session = session
        self._thrown = thrown
        self._pause = Pause(session.scheduler, ended=session.detail_changed)
        self._last_tap = -1, 0  # the pupil, and when

    def read(self) -> None:
        storage, self.unreadable = self._session.storage, None
        try:
            self.game = CLASS_GAMES.load(storage, storage.get(_POINTER) or "")
        except SaveError as error:
            self.game, self.unreadable = None, error

    def allows(self, command: ClassCommand) -> bool:
        if self.game is None:
            return False
        state, real = self.game.state, self.game.real_dice
        match command.action:
            case "throw" | "enter":
                return state.phase != "over" and real == (command.action == "enter")
            case "next":
                return state.phase == "between" or (state.can_sit and not state.names)
            case "undo":
                latest = state.rounds[-1]
                by_hand = real and bool(self.game.entered or latest.throws)
                return by_hand or latest.closed or (len(state.rounds) > 1 and not latest.throws)
        return state.can_sit or state.rounds[-1].sat[command.which] is not None

    def accepts(self, command: ClassCommand) -> bool:
        waits = command.action in ("throw", "enter", "next")
        return self.allows(command) and not (waits and self._pause.ignores(command.which or None))

    def submit(self, command: ClassCommand, revision: str) -> None:
        """`revision` is that of the throw on show, so another tab's throw makes a press stale."""
        self.read()
        game = self.game
        if game and game.revision == revision and self.accepts(command):
            if command.action == "tap":
                self._tap(game, command.which)
            else:
                self._advance(game, command)
        self._session.detail_changed()

    def begin(self, state: ClassState, label: str, real_dice: bool) -> None:
        session = self._session
        began = session.games.next_order(session.scheduler.now())
        game = ClassGame(new_id(), began, began, new_id(), label, state, real_dice)
        self._pause.cancel()
        self.store(game)
        session.storage.put(_POINTER, game.id)
        self.read()

    def leave(self) -> None:
        """A finished game stays stored, and an unfinished one is given up."""
        self.read()
        if self.game and self.game.state.phase != "over":
            CLASS_GAMES.delete(self._session.storage, self.game.id)
        self._session.storage.put(_POINTER, None)
        self.game, self.just_thrown = None, False

    def store(self, game: ClassGame) -> None:
        game = game._replace(time=max(self._session.scheduler.now(), game.time + 1))
        CLASS_GAMES.save(self._session.storage, game)
        if self.game and self.game.id == game.id:
            self.game = game

    def _tap(self, game: ClassGame, pupil: int) -> None:
        """It seats one who stands, and stands up one who was seated by mistake."""
        (last, when), now = self._last_tap, self._session.scheduler.now()
        if pupil == last and 0 <= now - when < AFTER_MOVE_MS:  # a double tap
            return
        self._last_tap = pupil, now
        latest = game.state.rounds[-1]
        after = len(latest.throws) if latest.sat[pupil] is None else None
        self.store(game._replace(state=game.state.seat(pupil, after)))

    def _advance(self, game: ClassGame, command: ClassCommand) -> None:
        state, entered = game.state, game.entered
        self._pause.cancel()
        self.just_thrown, self._last_tap = False, (-1, 0)
        if command.action == "undo":
            state, entered = state if entered else state.without_last_throw(), ()
        elif command.action == "next":
            state, entered = state.next_round(), ()
            if not state.names:  # or a double click would skip a round
                self._pause.begin(AFTER_MOVE_MS)
        else:
            dice = state.rules.dice
            entered = (*entered, command.which) if game.real_dice else self._session.dice(dice)
            if len(entered) == dice:
                state, entered, self.just_thrown = state.throw(entered), (), True
        self.store(game._replace(state=state, entered=entered, revision=new_id()))
        if self.just_thrown:
            self._thrown(state)
            if state.phase == "playing":
                self._pause.begin(AFTER_MOVE_MS, only_face=command.which or None)
            else:
                self._pause.begin(AFTER_TURN_MS)
