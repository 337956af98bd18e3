"""Seeded experiments that keep tallies, never games.

A seed fixes the whole stream of rolls, so a result does not depend on how the run was sliced.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice
from math import sqrt
from random import Random

from pig.common.jobs import Job
from pig.game.rules import RuleSet
from pig.strategy.plans import Plans, turn_for

MOST_RUNS = 1_000_000
LONGEST_STREAK = 5  # longer streaks are counted with this one
CONFIDENCE = 0.95
_LONGEST_GAME = 300  # turns each, on average
_SLICE = 2000  # rolls between yields
_BUST, _WIPE = 0, -1


class TurnTrial:
    """Turns played by "hold at N"."""

    def __init__(self, rules: RuleSet, target: int, seed: int) -> None:
        self.turns = 0
        self.scores: Counter[int] = Counter()
        self.last_turn: list[int] = []  # the points of each roll, and 0 for a bust
        # By how many good rolls in a row came just before, across turns.
        self.rolls_after = [0] * (LONGEST_STREAK + 1)
        self.busts_after = [0] * (LONGEST_STREAK + 1)
        self._target = target
        self._streak = 0
        self._rolls = _rolls(rules, seed)

    def play(self, turns: int) -> Job[None]:
        for played in range(turns):
            total, turn = 0, []
            for points in self._rolls:
                self.rolls_after[self._streak] += 1
                turn.append(max(points, 0))
                if points <= _BUST:
                    self.busts_after[self._streak] += 1
                    total = self._streak = 0
                    break
                self._streak = min(self._streak + 1, LONGEST_STREAK)
                total += points
                if total >= self._target:
                    break
            self.scores[total] += 1
            self.turns += 1
            self.last_turn = turn
            if played % 50 == 0:
                yield played / turns


class MatchTrial:
    """Games between two strategies, which take turns to start."""

    def __init__(self, a: Plans, b: Plans, rules: RuleSet, seed: int | None) -> None:
        self.games = [0, 0]  # by who started
        self.wins = [0, 0]  # the first strategy's, by who started
        self.trace: list[tuple[int, int]] = []  # (games, wins) at ever wider steps
        self._plans = (a, b)
        self._rolls = _rolls(rules, seed)

    def play(self, games: int) -> Job[None]:
        goal = len(self._plans[0])
        played = mover = mine = theirs = total = 0
        plan, mark = self._plans[0][0][0], 1.0
        while True:
            for points in islice(self._rolls, _SLICE):
                if points > 0:
                    total += points
                    if total < len(plan) and not plan[total]:
                        continue
                    mine += total
                elif points == _WIPE:
                    mine = 0
                if mine < goal:
                    mover, mine, theirs = 1 - mover, theirs, mine
                else:
                    self.games[played % 2] += 1
                    self.wins[played % 2] += mover == 0
                    played += 1
                    if played >= mark or played == games:
                        self.trace.append((played, sum(self.wins)))
                        mark = played * 1.06
                    if played == games:
                        return
                    mover, mine, theirs = played % 2, 0, 0
                total, plan = 0, self._plans[mover][mine][theirs]
            yield played / games


def drags_on(a: Plans, b: Plans, rules: RuleSet) -> bool:
    """Say whether both strategies bank so rarely that their games would hardly ever end."""
    goal = len(a)

    def turns_alone(plans: Plans) -> float:
        # From each score: the turns until the goal or a wipe, and the chance that it is the goal.
        turns, arrives = [0.0] * (2 * goal + 256), [1.0] * (2 * goal + 256)
        for score in reversed(range(goal)):
            turn = turn_for(plans[score][score], rules.chances)
            ends = list(zip(turn.totals, turn.chances, strict=True))
            turns[score] = (1 + sum(p * turns[score + t] for t, p in ends)) / (1 - turn.bust)
            arrives[score] = sum(p * arrives[score + t] for t, p in ends) / (1 - turn.bust)
        return turns[0] / arrives[0]

    return min(turns_alone(a), turns_alone(b)) > _LONGEST_GAME


def interval(wins: int, games: int) -> tuple[float, float]:
    """Work out Wilson's interval, which is right even for few games and extreme rates."""
    z = 1.959964  # for CONFIDENCE
    middle = (wins + z * z / 2) / (games + z * z)
    half = z * sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return max(0.0, middle - half), min(1.0, middle + half)


def _rolls(rules: RuleSet, seed: int | None) -> Iterator[int]:
    """Roll without end. Each roll gives its points, _BUST or _WIPE."""
    codes = [_WIPE if o.effect == "wipe" else o.points for o in rules.outcomes.values()]
    random = Random(seed)
    fair = 256 - 256 % len(codes)  # higher bytes would favour the first outcomes
    table = [codes[byte % len(codes)] for byte in range(fair)]
    unfair = bytes(range(fair, 256))
    blocks = iter(lambda: random.randbytes(4096).translate(None, unfair), None)
    return map(table.__getitem__, chain.from_iterable(blocks))
