"""The exact long run of the class games, and the statistics of a class's scores."""

from collections import Counter
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from pig.class_game.rounds import ClassRules
from pig.game.dice import FACES

SITTING_NUMBERS = range(1, 61)


class Spread(NamedTuple):
    least: int
    lower_quartile: float
    median: float
    upper_quartile: float
    most: int
    mean: float


def long_run_score(rules: ClassRules, sit_at: int) -> float:
    """Work out the average final score of a pupil who sits as soon as they have `sit_at`."""
    rolls = list(product(FACES, repeat=rules.dice))
    reached = [1.0] + [0.0] * (max(sit_at, rules.safe * 6) + 6 * rules.dice)  # by total
    for _safe_roll in range(rules.safe):
        reached = [sum(reached[max(0, total - 6) : total]) / 6 for total in range(len(reached))]
    ways = Counter((rules.effect(faces, rules.safe), sum(faces)) for faces in rolls)
    wiped = 0.0
    for total in range(sit_at):
        for (effect, points), count in ways.items():
            chance = reached[total] * count / len(rolls)
            reached[total + points] += chance if effect == "add" else 0
            wiped += chance if effect == "wipe" else 0
    banked = sum(total * reached[total] for total in range(sit_at, len(reached)))
    return sum(banked * (1 - wiped) ** later for later in range(rules.rounds))


def length_chance(rules: ClassRules, rolls: int) -> float:
    """Give the chance that a round is lost on exactly this roll, if someone is still standing."""
    survives = (5 / 6) ** rules.dice
    return survives ** (rolls - rules.safe - 1) * (1 - survives) if rolls > rules.safe else 0.0


def spread(scores: Sequence[int]) -> Spread:
    ordered = sorted(scores)
    lower, middle, upper = (
        sum(ordered[place] for place in places) / len(places)
        for places in quartile_places(len(ordered))
    )
    return Spread(ordered[0], lower, middle, upper, ordered[-1], sum(ordered) / len(ordered))


def quartile_places(count: int) -> list[range]:
    """Find, among this many sorted scores, the one or two that give each quartile.

    The outer two are the medians of the halves, and an odd number's middle score is in neither.
    """
    half = count // 2
    parts = range(half), range(count), range(count - half, count)
    return [part[(len(part) - 1) // 2 : len(part) // 2 + 1] for part in parts]
