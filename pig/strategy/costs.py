"""Where a strategy loses most: what each turn costs, times how often it arises, by situation."""

from typing import Literal, NamedTuple

from pig.common.jobs import Job, stage
from pig.game.rules import Chances
from pig.strategy.odds import Odds, Plan
from pig.strategy.plans import Plans, Turn, first_hold, reach_of, turn_for, turns_of

_SETTLED = 1e-3  # of a game, still to be followed after wipes
_NEAR, _LEVEL = 0.3, 0.1  # of the goal
Situation = Literal["level", "ahead", "behind", "rival-near", "near"]


class Weakness(NamedTuple):
    cost: float  # the share of games against perfect play that it loses
    situation: Situation
    too_soon: bool  # whether it holds too soon, or else too late
    mine: int  # the scores at which it costs most
    theirs: int
    best_hold: int | None  # there. None is to roll for the win


def weaknesses(plans: Plans, perfect: Plans, odds: Odds, chances: Chances) -> Job[list[Weakness]]:
    """The costliest first. Together they are all that the strategy loses to perfect play."""
    goal, visits = odds.goal, (yield from stage(turn_visits(plans, perfect, chances), 0, 0.7))
    directions: dict[tuple[Plan, Plan], bool] = {}
    costs: dict[tuple[Situation, bool], list[tuple[float, int, int]]] = {}
    for theirs in range(goal):
        after = [1 - odds.opening(theirs, banked) for banked in range(goal)]
        after += [1.0] * len(chances.gains)
        for mine in range(goal):
            pair = plans[mine][theirs], perfect[mine][theirs]
            if pair not in directions:
                directions[pair] = _holds_first(*pair, chances)
            turn = turn_for(pair[0], chances)
            value = turn.after_banking(mine, after)
            value += turn.bust * after[mine] + turn.wipe * after[0]
            cost = visits[mine][theirs] * (odds.opening(mine, theirs) - value)
            kind = _situation(mine, theirs, goal), directions[pair]
            costs.setdefault(kind, []).append((cost, mine, theirs))
        yield 0.7 + 0.3 * theirs / goal

    found = []
    for kind, each in costs.items():
        _worst, mine, theirs = max(each)
        best = first_hold(perfect[mine][theirs], goal - mine)
        found.append(Weakness(sum(cost for cost, *_scores in each), *kind, mine, theirs, best))
    return sorted(found, key=lambda weakness: -weakness.cost)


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


def _situation(mine: int, theirs: int, goal: int) -> Situation:
    if goal - max(mine, theirs) <= _NEAR * goal:
        return "rival-near" if theirs > mine else "near"
    if abs(mine - theirs) < _LEVEL * goal:
        return "level"
    return "ahead" if mine > theirs else "behind"


def _holds_first(plan: Plan, perfect: Plan, chances: Chances) -> bool:
    """Whether it holds at the first total where it differs from perfect play."""
    for total, chance in enumerate(reach_of(plan, chances)[: len(perfect)]):
        holds = total >= len(plan) or bool(plan[total])
        if chance and holds != perfect[total]:
            return holds
    return False
