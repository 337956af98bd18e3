"""The one thing that a player should do differently, from the choices that cost them."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from pig.game.turns import State
from pig.strategy.bots import break_even
from pig.strategy.odds import NEAR_TIE
from pig.strategy.review import Account
from pig.strategy.steps import step_at, steps_hold

_TRIFLE = 0.001  # of a win. Small costs add up to a habit, but not those below this
Kind = Literal["early", "early-near-goal", "early-behind", "late", "late-behind"]


class Doubt(NamedTuple):
    """A choice that was not the best."""

    state: State
    held: bool
    cost: float  # win chance, or where there are no exact odds, a guess at it for ranking


class Habit(NamedTuple):
    kind: Kind
    times: int


def doubts_in(account: Account) -> list[Doubt]:
    """The costliest first."""
    costly = sorted((d for d in account.decisions if d.cost), key=lambda d: -d.cost)
    return [Doubt(decision.state, decision.held, decision.cost) for decision in costly]


def worth_telling(doubt: Doubt) -> bool:
    against_the_steps = doubt.held != steps_hold(doubt.state)
    return doubt.cost >= (_TRIFLE if against_the_steps else NEAR_TIE)


def habit(doubts: Sequence[Doubt]) -> Habit | None:
    """The commonest way of going against the steps, if it cost enough to matter."""
    broken = [d for d in doubts if worth_telling(d) and d.held != steps_hold(d.state)]
    groups: dict[Kind, list[Doubt]] = {}
    for doubt in broken:
        groups.setdefault(_kind(doubt), []).append(doubt)
    # The first step comes first: it mends low holds near the goal, and late ones when behind, too.
    if "early" in groups:
        groups["early"] += filter(_is_below_break_even, groups.get("early-near-goal", ()))
    if "late" in groups:
        groups["late"] += groups.get("late-behind", ())
    costs = {kind: sum(doubt.cost for doubt in group) for kind, group in groups.items()}
    ranked = [(len(groups[kind]), cost, kind) for kind, cost in costs.items() if cost >= NEAR_TIE]
    if not ranked:
        return None
    kind = max(ranked)[-1]
    turns = {_turn_began(doubt.state) for doubt in groups[kind]}
    return Habit(kind, len(turns))


def _kind(doubt: Doubt) -> Kind:
    step = step_at(doubt.state)
    if not doubt.held:
        return "late-behind" if step == 3 else "late"
    return "early" if step == 1 else "early-near-goal" if step == 2 else "early-behind"


def _is_below_break_even(doubt: Doubt) -> bool:
    return doubt.state.turn_total < break_even(doubt.state.setup.rules)


def _turn_began(state: State) -> int:
    """Several late rolls in one turn are one time."""
    return state.moves - len(state.throws)
