"""A player's costliest habit, from the choices that went against the three steps."""

from collections.abc import Sequence
from typing import NamedTuple

from pig.game.turns import State
from pig.strategy.odds import NEAR_TIE
from pig.strategy.review import Account
from pig.strategy.steps import USUAL_HOLD, Step, step_at, steps_hold

_TRIFLE = 0.001  # of a win. Small costs add up to a habit, but not those below this


class Doubt(NamedTuple):
    """A choice that was not the best."""

    state: State
    held: bool
    cost: float  # win chance, or where there are no exact odds, a guess at it for ranking


class Habit(NamedTuple):
    holds_early: bool  # or else rolls on too long
    step: Step  # the one that was missed
    times: int


def doubts_in(account: Account) -> list[Doubt]:
    """The costliest first."""
    costly = sorted((d for d in account.decisions if d.cost), key=lambda d: -d.cost)
    return [Doubt(decision.state, decision.held, decision.cost) for decision in costly]


def worth_telling(doubt: Doubt) -> bool:
    against_the_steps = doubt.held != steps_hold(doubt.state)
    return doubt.cost >= (_TRIFLE if against_the_steps else NEAR_TIE)


def habit(doubts: Sequence[Doubt]) -> Habit | None:
    """Find the commonest way of going against the steps, if it cost enough to matter."""
    groups: dict[tuple[bool, Step], list[Doubt]] = {}
    for doubt in doubts:
        if worth_telling(doubt) and doubt.held != steps_hold(doubt.state):
            missed = step_at(doubt.state) if doubt.held else 1
            groups.setdefault((doubt.held, missed), []).append(doubt)
    if (True, 1) in groups:  # the first step mends low holds near the goal too
        groups[True, 1] += [d for d in groups.get((True, 2), ()) if d.state.turn_total < USUAL_HOLD]
    costs = {kind: sum(doubt.cost for doubt in group) for kind, group in groups.items()}
    ranked = [(len(groups[kind]), cost, kind) for kind, cost in costs.items() if cost >= NEAR_TIE]
    if not ranked:
        return None
    kind = max(ranked)[-1]
    turns = {_turn_began(doubt.state) for doubt in groups[kind]}
    return Habit(*kind, times=len(turns))


def _turn_began(state: State) -> int:
    """Several late rolls in one turn are one time."""
    return state.moves - len(state.throws)
