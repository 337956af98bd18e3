"""What can be said of a game without exact odds: its worst busts, and where Truffle disagrees."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from pig.common.jobs import Job
from pig.game.turns import State
from pig.strategy.bots import lean_to_hold
from pig.strategy.habits import Doubt
from pig.strategy.odds import Odds


class RoughReview(NamedTuple):
    """Each list is by seat."""

    worst_busts: list[int]  # the most points lost to one throw
    doubts: list[list[Doubt]]  # every choice that Truffle would not have made, the worst first


def rough_review(states: Sequence[State], odds: Odds) -> Job[RoughReview]:
    worst_busts = [0] * len(states[0].scores)
    doubts: list[list[Doubt]] = [[] for _seat in worst_busts]
    for before, after in pairwise(states):
        event, seat = after.last, before.mover
        assert event
        if event.kind in ("bust", "wipe"):
            worst_busts[seat] = max(worst_busts[seat], event.points)
        if before.has_choice:
            held = event.kind == "hold"
            against = lean_to_hold(before, odds) * (-1 if held else 1)
            if against > 0:
                doubts[seat].append(Doubt(before, held, against))
        yield before.moves / len(states)
    return RoughReview(worst_busts, [sorted(d, key=lambda doubt: -doubt.cost) for d in doubts])
