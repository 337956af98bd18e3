"""Skill as win chance given away, beside what each computer would give away in the same turns."""

from collections.abc import Sequence

from pig.game.turns import State
from pig.strategy.bots import COMPUTERS_POINTS
from pig.strategy.odds import Odds
from pig.strategy.plans import hold_at, turn_for
from pig.strategy.review import position


def computers_losses(states: Sequence[State], seat: int, odds: Odds) -> list[float]:
    """List what holding at each of `COMPUTERS_POINTS` would lose in this seat's turns."""
    starts = [s for s in states if s.phase == "playing" and s.mover == seat and not s.turn_total]
    return [sum(_loss(s, point, odds) for s in starts) for point in COMPUTERS_POINTS]


def _loss(start: State, point: int, odds: Odds) -> float:
    mine, theirs, _total = position(start)
    turn = turn_for(hold_at(min(point, odds.goal - mine)), start.setup.rules.chances)
    ends = zip(turn.totals, turn.chances, strict=True)
    value = sum(chance * odds.hold(mine, theirs, total) for total, chance in ends)
    value += turn.bust * (1 - odds.opening(theirs, mine)) + turn.wipe * (
        1 - odds.opening(theirs, 0)
    )
    return max(0.0, odds.opening(mine, theirs) - value)
