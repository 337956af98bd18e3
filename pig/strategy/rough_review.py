"""A verdict where there are no exact odds: luck in points, and the expert's rule of thumb."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from pig.game.turns import State
from pig.jobs import Job
from pig.strategy.bots import average_gain, lean_to_hold
from pig.strategy.odds import NEAR_TIE, Odds


class Doubt(NamedTuple):
    state: State
    held: bool
    weight: float  # only for ranking: it is no win chance


class RoughReview(NamedTuple):
    luck: list[float]  # per seat: what their rolls gave, less what such rolls give on average
    doubts: list[list[Doubt]]  # per seat, the strongest first
    key_move: int  # the roll that was furthest from its average


def rough_review(states: Sequence[State], odds: Odds) -> Job[RoughReview]:
    luck = [0.0] * len(states[0].scores)
    doubts: list[list[Doubt]] = [[] for _seat in luck]
    widest = 0.0, 0
    for before, after in pairwise(states):
        event, seat = after.last, before.mover
        if event is None or event.kind == "roll-off":
            continue
        held = event.kind == "hold"
        if before.has_choice:
            against = lean_to_hold(before, odds) * (-1 if held else 1)
            if against >= NEAR_TIE:
                doubts[seat].append(Doubt(before, held, against))
        if not held:
            gave = event.points if event.kind == "add" else -event.points
            surprise = gave - average_gain(
                before.setup.rules, before.scores[seat], before.turn_total
            )
            luck[seat] += surprise
            widest = max(widest, (abs(surprise), after.moves))
        yield before.moves / len(states)
    return RoughReview(
        luck, [sorted(d, key=lambda doubt: -doubt.weight) for d in doubts], widest[1]
    )
