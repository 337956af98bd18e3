"""Where to hold in this turn, and why, if that is far from what the three steps say."""

from typing import Literal

from pig.game.turns import State
from pig.strategy.bots import leading_rival, lean_to_hold
from pig.strategy.odds import Odds, is_exact
from pig.strategy.steps import usual_point

Cause = Literal["behind", "within-reach", "saves-a-turn", "ahead", "too-far"]
_FAR = 4  # points between the best total and the usual one


def best_point(state: State, odds: Odds) -> int:
    """Find the turn total to keep going to, or if holding is right, the lowest that was enough.

    Where it is best to roll for the win, this is all that is left.
    """
    lowest = 1 if lean_to_hold(state, odds) > 0 else state.turn_total + 1
    return _first_hold(state, lowest, odds)


def cause_at(state: State, odds: Odds) -> Cause | None:
    """Say what moves the best total far from the usual one, where that is known for sure."""
    if not is_exact(state.setup):
        return None
    point, usual = best_point(state, odds), usual_point(state)
    if abs(point - usual) < _FAR:
        return None
    mine, theirs = state.scores[state.mover], leading_rival(state)
    left = state.setup.goal - mine
    # With level scores only the distance to the goal moves the total. The race does the rest.
    level = _first_hold(state._replace(scores=(mine, mine)), 1, odds)
    by_the_race = _first_hold(state, 1, odds) - level
    if point > usual:
        if theirs > mine and by_the_race > 0:
            return "behind"
        return "within-reach" if point == left else "saves-a-turn"
    if mine > theirs and by_the_race < 0:
        return "ahead"
    return "too-far" if usual == left else None


def _first_hold(state: State, lowest: int, odds: Odds) -> int:
    left = state.setup.goal - state.scores[state.mover]
    totals = range(lowest, left)
    return next((t for t in totals if lean_to_hold(state._replace(turn_total=t), odds) > 0), left)
