"""Roll or hold? Positions of classic Pig to 100 that practise the three tips.

Everyone must get the same ones, so they rest only on `Random.random`, which Python keeps stable.
"""

from collections.abc import Sequence
from random import Random
from typing import Literal, NamedTuple, TypeVar

from pig.common.jobs import Job
from pig.game.turns import State, new_game
from pig.strategy.odds import USUAL_GOAL, Odds, best_plan
from pig.strategy.plans import first_hold
from pig.strategy.tips import (
    HOLD_WHEN_BEHIND,
    NEAR_THE_GOAL,
    USUAL_HOLD,
    holds_by_tips,
    tip_for,
    tips_are_safe,
)

T = TypeVar("T")
Kind = Literal["tip 1", "tip 2", "tip 3", "any hold", "low roll", "odd hold", "odd roll"]
A_SET = 5
CLEAR_GAP = 0.01
_ALIKE = 8  # two puzzles are alike if both their scores are this close
_WORTH_ASKING = 12  # with less at risk, everybody rolls
_PAST_THE_HOLD = 10  # one roll too many costs little, so a clear hold needs a total well past it
_HIGHEST_ROLL = 40
_HIGHEST_HOLD = 55
_WIDEST_LEAD = 45
_TRIES_AT_A_SCORE = 12
_SCORES = (0, *range(6, USUAL_GOAL - _WORTH_ASKING))


class Puzzle(NamedTuple):
    mine: int
    theirs: int
    total: int
    goal: int = USUAL_GOAL
    rules: str = "classic"

    @property
    def state(self) -> State:
        game = new_game(["A", "B"], self.goal, self.rules)
        return game._replace(scores=(self.mine, self.theirs), turn_total=self.total)

    def chances(self, odds: Odds) -> tuple[float, float]:
        """Give the chance of winning after rolling, and after holding."""
        spot = self.mine, self.theirs, self.total
        return odds.roll(*spot), odds.hold(*spot)

    def answer(self, odds: Odds) -> str:
        roll, hold = self.chances(odds)
        return "hold" if hold > roll else "roll"


def puzzles_for(seed: str, odds: Odds) -> Job[list[Puzzle]]:
    """Make one for each tip and one more, in any order, and then one that the tips get wrong."""
    random = Random(seed)
    extra: list[Kind] = ["any hold", "any hold", "low roll"]
    odd: list[Kind] = ["odd hold", "odd roll"]
    kinds: list[Kind] = ["tip 1", "tip 2", "tip 3", _pick(random, extra), _pick(random, odd)]
    found: list[Puzzle] = []
    while len(found) < A_SET:
        if puzzle := _find(kinds[len(found)], random, odds, unlike=found):
            found.append(puzzle)
        if len(found) == A_SET - 1 and _one_number_solves(found, odds):
            found.clear()
        yield len(found) / A_SET
    return [*sorted(found[:-1], key=lambda _puzzle: random.random()), found[-1]]


def _one_number_solves(puzzles: Sequence[Puzzle], odds: Odds) -> bool:
    """Say whether holding at some fixed total, whatever the scores, gets them all right."""
    rolls = [puzzle.total for puzzle in puzzles if puzzle.answer(odds) == "roll"]
    holds = [puzzle.total for puzzle in puzzles if puzzle.answer(odds) == "hold"]
    return max(rolls) < min(holds)


def _find(kind: Kind, random: Random, odds: Odds, unlike: Sequence[Puzzle]) -> Puzzle | None:
    """Look for a puzzle of one kind. The mover's score is drawn first, so that it varies."""
    mine = _pick(random, _SCORES)
    rivals = [
        theirs
        for theirs in _SCORES
        if abs(theirs - mine) <= _WIDEST_LEAD
        and _suits(kind, mine, theirs)
        and all(max(abs(p.mine - mine), abs(p.theirs - theirs)) > _ALIKE for p in unlike)
    ]
    for _try in range(_TRIES_AT_A_SCORE if rivals else 0):
        theirs = _pick(random, rivals)
        asked = (Puzzle(mine, theirs, total) for total in _totals(kind, mine, theirs, odds))
        if clear := [puzzle for puzzle in asked if _is_clear(kind, puzzle, odds)]:
            return _pick(random, clear)
    return None


def _suits(kind: Kind, mine: int, theirs: int) -> bool:
    if kind.startswith("tip"):
        return kind == f"tip {tip_for(mine, theirs, USUAL_GOAL)}"
    return kind != "any hold" or mine < USUAL_GOAL - NEAR_THE_GOAL


def _totals(kind: Kind, mine: int, theirs: int, odds: Odds) -> list[int]:
    """List the totals to try. A tip's puzzle is one that the other two tips would get wrong."""
    if kind == "low roll":
        totals = range(_WORTH_ASKING, USUAL_HOLD)
    elif kind == "tip 2":
        totals = range(HOLD_WHEN_BEHIND if mine < theirs else USUAL_HOLD, _HIGHEST_ROLL)
    elif kind == "tip 3":
        totals = range(USUAL_HOLD, HOLD_WHEN_BEHIND)
    elif kind == "odd roll":
        totals = range(USUAL_HOLD, _HIGHEST_ROLL)
    else:
        first = first_hold(best_plan(odds, mine, theirs), to_win=USUAL_GOAL - mine)
        totals = range(first, first + _PAST_THE_HOLD + 1) if first else range(0)
    return [total for total in totals if mine + total < USUAL_GOAL and total <= _HIGHEST_HOLD]


def _is_clear(kind: Kind, puzzle: Puzzle, odds: Odds) -> bool:
    """Say whether its move is clearly right, and the tips are right unless it is odd."""
    roll, hold = puzzle.chances(odds)
    is_a_hold = kind in ("tip 1", "any hold", "odd hold")
    if (hold - roll if is_a_hold else roll - hold) < CLEAR_GAP:
        return False
    spot = puzzle.mine, puzzle.theirs, puzzle.total
    tips_are_right = holds_by_tips(*spot, USUAL_GOAL) == is_a_hold
    if kind.startswith("odd"):
        return not tips_are_right
    return tips_are_right and tips_are_safe(*spot, odds)


def _pick(random: Random, choices: Sequence[T]) -> T:
    return choices[int(random.random() * len(choices))]
