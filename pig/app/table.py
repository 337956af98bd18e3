"""The turn game in play. A press, a real die, Undo and a computer's move are all commands to it."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from pig.app.in_play import GameInPlay, Ticket
from pig.app.timers import AFTER_MOVE_MS, AFTER_TURN_MS, AFTER_WIN_MS, TUMBLE_MS, Scheduler
from pig.game.characters import HUMAN
from pig.game.dice import Dice
from pig.game.result import Result
from pig.game.setup import Setup
from pig.game.turns import HOLD, Move, State, apply, replay
from pig.records.evening import LONGEST_BREAK_MS, Evening, results_between
from pig.records.inventory import HINT, PACE
from pig.records.kind import new_id
from pig.records.save_format import GAMES, SavedGame, Summary
from pig.records.storage import SafeStorage
from pig.records.stored_games import StoredGames

PACES_MS = {"slow": 1600, "normal": 900, "fast": 300}  # between a computer's moves


def pace_in(storage: SafeStorage) -> str:
    pace = storage.get(PACE)
    return pace if pace in PACES_MS else "normal"


class Command(NamedTuple):
    """A request to the table. What then happens is a move."""

    action: Literal["roll", "hold", "enter", "undo"]
    face: int | None = None  # of the real die that is entered
    by_computer: bool = False


class Table(GameInPlay[SavedGame, Command]):
    def __init__(
        self,
        games: StoredGames,
        *,
        scheduler: Scheduler,
        dice: Dice,
        has_motion: Callable[[], bool],
    ) -> None:
        """Take up the stored game. `has_motion` says whether the player allows animations."""
        self.undone: SavedGame | None = None  # the game before Undo, until the next move
        self._games = games
        self._dice = dice
        self._has_motion = has_motion
        self._evening = Evening(games)
        self._results: list[Result] | None = None
        self._before_throw: SavedGame | None = None
        super().__init__(GAMES, games.store, scheduler)

    @property
    def is_throwing(self) -> bool:
        """Whether the dice are tumbling. The throw is stored already, but nothing shows it yet."""
        return self._before_throw is not None and self.pause.is_on

    @property
    def on_show(self) -> SavedGame | None:
        """The game as the players see it."""
        return self._before_throw if self.is_throwing else self.game

    @property
    def paused(self) -> bool:
        """Whether people's presses are being ignored, Undo apart."""
        return self.pause.ignores_all

    @property
    def results(self) -> list[Result]:
        """The games so far between these players, the latest last."""
        if self._results is None:
            game = self.game
            self._results = results_between(game.state.setup, self._run_of(game)) if game else []
        return self._results

    @property
    def tally(self) -> tuple[int, ...]:
        """Each seat's wins in the games so far."""
        winners = [result.winners[0] for result in self.results]
        return tuple(map(winners.count, range(len(self.game.state.scores)))) if self.game else ()

    @property
    def person_is_choosing(self) -> bool:
        state = self.on_show and self.on_show.state
        return state is not None and state.has_choice and not state.computer_to_move

    @property
    def shows_hint(self) -> bool:
        """Whether a person has the first choice that anyone has had on this device."""
        return self.person_is_choosing and self._store.storage.is_on(HINT)

    def tumble_ms(self, state: State) -> int:
        """Say how long a throw from this position tumbles. Real dice take no time."""
        if state.computer_to_move:
            return min(TUMBLE_MS, PACES_MS[pace_in(self._store.storage)] * 2 // 3)
        return 0 if state.setup.real_dice else TUMBLE_MS

    def clear_after_a_break(self) -> None:
        """Put away a result from yesterday."""
        game = self.game
        if game and game.state.over and self._store.clock() - game.time >= LONGEST_BREAK_MS:
            self.leave(game.id)

    def allows(self, command: Command) -> bool:
        """Whether the rules allow it now, and whoever asks has the turn."""
        game = self.on_show  # or the buttons would give a tumbling throw away
        if game is None:
            return False
        state = game.state
        if command.action == "undo":
            return _can_undo(game)
        if state.computer_to_move != command.by_computer:
            return False
        if command.action == "hold":
            return state.can_hold and not game.entered
        by_hand = state.setup.real_dice and not command.by_computer
        return state.can_roll and by_hand == (command.action == "enter")

    def start(self, setup: Setup) -> None:
        """Begin a game, unless another tab has just begun one."""
        self.catch_up()
        if self.game is None:
            self._begin(setup)

    def rematch(self, ticket: Ticket | None, setup: Setup | None = None) -> None:
        """Follow a finished game with another: the same one, unless `setup` is given."""
        self.catch_up()
        if self.game and ticket == self.ticket and not (self.in_progress or self.paused):
            self._begin(setup or self.game.state.setup)

    def note_advice(self) -> None:
        """Mark the game as coached, if the coach's advice is on show at a person's choice."""
        if self.person_is_choosing and self.game and not self.game.coached:
            self.catch_up()
            if self.person_is_choosing and self.game:
                self.save(self.game._replace(coached=True))

    def offer_hint(self) -> None:
        """Switch on the hint, if the game that is about to begin is this device's first."""
        if self._games.none_begun:
            self._store.storage.switch(HINT, True)

    def _begin(self, setup: Setup) -> None:
        self.offer_hint()
        game = self._games.new_game(setup)
        self.save(game)
        self._evening.add(game)

    def _run_of(self, game: SavedGame) -> list[Summary]:
        return self._evening.games_with(game)

    def _load(self, game_id: str) -> SavedGame | None:
        return self._games.load(game_id)

    def _show(self, game: SavedGame | None, elsewhere: bool) -> None:
        # Counting reads other games, so a move in the middle of this one does not count again.
        if self._changes_seen != self._store.storage.changes and (
            elsewhere or not (game and self.is_playing(game.id)) or game.state.over
        ):
            self._results = None
        super()._show(game, elsewhere)

    def _face_of(self, command: Command) -> int | None:
        return command.face

    def _is_too_soon(self, command: Command) -> bool:
        never_waits = command.by_computer or command.action == "undo"
        return not never_waits and self.pause.ignores(command.face)

    def _after(self, game: SavedGame, command: Command) -> SavedGame:
        if command.action != "undo" and self.shows_hint:
            self._store.storage.switch(HINT, False)
        after = _undone(game) if command.action == "undo" else self._played(game, command)
        return after._replace(
            time=self._store.time(after=game.time),  # so that the later of two copies is known
            revision=new_id(),
        )

    def _played(self, game: SavedGame, command: Command) -> SavedGame:
        move: Move = self._dice(game.state.dice) if command.action == "roll" else HOLD
        if command.face:
            entered = (*game.entered, command.face)
            if len(entered) < len(game.state.thrown_by_people):
                return game._replace(entered=entered)
            move = _throw_from(game.state, entered, self._dice)
        return game._replace(state=apply(game.state, move), moves=(*game.moves, move), entered=())

    def _is_one_move_on(self, before: SavedGame, game: SavedGame) -> bool:
        return len(game.moves) == len(before.moves) + 1

    def _begin_pause(self, before: SavedGame | None, game: SavedGame) -> None:
        """Start the pause after a move. Real dice need one only after a bust or a roll-off."""
        state, entered, real = game.state, game.entered, game.state.setup.real_dice
        is_back = before and (len(game.moves), len(entered)) < (
            len(before.moves),
            len(before.entered),
        )
        self.undone, self._before_throw = before if real and is_back else None, None
        if before and self._tumbles(before, game):
            self._before_throw = before
            self.pause.begin(self.tumble_ms(before.state), then=self._land)
        elif real and not self.just_moved:
            if before and not is_back and len(entered) > len(before.entered):
                self.pause.begin(AFTER_MOVE_MS, only_faces=entered[-1:])
        elif real and game.moves[-1] == HOLD and not state.over:
            self.pause.begin(AFTER_TURN_MS, only_faces=())  # only for the coins to drop
        elif state.moves and not state.turn_total:
            self.pause.begin(AFTER_WIN_MS if state.over else AFTER_TURN_MS)
        else:
            self.pause.begin(AFTER_MOVE_MS, only_faces=game.moves[-1][-1:] if real else None)

    def _tumbles(self, before: SavedGame, game: SavedGame) -> bool:
        is_a_throw = self.just_moved and game.moves[-1] != HOLD and self._is_seen_live
        return is_a_throw and self.tumble_ms(before.state) > 0 and self._has_motion()

    @property
    def _is_seen_live(self) -> bool:
        """Whether the latest move is this tab's to show. Another tab's shows at once."""
        return not self.moved_elsewhere

    def _land(self) -> None:
        self._before_throw = None
        if self.game and not self.game.state.turn_total:
            self.pause.begin(AFTER_TURN_MS)


def _throw_from(state: State, entered: Move, dice: Dice) -> Move:
    """Make a throw from the dice entered. In a roll-off, computers add their own."""
    if not state.contenders:
        return entered
    theirs = iter(entered)
    return tuple(next(theirs) if s in state.thrown_by_people else dice(1)[0] for s in state.actors)


def _can_undo(game: SavedGame) -> bool:
    setup = game.state.setup
    if not setup.real_dice or HUMAN not in setup.types:
        return False
    return bool(game.entered) or any(map(_follows_a_person, replay(setup, game.moves)))


def _undone(game: SavedGame) -> SavedGame:
    """Take back the die that is waiting, or else a person's last move and all since."""
    if game.entered:
        return game._replace(entered=game.entered[:-1])
    states = list(replay(game.state.setup, game.moves))
    kept = max(state.moves for state in states if _follows_a_person(state)) - 1
    return game._replace(state=states[kept], moves=game.moves[:kept])


def _follows_a_person(state: State) -> bool:
    """Whether a person made the latest move, or took part in it."""
    return state.last is not None and any(state.setup.types[s] == HUMAN for s in state.last.seats)
