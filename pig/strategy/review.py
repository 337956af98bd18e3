"""Split a finished game into luck and choices."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from pig.common.jobs import Job
from pig.game.dice import FACES
from pig.game.setup import Setup
from pig.game.turns import Move, State, replay
from pig.strategy.odds import NEAR_TIE, Odds


class Decision(NamedTuple):
    """A moment when both Roll and Hold were allowed. Chances are the mover's."""

    state: State
    held: bool
    roll: float
    hold: float

    @property
    def cost(self) -> float:
        return max(self.roll, self.hold) - (self.hold if self.held else self.roll)


class Account(NamedTuple):
    """One player's game: what their own choices and their own dice did to their win chance."""

    decisions: list[Decision]
    luck: float

    @property
    def given_away(self) -> float:
        return sum(decision.cost for decision in self.decisions)

    @property
    def mistakes(self) -> list[Decision]:
        """The one list of mistakes: each choice that cost half a percentage point, or more."""
        costly = (decision for decision in self.decisions if decision.cost >= NEAR_TIE)
        return sorted(costly, key=lambda decision: -decision.cost)


class Causes(NamedTuple):
    """What each thing added to one player's chance of winning."""

    head_start: float
    dice: float
    choices: float


class Review(NamedTuple):
    chances: list[float]  # the first seat's, in every position
    accounts: tuple[Account, Account]
    level_start: float  # the first seat's chance, had nobody had a head start

    def causes(self, seat: int) -> Causes:
        """Split a result into its causes. Added to a level start's chance, they give 1 or 0."""
        mine, theirs = self.accounts[seat], self.accounts[1 - seat]
        head_start = self.chances[0] - self.level_start
        return Causes(
            head_start=-head_start if seat else head_start,
            dice=mine.luck - theirs.luck,
            choices=theirs.given_away - mine.given_away,
        )


def win_chance(state: State, seat: int, odds: Odds) -> float:
    if state.over:
        return float(state.winner == seat)
    if state.contenders:
        mine, theirs = state.scores[seat], state.scores[1 - seat]
        return (odds.opening(mine, theirs) + 1 - odds.opening(theirs, mine)) / 2
    chance = odds.win(*position(state))
    return chance if seat == state.mover else 1 - chance


def position(state: State) -> tuple[int, int, int]:
    """Turn a two-player state into the three numbers that `Odds` takes."""
    return state.scores[state.mover], state.scores[1 - state.mover], state.turn_total


def replaying(setup: Setup, moves: Sequence[Move]) -> Job[list[State]]:
    """List every position of a game, a little at a time, since it may be very long."""
    states = []
    for state in replay(setup, moves):
        states.append(state)
        if state.moves % 100 == 0:
            yield state.moves / (len(moves) + 1)
    return states


def review(states: Sequence[State], odds: Odds) -> Job[Review]:
    decisions: tuple[list[Decision], ...] = ([], [])
    luck = [0.0, 0.0]
    chances = [win_chance(states[0], 0, odds)]
    for before, after in pairwise(states):
        chances.append(win_chance(after, 0, odds))
        seat = after.mover if before.contenders else before.mover  # a roll-off is its winner's luck
        expected, got = (1 - chance if seat else chance for chance in chances[-2:])
        held = after.last is not None and after.last.kind == "hold"
        if before.has_choice:
            roll, hold = odds.roll(*position(before)), odds.hold(*position(before))
            expected = hold if held else roll
            decisions[seat].append(Decision(before, held, roll, hold))
        luck[seat] += got - expected
        yield before.moves / len(states)
    accounts = Account(decisions[0], luck[0]), Account(decisions[1], luck[1])
    return Review(chances, accounts, win_chance(states[0]._replace(scores=(0, 0)), 0, odds))


def worst_busts(states: Sequence[State]) -> list[int]:
    """List the most points that each seat lost to one roll."""
    worst = [0] * len(states[0].scores)
    for event in (state.last for state in states):
        if event and event.kind in ("bust", "wipe"):
            worst[event.seats[0]] = max(worst[event.seats[0]], event.points)
    return worst


def face_counts(states: Sequence[State]) -> list[list[int]]:
    """Count how often each seat rolled each face, the roll-off included."""
    counts: Counter[tuple[int, int]] = Counter()
    for event in (state.last for state in states):
        if event and event.kind != "hold":
            seats = event.seats if event.kind == "roll-off" else event.seats * len(event.faces)
            counts.update(zip(seats, event.faces, strict=True))
    return [[counts[seat, face] for face in FACES] for seat in range(len(states[0].scores))]
