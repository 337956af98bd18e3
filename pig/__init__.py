"""The dice game Pig: its rules, and its exact odds.

>>> game = new_game(["Ann", "Bo"]).roll(4).roll(5).hold()
>>> game.scores, game.mover
((9, 0), 1)

The names in `__all__` are the public API. Every other name is private to the project.
"""

from collections.abc import Mapping as _Mapping
from typing import TYPE_CHECKING as _TYPE_CHECKING
from typing import Any as _Any

from pig.common.jobs import finish as _finish
from pig.game.setup import SetupError
from pig.game.turns import IllegalMove, State, new_game
from pig.strategy.odds import Odds, solve
from pig.strategy.strategies import Rule as _Rule

if _TYPE_CHECKING:
    from pig.strategy.contests import Simulation, Tournament

__all__ = [
    "IllegalMove",
    "Odds",
    "SetupError",
    "State",
    "match_odds",
    "new_game",
    "simulate",
    "solve",
    "tournament",
]

# The functions below import what they need when called, so that the page starts without it.


def match_odds(
    first: str | _Rule, second: str | _Rule, goal: int = 100, rules: str = "classic"
) -> float:
    """Work out the chance that `first`, starting, beats `second`, to within 1e-8.

    A strategy is "hold-at-N" (N from 1 to 200), "optimal", "keep-pace" (classic to 100 only), a
    function of (mine, theirs, turn_total) whose result is true to hold, or a link to a rule.
    """
    from pig.strategy.match import match

    return _finish(match(first, second, goal, rules)).starting


def simulate(
    first: str | _Rule,
    second: str | _Rule,
    games: int = 10_000,
    seed: int | None = None,
    goal: int = 100,
    rules: str = "classic",
) -> "Simulation":
    """Play games between two strategies, which take turns to start. A seed repeats the result."""
    from pig.strategy.contests import simulated

    return simulated(first, second, games, seed, goal, rules)


def tournament(
    entries: _Mapping[_Any, str | _Rule], goal: int = 100, rules: str = "classic"
) -> "Tournament":
    """Match every {name: strategy} against the others, exactly. A failure shows in its row."""
    from pig.strategy.contests import round_robin

    return round_robin(entries, goal, rules)
