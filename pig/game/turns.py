"""Turns: the positions of a game, and the moves between them.

A game is its setup plus its moves. Playing, loading and reviewing all go through `apply`.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from typing import ClassVar, Literal, NamedTuple

from pig.common.typed import as_integer
from pig.common.wording import PigError
from pig.game.characters import HUMAN
from pig.game.dice import FACES, Faces, fair_dice
from pig.game.result import Result
from pig.game.setup import Setup, check_setup

Move = Faces  # the faces rolled, or none for a hold
HOLD: Move = ()


class IllegalMove(PigError):
    """A move that the rules do not allow in this position. Only programs can ask for one."""

    sentences: ClassVar[dict[str, str]] = {
        "over": "The game is over.",
        "face": "A die shows a whole number from 1 to 6.",
        "one-die": "This roll needs 1 die, not {given}.",
        "more-dice": "This roll needs {dice} dice, not {given}.",
        "must-hold": "The goal is reached: hold to win.",
        "must-roll": "There is nothing to hold yet.",
    }


class Event(NamedTuple):
    """What a move did."""

    kind: Literal["roll-off", "add", "bust", "wipe", "hold"]
    seats: tuple[int, ...]  # who moved: several only in a roll-off
    faces: Faces
    points: int = 0  # added, banked or lost
    why: str = ""


class State(NamedTuple):
    """A position. It never changes: `roll` and `hold` return the next one."""

    setup: Setup
    scores: tuple[int, ...]
    best_turns: tuple[int, ...]
    mover: int = 0
    turn_total: int = 0
    rolls: tuple[Faces, ...] = ()  # of this turn, or of the last one until the next begins
    contenders: tuple[int, ...] = ()  # seats still in the roll-off
    over: bool = False
    moves: int = 0
    last: Event | None = None
    turn_end: Event | None = None  # the latest hold, bust or wipe

    @property
    def phase(self) -> Literal["roll-off", "playing", "over"]:
        if self.contenders:
            return "roll-off"
        return "over" if self.over else "playing"

    @property
    def actors(self) -> tuple[int, ...]:
        """The seats that may act: all who are left in a roll-off, and none once it is over."""
        return () if self.over else self.contenders or (self.mover,)

    @property
    def computer_to_move(self) -> bool:
        return not self.over and all(self.setup.types[seat] != HUMAN for seat in self.actors)

    @property
    def rolled_by_people(self) -> tuple[int, ...]:
        """The seat of each person in the next roll, once for each of their dice."""
        seats = self.contenders or self.actors * self.dice
        return tuple(seat for seat in seats if self.setup.types[seat] == HUMAN)

    @property
    def result(self) -> Result:
        """The places as they stand."""
        return Result(self.scores)

    @property
    def winner(self) -> int | None:
        return self.result.winners[0] if self.over else None

    @property
    def dice(self) -> int:
        """How many dice the next roll has."""
        return len(self.contenders) or self.setup.rules.dice

    @property
    def can_roll(self) -> bool:
        return self.scores[self.mover] + self.turn_total < self.setup.goal

    @property
    def can_hold(self) -> bool:
        return self.turn_total > 0

    @property
    def has_choice(self) -> bool:
        """Whether the player to move may either roll or hold."""
        return self.can_hold and self.can_roll

    def roll(self, *faces: int) -> "State":
        """Roll the given faces, or fair dice if none are given.

        >>> new_game(["Ann", "Bo"]).roll(4).roll(5).turn_total
        9
        """
        if any(as_integer(face) not in FACES for face in faces):
            raise IllegalMove.because("face")
        return apply(self, tuple(map(int, faces)) or fair_dice(self.dice))

    def hold(self) -> "State":
        """Bank the turn total, and pass the turn on.

        >>> game = new_game(["Ann", "Bo"]).roll(4).hold()
        >>> game.scores, game.mover
        ((4, 0), 1)
        """
        return apply(self, HOLD)


def new_game(
    names: Sequence[str],
    goal: int = 100,
    rules: str = "classic",
    start: str = "first",
    head_starts: Sequence[int] = (),
) -> State:
    """Start a game for 2 to 8 players. Raises `SetupError` if it cannot be played.

    >>> new_game(["Ann", "Bo"], goal=50).roll(6).hold().scores
    (6, 0)
    """
    return opening(check_setup(names, None, goal, rules, start, head_starts=head_starts))


def opening(setup: Setup) -> State:
    """Return the position before the first move."""
    seats = len(setup.names)
    contenders = tuple(range(seats)) if setup.start == "roll-off" else ()
    return State(setup, scores=setup.head_starts, best_turns=(0,) * seats, contenders=contenders)


def replay(setup: Setup, moves: Iterable[Move]) -> Iterator[State]:
    """Play the moves in order, and give every position, the opening first.

    >>> setup = check_setup(["Ann", "Bo"], start="first")
    >>> [state.turn_total for state in replay(setup, [(4,), (5,), HOLD])]
    [0, 4, 9, 0]
    """
    return accumulate(moves, apply, initial=opening(setup))


def apply(state: State, move: Move) -> State:
    """Return the position after a move. Raises `IllegalMove` if the rules forbid it.

    >>> game = apply(new_game(["Ann", "Bo"]), (6,))
    >>> apply(game, (1,)).last.kind
    'bust'
    """
    if state.over:
        raise IllegalMove.because("over")
    if move == HOLD:
        return _hold(state)
    if len(move) != state.dice:
        code = "one-die" if state.dice == 1 else "more-dice"
        raise IllegalMove.because(code, dice=state.dice, given=len(move))
    return _roll_off(state, move) if state.contenders else _roll(state, move)


def _roll_off(state: State, faces: Faces) -> State:
    rolled = zip(state.contenders, faces, strict=True)
    top = tuple(seat for seat, face in rolled if face == max(faces))
    return state._replace(
        mover=top[0],
        contenders=top if len(top) > 1 else (),
        moves=state.moves + 1,
        last=Event("roll-off", state.contenders, faces),
    )


def _roll(state: State, faces: Faces) -> State:
    if not state.can_roll:
        raise IllegalMove.because("must-hold")
    effect, points, why = state.setup.rules.outcomes[faces]
    seat, scores = state.mover, state.scores
    rolls = (*state.rolls, faces) if state.turn_total else (faces,)
    if effect == "add":
        mover, turn_total = seat, state.turn_total + points
    else:
        mover, turn_total, points = (seat + 1) % len(scores), 0, state.turn_total
    if effect == "wipe":
        points += scores[seat]
        scores = _with(scores, seat, 0)
    event = Event(effect, seats=(seat,), faces=faces, points=points, why=why)
    return State(
        setup=state.setup,
        scores=scores,
        best_turns=state.best_turns,
        mover=mover,
        turn_total=turn_total,
        rolls=rolls,
        moves=state.moves + 1,
        last=event,
        turn_end=state.turn_end if effect == "add" else event,
    )


def _hold(state: State) -> State:
    if not state.can_hold:
        raise IllegalMove.because("must-roll")
    seat, points = state.mover, state.turn_total
    won = not state.can_roll
    event = Event("hold", seats=(seat,), faces=state.rolls[-1], points=points)
    return state._replace(
        scores=_with(state.scores, seat, state.scores[seat] + points),
        best_turns=_with(state.best_turns, seat, max(state.best_turns[seat], points)),
        mover=seat if won else (seat + 1) % len(state.scores),
        turn_total=0,
        over=won,
        moves=state.moves + 1,
        last=event,
        turn_end=event,
    )


def _with(values: tuple[int, ...], seat: int, value: int) -> tuple[int, ...]:
    return (*values[:seat], value, *values[seat + 1 :])
