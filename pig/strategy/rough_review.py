"""A review where there are no exact odds: luck and choices in points, and Truffle as the judge."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from pig.common.jobs import Job
from pig.game.turns import State
from pig.strategy.bots import average_gain, lean_to_hold
from pig.strategy.habits import Doubt
from pig.strategy.odds import Odds


class RoughReview(NamedTuple):
    """By seat. Luck and worth add up to the score."""

    luck: list[float]  # what the rolls gave, less what such rolls give on average
    worth: list[float]  # what the rolls that the player chose to make give on average
    doubts: list[list[Doubt]]  # every choice that Truffle would not have made, the worst first


def rough_review(states: Sequence[State], odds: Odds) -> Job[RoughReview]:
    seats = len(states[0].scores)
    luck, worth = [0.0] * seats, [0.0] * seats
    doubts: list[list[Doubt]] = [[] for _seat in luck]
    for before, after in pairwise(states):
        event, seat = after.last, before.mover
        if event is None or event.kind == "roll-off":
            continue
        held = event.kind == "hold"
        if before.has_choice:
            against = lean_to_hold(before, odds) * (-1 if held else 1)
            if against > 0:
                doubts[seat].append(Doubt(before, held, against))
        if not held:
            gave = event.points if event.kind == "add" else -event.points
            average = average_gain(before.setup.rules, before.scores[seat], before.turn_total)
            luck[seat] += gave - average
            worth[seat] += average
        yield before.moves / len(states)
    return RoughReview(luck, worth, [sorted(d, key=lambda doubt: -doubt.cost) for d in doubts])
