"""The game on the table. Every move comes in through `submit`, and out through one notice."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple

from pig.app.timers import AFTER_MOVE_MS, AFTER_TURN_MS, AFTER_WIN_MS, Pause, Scheduler
from pig.game.characters import HUMAN
from pig.game.dice import Dice
from pig.game.setup import Setup
from pig.game.turns import HOLD, Move, State, apply, opening, replay
from pig.records.evening import Evening
from pig.records.preferences import Preferences
from pig.records.save_error import SaveError
from pig.records.save_format import SavedGame, new_id
from pig.records.stored_games import StoredGames

# What a notice says has changed, from the most to the least:
#   move      the game went on by one move, here or in another tab
#   game      another position or another game is on the table, or none
#   records   stored games or names
#   detail    anything else that shows, such as a preference or a progress bar
Change = Literal["move", "game", "records", "detail"]


class Command(NamedTuple):
    """What was asked. The move is what then happened."""

    action: Literal["roll", "hold", "enter", "undo"]
    face: int | None = None  # of the real die that is entered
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
        self._pause = Pause(scheduler, ended=lambda: notify("detail"))
        self._evening = Evening(games)
        self._text: str | None = None
        self._read()
        self.moved_elsewhere = False
        self.tally: tuple[int, ...] = self._evening.tally(self.game) if self.game else ()

    @property
    def ticket(self) -> Ticket | None:
        game = self.game  # format 1 has no revisions, but its moves only ever grow
        return game and Ticket(game.id, game.revision or str(game.state.moves))

    @property
    def in_progress(self) -> bool:
        return self.game is not None and not self.game.state.over

    @property
    def paused(self) -> bool:
        """Whether people's presses are being ignored, Undo apart."""
        return self._pause.total

    def allows(self, command: Command) -> bool:
        """Whether the rules allow it now, and whoever asks has the turn."""
        if self.game is None:
            return False
        state = self.game.state
        if command.action == "undo":
            return _can_undo(self.game)
        if state.computer_to_move != command.by_computer:
            return False
        if command.action == "hold":
            return state.can_hold and not self.game.entered
        by_hand = state.setup.real_dice and not command.by_computer
        return state.can_roll and by_hand == (command.action == "enter")

    def accepts(self, command: Command) -> bool:
        """Whether it is allowed, and not too soon."""
        never_waits = command.by_computer or command.action == "undo"
        return self.allows(command) and (never_waits or not self._pause.ignores(command.face))

    def submit(self, command: Command, ticket: Ticket | None) -> None:
        """Carry it out, unless it is stale, too soon, illegal or out of turn."""
        with self._noticing():
            if self.game and ticket == self.ticket and self.accepts(command):
                self._advance(self.game, self._after(self.game, command))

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
        if self.game and (at_least == "records" or _stage(before) != _stage(self.game)):
            self.tally = self._evening.tally(self.game)
        if self.ticket != ticket:
            self.just_moved = _follows(before, self.game)
            self._begin_pause(before)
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
        self._evening.add(game)
        self.unreadable, self.moved_elsewhere = None, False

    def _after(self, game: SavedGame, command: Command) -> SavedGame:
        if command.action == "undo":
            return _undone(game)
        move: Move = self._dice(game.state.dice) if command.action == "roll" else HOLD
        if command.face:
            entered = (*game.entered, command.face)
            if len(entered) < len(game.state.thrown_by_people):
                return game._replace(entered=entered)
            move = _throw_from(game.state, entered, self._dice)
        return game._replace(state=apply(game.state, move), moves=(*game.moves, move), entered=())

    def _advance(self, game: SavedGame, after: SavedGame) -> None:
        after = after._replace(
            time=max(self._scheduler.now(), game.time + 1),  # so the later of two copies is known
            revision=new_id(),
            coached=game.coached or self._preferences.coach,
        )
        self._store(after)
        if not game.revision:  # it has just left format 1, whose pointer no longer protects it
            self._games.put_on_table(game.id)
        self.moved_elsewhere = False

    def _store(self, game: SavedGame) -> None:
        self._text, self.game = self._games.save(game, precious=game.state.over), game

    def _begin_pause(self, before: SavedGame | None) -> None:
        """Real dice can come as fast as they are thrown. Only a second tap on one is doubted."""
        self._pause.cancel()
        if self.game is None:
            return
        state, entered = self.game.state, self.game.entered
        if state.setup.real_dice and not self.just_moved:
            if state.contenders and before and len(entered) > len(before.entered):
                self._pause.begin(AFTER_MOVE_MS, only_face=entered[-1])
        elif state.moves and not state.turn_total:
            self._pause.begin(AFTER_WIN_MS if state.over else AFTER_TURN_MS)
        else:
            only_face = self.game.moves[-1][-1] if state.setup.real_dice else None
            self._pause.begin(AFTER_MOVE_MS, only_face)


def _stage(game: SavedGame | None) -> tuple[str, bool] | None:
    return game and (game.id, game.state.over)


def _follows(before: SavedGame | None, after: SavedGame | None) -> bool:
    if before is None or after is None:
        return False
    return before.id == after.id and len(after.moves) == len(before.moves) + 1


def _throw_from(state: State, entered: Move, dice: Dice) -> Move:
    """The throw that these dice make. In a roll-off, computers add their own."""
    if not state.contenders:
        return entered
    theirs = iter(entered)
    return tuple(next(theirs) if s in state.thrown_by_people else dice(1)[0] for s in state.actors)


def _can_undo(game: SavedGame) -> bool:
    """A computer's move is never taken back, so none of its dice is ever thrown anew."""
    setup, last = game.state.setup, game.state.last
    by_people = last is not None and all(setup.types[seat] == HUMAN for seat in last.seats)
    return setup.real_dice and (bool(game.entered) or by_people)


def _undone(game: SavedGame) -> SavedGame:
    """Without the die that is waiting, or else without the last move."""
    if game.entered:
        return game._replace(entered=game.entered[:-1])
    moves = game.moves[:-1]
    (state,) = deque(replay(game.state.setup, moves), maxlen=1)
    return game._replace(state=state, moves=moves, accuracy=())
