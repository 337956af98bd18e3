"""Three tips for classic Pig that a player can remember, and that come close to perfect play."""

from typing import Literal

from pig.common.wording import N_
from pig.game.rules import RULES, RuleSet
from pig.strategy.odds import Odds
from pig.strategy.plans import hold_at, turn_for

TIPS = (
    N_("Hold when your turn total reaches 20."),
    N_("Once anyone has 70, keep rolling until you can win."),
    N_("Until then, hold at 25 instead of 20 when you are behind."),
)
USUAL_HOLD = 20
NEAR_THE_GOAL = 30
HOLD_WHEN_BEHIND = 25
_SAFE_COST = 0.01  # of a win


def has_tips(rules: RuleSet) -> bool:
    return rules.key == "classic"


def tip_for(mine: int, theirs: int, goal: int) -> Literal[1, 2, 3]:
    if goal - max(mine, theirs) <= NEAR_THE_GOAL:
        return 2
    return 3 if mine < theirs else 1


def holds_by_tips(mine: int, theirs: int, total: int, goal: int) -> bool:
    return total >= _point_by_tips(mine, theirs, goal)


def tips_are_safe(mine: int, theirs: int, total: int, odds: Odds) -> bool:
    """Say whether following the tips for the rest of this turn costs under one game in 100."""
    point = _point_by_tips(mine, theirs, odds.goal)
    turn = turn_for(hold_at(max(0, point - total)), RULES[odds.rules].chances)
    ends = zip(turn.totals, turn.chances, strict=True)
    by_tips = sum(chance * odds.hold(mine, theirs, total + more) for more, chance in ends)
    by_tips += turn.bust * (1 - odds.opening(theirs, mine))
    return odds.win(mine, theirs, total) - by_tips < _SAFE_COST


def _point_by_tips(mine: int, theirs: int, goal: int) -> int:
    points = {1: USUAL_HOLD, 2: goal - mine, 3: HOLD_WHEN_BEHIND}
    return points[tip_for(mine, theirs, goal)]
