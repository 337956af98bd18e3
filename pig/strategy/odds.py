"""The exact odds of any two-player position, read from a solved table."""

import sys
from collections.abc import Sequence

from pig.common.jobs import Job, finish
from pig.common.typed import as_integer
from pig.game.rules import RuleSet
from pig.game.setup import Setup, check_rules
from pig.strategy.solver import Ladder, solve_table

EXACT_GOALS = range(1, 201)
USUAL_GOAL = 100
NEAR_TIE = 0.005  # a choice that costs less win chance than this is as good as the best

# Whether to hold at each turn total. Past its end the goal is reached, and the win is banked.
Plan = bytes


class Odds:
    """Win chances for the player to move, when both play perfectly from here on."""

    def __init__(self, rules: RuleSet, table: Sequence[Sequence[float]]) -> None:
        self.goal = len(table)
        self.rules = rules.key
        self._chances = rules.chances
        self._table = table
        self._ladders: dict[int, Ladder] = {}

    def __repr__(self) -> str:
        return f"<Odds for {self.rules} to {self.goal}>"

    def win(self, mine: int, theirs: int, turn_total: int = 0) -> float:
        """Return the chance after the better of rolling and holding."""
        roll = self.roll(mine, theirs, turn_total)
        return max(roll, self.hold(mine, theirs, turn_total)) if turn_total else roll

    def roll(self, mine: int, theirs: int, turn_total: int = 0) -> float:
        """Return the chance after choosing to roll."""
        mine, theirs, turn_total = self._check(mine, theirs, turn_total)
        ladder, fall = self._borrow(mine, theirs)
        line = ladder.roll(min(mine + turn_total, self.goal))
        self._ladders[theirs] = ladder
        return min(1.0, line.real + line.imag * fall)

    def hold(self, mine: int, theirs: int, turn_total: int) -> float:
        """Return the chance after choosing to hold, which needs a turn total above zero."""
        mine, theirs, turn_total = self._check(mine, theirs, turn_total)
        if turn_total == 0:
            raise ValueError("Holding is not allowed while turn_total is 0.")
        banked = mine + turn_total
        return 1.0 if banked >= self.goal else max(0.0, 1 - self._table[theirs][banked])

    def opening(self, mine: int, theirs: int) -> float:
        """Read the chance of winning at the start of a turn, straight from the table."""
        return self._table[mine][theirs]

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"_ladders": {}}  # a cache, which other threads may be changing

    def _check(self, mine: int, theirs: int, turn_total: int) -> tuple[int, int, int]:
        return (
            check_number("mine", mine, range(self.goal)),
            check_number("theirs", theirs, range(self.goal)),
            check_number("turn_total", turn_total, range(sys.maxsize)),
        )

    def _borrow(self, mine: int, theirs: int) -> tuple[Ladder, float]:
        """Take a ladder for these scores out of the cache, so that no other thread shares it."""
        replies = self._table[theirs]
        ladder = self._ladders.pop(theirs, None) or Ladder(self._chances, replies)
        fall = self._chances.bust * (1 - replies[mine]) + self._chances.wipe * (1 - replies[0])
        ladder.fit(mine, fall)
        return ladder, fall


def solve(goal: int = 100, rules: str = "classic") -> Odds:
    """Solve two-player Pig to a goal of up to 200. Every chance is within 1e-9 of the truth."""
    return finish(solving(goal, rules))


def solving(goal: int, rules: str) -> Job[Odds]:
    goal = check_number("goal", goal, EXACT_GOALS)
    chosen = check_rules(rules)
    return Odds(chosen, (yield from solve_table(goal, chosen.chances)))


def is_exact(game: Setup) -> bool:
    return has_exact_odds(len(game.names), game.goal)


def has_exact_odds(seats: int, goal: int) -> bool:
    return seats == 2 and goal in EXACT_GOALS


def best_plan(odds: Odds, mine: int, theirs: int) -> Plan:
    """Plan a whole turn of perfect play. It is quickest when `mine` goes from high to low."""
    ladder, _ = odds._borrow(mine, theirs)
    plan = b"\0" + ladder.holds[mine + 1 :]
    odds._ladders[theirs] = ladder
    return plan


def check_number(name: str, value: object, allowed: range) -> int:
    number = as_integer(value)
    if number is None:
        raise TypeError(f"{name} must be a whole number, not {value!r:.40}.")
    if number not in allowed:
        limit = "or more" if allowed.stop == sys.maxsize else f"to {allowed[-1]}"
        raise ValueError(f"{name} must be {allowed[0]} {limit}, not {number}.")
    return number
