"""How the computer players decide, and the rule of thumb for games that cannot be solved."""

from itertools import accumulate
from math import ceil

from pig.game.characters import COMPUTERS, HUMAN, computer_of
from pig.game.rules import RuleSet
from pig.game.setup import Setup
from pig.game.turns import State
from pig.strategy.odds import EXACT_GOALS, USUAL_GOAL, Odds
from pig.strategy.strategies import OPTIMAL, Strategy

COMPUTERS_POINTS = [computer.holds_at for computer in COMPUTERS.values() if computer.holds_at]
_CHANCE_PER_POINT = 0.007  # roughly, in a game to 100: it puts both kinds of lean on one scale


def strategy_of(kind: str) -> Strategy:
    """Give the strategy that an opponent plays."""
    point = computer_of(kind).holds_at
    return Strategy("hold-at", point) if point else OPTIMAL


def break_even(rules: RuleSet, banked: int = 0) -> int:
    """Return the lowest turn total at which one more roll no longer gains points on average."""
    losing = rules.chances.bust + rules.chances.wipe
    return max(1, ceil(average_gain(rules, banked, 0) / losing - 1e-9))


def leading_rival(state: State) -> int:
    """Return the highest score among the mover's opponents."""
    return max(score for seat, score in enumerate(state.scores) if seat != state.mover)


def table_goal(setup: Setup) -> int:
    """Give the goal of the solved table that the hardest computer uses in this game."""
    return setup.goal if setup.goal in EXACT_GOALS else USUAL_GOAL


def plays_by_odds(kind: str) -> bool:
    """Say whether a seat of this type consults a solved table."""
    return kind != HUMAN and strategy_of(kind) == OPTIMAL


def waits_for_odds(state: State) -> bool:
    """Say whether the mover is a computer that cannot decide here without its table."""
    return state.has_choice and plays_by_odds(state.setup.types[state.mover])


def computer_holds(strategy: Strategy, state: State, odds: Odds | None) -> bool:
    """Say whether a computer holds here. Only perfect play needs `odds`, for `table_goal`."""
    if not state.has_choice:
        return state.can_hold
    if strategy != OPTIMAL:
        return state.turn_total >= strategy.point
    if odds is None:
        raise ValueError("The optimal strategy needs solved odds.")

    return lean_to_hold(state, odds) > 0


def computer_hesitates(strategy: Strategy, state: State, odds: Odds | None) -> bool:
    """Say whether a computer has just come within one usual roll of holding, for the first time."""
    if not state.has_choice:
        return False
    rules = state.setup.rules
    usual_roll = round(average_gain(rules, 0, 0) / sum(rules.chances.gains))

    def is_near_limit(total: int) -> bool:
        positions = (state._replace(turn_total=total + more) for more in (0, usual_roll))
        return any(at.has_choice and computer_holds(strategy, at, odds) for at in positions)

    *earlier, now = accumulate(rules.outcomes[faces].points for faces in state.rolls)
    return is_near_limit(now) and not any(map(is_near_limit, earlier))


def average_gain(rules: RuleSet, banked: int, total: int) -> float:
    """Return the points that one roll adds on average, less those that it loses."""
    gains, bust, wipe = rules.chances
    gain = sum(points * chance for points, chance in enumerate(gains))
    return gain - bust * total - wipe * (total + banked)


def lean_to_hold(state: State, odds: Odds) -> float:
    """Say how strongly the hardest computer prefers holding, or if negative, rolling."""
    rules, banked, total = state.setup.rules, state.scores[state.mover], state.turn_total
    shift = state.setup.goal - odds.goal
    if shift and rules.chances.wipe:
        from pig.strategy.long_game import hold_points  # so that the page starts without it

        point = hold_points(state.setup.goal, rules.chances, break_even(rules))[banked]
        return (total - point + 0.5) * (rules.chances.bust + rules.chances.wipe) * _CHANCE_PER_POINT
    # Without wipes only the distance to the goal matters, so a long game ends as a short one does.
    mine, theirs = banked - shift, leading_rival(state) - shift
    if min(mine, theirs) < 0:
        return (1e-9 - average_gain(rules, banked, total)) * _CHANCE_PER_POINT
    return odds.hold(mine, theirs, total) - odds.roll(mine, theirs, total)
