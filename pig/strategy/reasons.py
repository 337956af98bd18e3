"""Why a move is right: where to hold at these scores, and what moves that from the usual number."""

from functools import lru_cache
from typing import Literal, NamedTuple

from pig.game.setup import Setup
from pig.game.turns import State
from pig.strategy.bots import break_even, leading_rival, lean_to_hold
from pig.strategy.odds import Odds

Cause = Literal[
    "usual", "near-usual", "behind", "ahead", "even-turns",  # with a number to hold at
    "rival-near", "nearly-there",  # with none: roll for the win
    "one-more", "finish-now",  # past that number, where rolling is right again
]  # fmt: skip


class Reason(NamedTuple):
    cause: Cause
    point: int | None  # the first turn total at which to hold, if there is one short of the goal
    usual: int  # where a roll stops gaining points on average
    left: int  # the points that someone still needs, where the cause is about that


def reason_at(state: State, odds: Odds) -> Reason:
    setup, total = state.setup, state.turn_total
    mine, theirs = state.scores[state.mover], leading_rival(state)
    point, usual = _first_hold(setup, mine, theirs, odds), break_even(setup.rules, mine)
    left = setup.goal - mine
    if point is None and theirs > mine:
        return Reason("rival-near", None, usual, setup.goal - theirs)
    if point is None:
        return Reason("nearly-there", None, usual, left - total)
    if total > point and lean_to_hold(state, odds) <= 0:
        is_last_run = not any(_holds(state, more, odds) for more in range(total, left))
        return Reason("finish-now" if is_last_run else "one-more", point, usual, left - total)
    if abs(point - usual) <= 1:
        return Reason("usual" if point == usual else "near-usual", point, usual, left)

    # With level scores only the distance to the goal moves the number. The race does the rest.
    level = _first_hold(setup, mine, mine, odds) or left
    direction = 1 if point > usual else -1
    by_race, by_distance = (point - level) * direction, (level - usual) * direction
    if by_race >= by_distance and (theirs - mine) * direction > 0:
        return Reason("behind" if theirs > mine else "ahead", point, usual, left)
    return Reason("even-turns", point, usual, left)


@lru_cache(maxsize=2)  # both stay the same for a whole turn
def _first_hold(setup: Setup, mine: int, theirs: int, odds: Odds) -> int | None:
    start = State(setup, scores=(mine, theirs), best_turns=())
    return next((t for t in range(1, setup.goal - mine) if _holds(start, t, odds)), None)


def _holds(state: State, total: int, odds: Odds) -> bool:
    return lean_to_hold(state._replace(turn_total=total), odds) > 0
