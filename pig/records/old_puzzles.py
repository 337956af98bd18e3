"""The puzzles of format 2, which stored a day's answers alone. Never change how they are made."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random

from pig.records.practice import Day
from pig.strategy.odds import Odds, best_plan
from pig.strategy.puzzles import A_SET, CLEAR_GAP, Puzzle

_USUAL_HOLD = 20
_WORTH_ASKING = 12  # with less at risk, everybody rolls


def puzzles_of(day: Day, odds: Odds) -> list[Puzzle]:
    """Give the puzzles of a day that has been begun, whichever format stored it."""
    stored = [Puzzle(mine, theirs, total) for mine, theirs, total in day.positions]
    return stored or _old_puzzles(day.id, odds)


@lru_cache(maxsize=8)
def _old_puzzles(seed: str, odds: Odds) -> list[Puzzle]:
    """Make at least one hold, and at least two rolls that "hold at 20" gets wrong."""
    random = Random(seed)
    kinds = ["hold", "bold roll", "bold roll"]
    kinds += [("hold", "hold", "roll")[int(random.random() * 3)] for _extra in range(2)]
    kinds.sort(key=lambda _kind: random.random())
    found: list[Puzzle] = []
    while len(found) < A_SET:
        kind = kinds[len(found)]
        fitting = [p for p in _decisions(random, odds) if p not in found and _fits(p, kind, odds)]
        if fitting:
            found.append(fitting[int(random.random() * len(fitting))])
    return found


def _fits(puzzle: Puzzle, kind: str, odds: Odds) -> bool:
    if kind != "hold" and (puzzle.total >= _USUAL_HOLD) != (kind == "bold roll"):
        return False
    roll, hold = puzzle.chances(odds)
    return (hold - roll if kind == "hold" else roll - hold) >= CLEAR_GAP


def _decisions(random: Random, odds: Odds) -> Iterator[Puzzle]:
    """Play one game, and give each position in which there was a real choice."""
    mine = theirs = 0
    while theirs < odds.goal:
        plan, total = best_plan(odds, mine, theirs), 0
        while total < len(plan) and not plan[total]:
            face = 1 + int(random.random() * 6)
            total = 0 if face == 1 else total + face
            if face == 1:
                break
            if _WORTH_ASKING <= total < len(plan):
                yield Puzzle(mine, theirs, total)
        mine, theirs = theirs, mine + total
