"""Strategies, each spelled out as a plan for every pair of scores."""

from functools import lru_cache
from operator import mul
from random import Random
from typing import NamedTuple

from pig.common.jobs import Job, stage
from pig.game.rules import Chances, RuleSet
from pig.strategy.odds import Odds, Plan, best_plan, solving
from pig.strategy.strategies import OPTIMAL, Rule, Strategy, StrategyError

Plans = list[list[Plan]]  # plans[mine][theirs]
_ASKED_AT_A_TIME = 300  # few enough that the slowest rule does not block the page
_TURNS_ASKED_AGAIN = 50


class Turn(NamedTuple):
    """How a turn played to a plan ends."""

    totals: tuple[int, ...]
    chances: tuple[float, ...]  # of banking each total
    bust: float
    wipe: float
    in_a_row: tuple[float, ...]  # `chances` from the lowest total on, with zeros in any gaps

    @property
    def average(self) -> float:
        return sum(total * chance for total, chance in zip(self.totals, self.chances, strict=True))

    def after_banking(self, banked: int, after: list[float]) -> float:
        """Add up `after`, such as the win chance at each score, by the chance of banking to it."""
        lowest, row = banked + self.totals[0], self.in_a_row
        weighted: float = sum(map(mul, row, after[lowest : lowest + len(row)]))
        return weighted


def plan_pair(
    first: Strategy, second: Strategy, goal: int, rules: RuleSet, odds: Odds | None = None
) -> Job[tuple[Plans, Plans]]:
    """Make the plans of two strategies. It solves the game if it must and has no `odds`."""
    if odds is None and OPTIMAL in (first, second):
        odds = yield from stage(solving(goal, rules.key), 0, 0.6)

    def planned(strategy: Strategy) -> Job[Plans]:
        if strategy.rule is None:
            return plans_for(strategy, goal, odds)
        return _plans_of_rule(strategy, goal, rules.chances)

    a = yield from stage(planned(first), 0.6, 0.8)
    b = a if first == second else (yield from stage(planned(second), 0.8, 1))
    return a, b


def plans_for(strategy: Strategy, goal: int, odds: Odds | None) -> Job[Plans]:
    """Make the plans of a named strategy."""
    if strategy.point:
        return [[hold_at(min(goal - mine, strategy.point))] * goal for mine in range(goal)]
    plans: Plans = [[] for _ in range(goal)]
    shared: dict[Plan, Plan] = {}  # most positions play alike
    for theirs in range(goal):
        for mine in reversed(range(goal)):
            if strategy == OPTIMAL and odds:
                plan = best_plan(odds, mine, theirs)
            else:
                plan = hold_at(min(goal - mine, _keep_pace(mine, theirs)))
            plans[mine].append(shared.setdefault(plan, plan))
            if mine % 20 == 0:
                yield theirs / goal
    return plans


def turns_of(plans: Plans, chances: Chances) -> Job[list[list[Turn]]]:
    known: dict[Plan, Turn] = {}
    turns = []
    for row in plans:
        known |= {plan: turn_for(plan, chances) for plan in set(row) - known.keys()}
        turns.append([known[plan] for plan in row])
        yield 0.0
    return turns


def first_hold(plan: Plan, to_win: int) -> int | None:
    """Find the first turn total at which a plan holds, or None if it rolls for the win."""
    total = (plan + b"\1").index(1)
    return total if total < to_win else None


def hold_at(total: int) -> Plan:
    return bytes(total)


def reach_of(plan: Plan, chances: Chances) -> list[float]:
    """Return the chance that a turn played to this plan reaches each total."""
    gains = [(points, chance) for points, chance in enumerate(chances.gains) if chance]
    reached = [1.0] + [0.0] * (len(plan) + len(chances.gains))
    for total, holds in enumerate(plan):
        if (here := reached[total]) and not holds:
            for points, chance in gains:
                reached[total + points] += here * chance
    return reached


@lru_cache(maxsize=4096)
def turn_for(plan: Plan, chances: Chances) -> Turn:
    reached = {total: here for total, here in enumerate(reach_of(plan, chances)) if here}
    banked = {total: here for total, here in reached.items() if total >= len(plan) or plan[total]}
    rolls = sum(here for total, here in reached.items() if total not in banked)
    return Turn(
        totals=tuple(banked),
        chances=tuple(banked.values()),
        bust=rolls * chances.bust,
        wipe=rolls * chances.wipe,
        in_a_row=tuple(banked.get(total, 0.0) for total in range(min(banked), max(banked) + 1)),
    )


def check_steady(function: Rule, plans: Plans, chances: Chances) -> None:
    """Ask a function about some turns again. Raises `StrategyError` if an answer has changed."""
    goal, random = len(plans), Random(0)
    for _turn in range(_TURNS_ASKED_AGAIN):
        mine, theirs = random.randrange(goal), random.randrange(goal)
        again = _plan_by_asking(function, mine, theirs, goal - mine, _landings(chances), set())
        if again != plans[mine][theirs]:
            raise StrategyError.because("changes", mine=mine, theirs=theirs)


def _landings(chances: Chances) -> int:
    """Set bit n if one roll can add n points."""
    return sum(1 << points for points, chance in enumerate(chances.gains) if chance)


def _keep_pace(mine: int, theirs: int) -> int:
    """Say where Neller and Presser's "keep pace and end race" holds, with halves rounded up."""
    return 100 if max(mine, theirs) >= 71 else 21 + (theirs - mine + 4) // 8


def _plans_of_rule(strategy: Strategy, goal: int, chances: Chances) -> Job[Plans]:
    assert strategy.rule
    try:
        return (yield from _plans_by_asking(strategy.rule, goal, chances))
    except StrategyError as error:
        raise strategy.explain(error) if strategy.explain else error from error.__cause__


def _plans_by_asking(rule: Rule, goal: int, chances: Chances) -> Job[Plans]:
    texts: set[str] = set()  # its answers that were words, and "" if any was something else
    landings = _landings(chances)
    plans: Plans = [[] for _ in range(goal)]
    shared: dict[Plan, Plan] = {}
    asked = 0
    for mine in range(goal):
        for theirs in range(goal):
            plan = _plan_by_asking(rule, mine, theirs, goal - mine, landings, texts)
            plans[mine].append(shared.setdefault(plan, plan))
            asked += len(plan)
            if asked > _ASKED_AT_A_TIME:
                asked = 0
                yield mine / goal
    if texts and "" not in texts:  # "hold" and "roll" are both true
        raise StrategyError.because("text", given=f"{min(texts)!r:.30}")
    return plans


def _plan_by_asking(
    rule: Rule, mine: int, theirs: int, to_win: int, landings: int, texts: set[str]
) -> Plan:
    """Ask a rule once about each total that its own turn can reach, short of the goal."""
    plan, answers_plainly = bytearray(to_win), "" in texts
    ahead = landings  # bit n is set if the total n points on can be reached
    for total in range(1, to_win):
        ahead >>= 1
        if not ahead & 1:
            if ahead:
                continue
            return bytes(plan[:total])
        try:
            answer = rule(mine, theirs, total)
            if answer:
                plan[total] = 1
            else:
                ahead |= landings
        except (Exception, SystemExit) as error:
            cause = f"{type(error).__name__}: {error}"
            raise StrategyError.because(
                "raised", mine=mine, theirs=theirs, total=total, cause=cause
            ) from error
        if answer is not False or not answers_plainly:  # this loop is most of a rule's marking
            if answer is None:
                raise StrategyError.because("none", mine=mine, theirs=theirs, total=total)
            texts.add(answer if isinstance(answer, str) else "")
    return bytes(plan)
