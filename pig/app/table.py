"""The turn game in play. A press, a real die, Undo and a computer's move are all commands to it."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from pig.app.in_play import GameInPlay, Ticket
from pig.app.playback import TIMES, Playback
from pig.app.real_dice import KEY, is_open, with_die
from pig.app.timers import Scheduler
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

PACES = ("slow", "normal", "fast")  # of the computers


def pace_in(storage: SafeStorage) -> str:
    pace = storage.get(PACE)
    return pace if pace in PACES else "normal"


class Command(NamedTuple):
    """A request to the table. What then happens is a move."""

    action: Literal["roll", "hold", "enter", "undo"]
    face: int = 0  # of the real die that is entered
    row: int = KEY  # of the pad, where that die was tapped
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
        self.playback = Playback(scheduler, has_motion)
        self._games = games
        self._dice = dice
        self._evening = Evening(games)
        self._earlier_results: list[Result] | None = None
        super().__init__(GAMES, games.store, scheduler)

    @property
    def on_show(self) -> State | None:
        """The position that the players see, which the stored game may be ahead of."""
        if moment := self.playback.now:
            return moment.state
        return self.game.state if self.game else None

    @property
    def is_behind(self) -> bool:
        """Whether a stored move has yet to be seen."""
        moment = self.playback.now
        return bool(moment and self.game and moment.state.moves < self.game.state.moves)

    @property
    def can_skip(self) -> bool:
        """Whether the people here can only watch."""
        return self.on_show is not None and self.on_show.computer_to_move

    @property
    def rows(self) -> int:
        state = self.on_show
        if state is None or not state.setup.real_dice:
            return 0
        return 1 if state.contenders else state.dice

    @property
    def results(self) -> list[Result]:
        """The games so far between these players, the latest last."""
        game, state = self.game, self.on_show
        if game is None or state is None:
            return []
        if self._earlier_results is None:
            others = [other for other in self._run_of(game) if other.id != game.id]
            self._earlier_results = results_between(state.setup, others)
        return [*self._earlier_results, state.result] if state.over else self._earlier_results

    @property
    def tally(self) -> tuple[int, ...]:
        """Each seat's wins in the games so far."""
        winners = [result.winners[0] for result in self.results]
        return tuple(map(winners.count, range(len(self.game.state.scores)))) if self.game else ()

    @property
    def person_is_choosing(self) -> bool:
        state = self.on_show
        return state is not None and state.has_choice and not state.computer_to_move

    @property
    def shows_hint(self) -> bool:
        """Whether a person has the first choice that anyone has had on this device."""
        return self.person_is_choosing and self._store.storage.is_on(HINT)

    def clear_after_a_break(self) -> None:
        """Put away a result from yesterday."""
        game = self.game
        if game and game.state.over and self._store.clock() - game.time >= LONGEST_BREAK_MS:
            self.leave(game.id)

    def allows(self, command: Command) -> bool:
        """Say whether the rules allow it now, and whoever asks has the turn."""
        game, state = self.game, self.on_show  # or the buttons would give a tumbling roll away
        if game is None or state is None:
            return False
        if command.action == "undo":
            return _can_undo(game)
        if state.computer_to_move != command.by_computer:
            return False
        if command.action == "hold":
            return state.can_hold and not game.entered
        by_hand = state.setup.real_dice and not command.by_computer
        if command.action == "enter":
            return by_hand and state.can_roll and is_open(command.row, self.rows, game.entered)
        return state.can_roll and not by_hand

    def start(self, setup: Setup) -> None:
        """Begin a game, unless another tab has just begun one."""
        self.catch_up()
        if self.game is None:
            self._begin(setup)

    def rematch(self, ticket: Ticket | None, setup: Setup | None = None) -> None:
        """Follow a finished game with another: the same one, unless `setup` is given."""
        self.catch_up()
        if self.game and ticket == self.ticket and not self.in_progress:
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

    def _take_up(self, game: SavedGame | None, elsewhere: bool) -> None:
        # Counting reads other games, so this tab's own moves do not count them again.
        is_same_game = game and self.game and game.id == self.game.id
        if not is_same_game or (elsewhere and self._changes_seen != self._store.storage.changes):
            self._earlier_results = None
        super()._take_up(game, elsewhere)

    def _is_too_soon(self, command: Command) -> bool:
        never_waits = self.rows > 0 and not command.by_computer  # real dice end any animation
        return self.playback.now is not None and not never_waits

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
        if command.action == "enter":
            entered = with_die(game.entered, command.face, command.row, self.rows)
            if len(entered) < len(game.state.rolled_by_people):
                return game._replace(entered=entered)
            move = _roll_from(game.state, entered, self._dice)
        return game._replace(state=apply(game.state, move), moves=(*game.moves, move), entered=())

    def _is_bust(self, game: SavedGame) -> bool:
        event = game.state.last
        return event is not None and event.kind in ("bust", "wipe") and not game.entered

    def _stop_showing(self) -> None:
        self.undone = None
        self.playback.stop()

    def _show_command(self, command: Command, before: SavedGame, after: SavedGame) -> None:
        if command.action == "undo":
            self.undone = before
        elif command.by_computer:
            self.playback.add(before.state, after.state, TIMES[pace_in(self._store.storage)])
        elif command.action != "enter":
            self.playback.add(before.state, after.state, TIMES["person"])
        elif not after.entered:  # or else the roll still lacks a die
            self.playback.add(before.state, after.state, TIMES["already rolled"])

    def _show_other_tabs_move(self, before: SavedGame, after: SavedGame) -> None:
        if after.moves and after.moves[:-1] == before.moves:
            self.playback.add(before.state, after.state, TIMES["already rolled"])


def _roll_from(state: State, entered: Move, dice: Dice) -> Move:
    """Make a roll from the dice entered. In a roll-off, computers add their own."""
    if not state.contenders:
        return entered
    theirs = iter(entered)
    return tuple(next(theirs) if s in state.rolled_by_people else dice(1)[0] for s in state.actors)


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
    """Say whether a person made the latest move, or took part in it."""
    return state.last is not None and any(state.setup.types[s] == HUMAN for s in state.last.seats)
