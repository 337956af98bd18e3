"""Where a strategy loses most: the cost of each wrong choice, times how often it arises."""

from heapq import nlargest
from typing import NamedTuple

from pig.game.rules import Chances
from pig.jobs import Job, stage
from pig.strategy.odds import Odds, Plan
from pig.strategy.plans import Plans, Turn, reach_of, turns_of

_SETTLED = 1e-3  # of a game, still to be followed after wipes
_LOOKED_AT = 300  # the pairs of scores where a wrong choice is likeliest


class CostlyChoice(NamedTuple):
    weight: float  # win chance lost here in an average game
    mine: int
    theirs: int
    total: int
    holds: bool  # what the strategy does
    cost: float
    often: float  # times in an average game


def costliest(
    plans: Plans, perfect: Plans, odds: Odds, chances: Chances, most: int
) -> Job[list[CostlyChoice]]:
    """The worst position for each pair of scores, the costliest first."""
    visits = yield from stage(turn_visits(plans, perfect, chances), 0, 0.7)
    known: dict[tuple[Plan, Plan], list[tuple[int, float]]] = {}
    suspects = []
    for mine, row in enumerate(visits):
        for theirs, times in enumerate(row):
            pair = plans[mine][theirs], perfect[mine][theirs]
            if pair not in known:
                known[pair] = _disagreements(*pair, chances)
            if known[pair]:
                suspects.append((times * known[pair][0][1], mine, theirs, known[pair]))
        yield 0.7

    def choice(mine: int, theirs: int, total: int, chance: float) -> CostlyChoice:
        gap = odds.roll(mine, theirs, total) - odds.hold(mine, theirs, total)
        often = visits[mine][theirs] * chance
        return CostlyChoice(often * abs(gap), mine, theirs, total, gap > 0, abs(gap), often)

    worst = []
    for _likelihood, mine, theirs, totals in sorted(suspects, reverse=True)[:_LOOKED_AT]:
        worst.append(max(choice(mine, theirs, *each) for each in totals))
        yield 0.9
    return [each for each in nlargest(most, worst) if each.weight > 0]


def turn_visits(a: Plans, b: Plans, chances: Chances) -> Job[list[list[float]]]:
    """How many turns A begins at each pair of scores in an average game, taking turns to start."""
    goal = len(a)
    turns_a, turns_b = (yield from turns_of(a, chances)), (yield from turns_of(b, chances))
    visits = [[0.0] * goal for _row in a]
    # Turns still to be followed, by the mover's score and then the other's.
    for_a, for_b = ([[0.0] * goal for _row in a] for _side in "ab")
    for_a[0][0] = for_b[0][0] = 0.5
    while sum(map(sum, for_a + for_b)) > _SETTLED:
        for i in range(goal):
            for j in range(goal):
                mine, theirs = turns_a[i][j], turns_b[j][i]
                x = (for_a[i][j] + for_b[j][i] * theirs.bust) / (1 - mine.bust * theirs.bust)
                y = for_b[j][i] + x * mine.bust
                for_a[i][j] = for_b[j][i] = 0.0
                visits[i][j] += x
                _hand_over(x, mine, i, for_b[j])
                _hand_over(y, theirs, j, for_a[i])
            yield i / goal
    return visits


def _hand_over(times: float, turn: Turn, banked: int, next_turns: list[float]) -> None:
    next_turns[0] += times * turn.wipe
    for total, chance in zip(turn.totals, turn.chances, strict=True):
        if banked + total < len(next_turns):
            next_turns[banked + total] += times * chance


def _disagreements(plan: Plan, perfect: Plan, chances: Chances) -> list[tuple[int, float]]:
    """The totals at which the two differ, with the chance of reaching each, likeliest first."""
    reached = reach_of(plan, chances)[: len(perfect)]
    differ = (
        (total, chance)
        for total, chance in enumerate(reached)
        if chance and (total >= len(plan) or plan[total]) != perfect[total]
    )
    return sorted(differ, key=lambda each: -each[1])
