"""The class game under way. Pupils' taps never wait; only a roll does."""

from typing import Literal, NamedTuple

from pig.app.in_play import GameInPlay, Ticket
from pig.app.real_dice import KEY, is_open, with_die
from pig.app.session import Session
from pig.app.timers import AFTER_MOVE_MS, AFTER_TURN_MS, Pause
from pig.class_game.rounds import ClassState
from pig.records.classes import CLASS_GAMES, ClassGame
from pig.records.kind import new_id
from pig.records.store import Store

_CLOCK_TICK_MS = 1000  # an order that is this near the date is not worth storing


class ClassCommand(NamedTuple):
    action: Literal["roll", "enter", "next", "undo", "remove", "tap"]
    face: int = 0  # of the real die that is entered
    row: int = KEY  # of the pad, where that die was tapped
    pupil: int = 0  # who is tapped


class ClassTable(GameInPlay[ClassGame, ClassCommand]):
    def __init__(self, session: Session, store: Store) -> None:
        self.just_moved = False  # the position came by a roll, and not by opening a game
        self._pause = Pause(session.scheduler)
        self._session = session
        self._pinned = ""
        self._last_tap: tuple[Ticket | None, int, int] = None, 0, 0  # the roll, pupil and time
        self._last_change: tuple[ClassState, ClassState] | None = None  # before it, and after
        super().__init__(CLASS_GAMES, store, session.scheduler)

    @property
    def other_is_under_way(self) -> bool:
        """Whether the game in play is unfinished, and is not the one on this board."""
        game = self._store.under_way(CLASS_GAMES)
        return game is not None and not self.is_playing(game.id)

    @property
    def rows(self) -> int:
        return self.game.state.rules.dice if self.game and self.game.real_dice else 0

    @property
    def undo_is_ambiguous(self) -> bool:
        """Whether Undo would take back a real roll after which somebody sat."""
        if self.game is None or self.game.entered or not self.game.real_dice:
            return False
        state, latest = self.game.state, self.game.state.rounds[-1]
        if latest.closed or state.ended_early or self._before_last_tap or not latest.rolls:
            return False
        return any(sat is not None and sat >= len(latest.rolls) for sat in latest.sat)

    def pin(self, game_id: str) -> None:
        """Show one of a lesson's games, or with no id, whichever game is in play."""
        self._pinned = game_id
        self.catch_up()

    def allows(self, command: ClassCommand) -> bool:
        if self.game is None:
            return False
        state, real = self.game.state, self.game.real_dice
        match command.action:
            case "roll":
                return state.phase != "over" and not real
            case "enter":
                row_is_open = is_open(command.row, self.rows, self.game.entered)
                return state.phase != "over" and real and row_is_open
            case "next":
                return state.phase == "between" or (state.can_sit and not state.names)
            case "remove":
                return self.undo_is_ambiguous
            case "undo":
                latest = state.rounds[-1]
                by_hand = real and bool(self.game.entered or latest.rolls)
                is_new_round = len(state.rounds) > 1 and not latest.rolls
                ended_by_hand = latest.closed or state.ended_early
                return by_hand or is_new_round or ended_by_hand or bool(self._before_last_tap)
        is_seated = state.rounds[-1].sat[command.pupil] is not None
        is_in_play = state.phase == "playing" and command.pupil not in state.absent
        return is_in_play and (state.can_sit or is_seated)

    def change(self, state: ClassState) -> None:
        """Store a correction, or a change in who is here."""
        if self.game:
            self._last_change = self.game.state, state
            moved_on = state.phase != self.game.state.phase
            revision = new_id() if moved_on else self.game.revision
            self.save(self.stamped(self.game._replace(state=state, revision=revision)))

    @property
    def _before_last_tap(self) -> ClassState | None:
        """The game before the last tap or correction, if Undo would take that back.

        With real dice Undo is for the last die, unless the tap ended the round.
        """
        if self.game is None or self._last_change is None:
            return None
        before, after = self._last_change
        is_for_a_die = self.game.real_dice and after.phase == "playing"
        is_latest = before.phase == "playing" and after == self.game.state
        return before if is_latest and not is_for_a_die else None

    def start(self, state: ClassState, label: str, real_dice: bool, game_id: str) -> None:
        self._pinned, began = "", self._store.time()
        order = self._session.games.next_order()
        game = ClassGame(
            id=game_id,
            time=began,
            began=began,
            revision=new_id(),
            label=label,
            state=state,
            real_dice=real_dice,
            order=order if order - began > _CLOCK_TICK_MS else 0,
        )
        self.save(game)

    def stamped(self, game: ClassGame) -> ClassGame:
        """Give a changed game the time of its change."""
        return game.changed_at(self._store.time(after=game.time))

    def _is_too_soon(self, command: ClassCommand) -> bool:
        return command.action in ("roll", "next") and self._pause.is_on

    def _after(self, game: ClassGame, command: ClassCommand) -> ClassGame:
        if command.action == "tap":
            return self.stamped(game._replace(state=self._tapped(game, command.pupil)))
        state, entered = game.state, game.entered
        if command.action == "undo" and not entered and self._before_last_tap:
            state = self._before_last_tap
        elif command.action == "undo":
            state, entered = state if entered else state.without_last_roll(), ()
        elif command.action == "remove":
            state = state.without_extra_roll()
        elif command.action == "next":
            state, entered = state.next_round(), ()
        elif command.action == "roll":
            state = state.roll(self._session.dice(state.rules.dice))
        else:
            entered = with_die(entered, command.face, command.row, self.rows)
            if len(entered) == state.rules.dice:
                state, entered = state.roll(entered), ()
        return self.stamped(game._replace(state=state, entered=entered, revision=new_id()))

    def _tapped(self, game: ClassGame, pupil: int) -> ClassState:
        """Seat a pupil who is standing, or stand up one who was seated by mistake."""
        (ticket, last, when), now = self._last_tap, self._session.scheduler.now()
        if (ticket, last) == (self.ticket, pupil) and 0 <= now - when < AFTER_MOVE_MS:
            return game.state  # a double tap
        self._last_tap, latest = (self.ticket, pupil, now), game.state.rounds[-1]
        state = game.state.seat(pupil, len(latest.rolls) if latest.sat[pupil] is None else None)
        self._last_change = game.state, state
        return state

    def _stored(self) -> tuple[str, str | None]:
        text = self._store.storage.get(CLASS_GAMES.prefix + self._pinned)
        return super()._stored() if text is None else (self._pinned, text)

    def _write(self, game: ClassGame) -> None:
        super()._write(game)
        if self._pinned and game.state.phase != "over" and not self.other_is_under_way:
            self._store.put_in_play(CLASS_GAMES, game.id)  # Undo has opened it again

    def _is_bust(self, game: ClassGame) -> bool:
        return not game.entered and bool(game.state.loss_in(game.state.rounds[-1]))

    def _stop_showing(self) -> None:
        self.just_moved = False
        self._pause.cancel()

    def _show_command(self, command: ClassCommand, before: ClassGame, after: ClassGame) -> None:
        if command.action == "next" and not after.state.names:
            self._pause.begin(AFTER_MOVE_MS)  # or a double click would skip a round
        elif command.action in ("roll", "enter") and not after.entered:
            self._show_roll(after)

    def _show_other_tabs_move(self, before: ClassGame, after: ClassGame) -> None:
        if _rolls(after.state) == _rolls(before.state) + 1:
            self._show_roll(after)

    def _show_roll(self, game: ClassGame) -> None:
        self.just_moved = True
        if not game.real_dice:
            self._pause.begin(AFTER_MOVE_MS if game.state.phase == "playing" else AFTER_TURN_MS)


def _rolls(state: ClassState) -> int:
    return sum(len(played.rolls) for played in state.rounds)
