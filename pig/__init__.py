"""The dice game Pig: its rules, and its exact odds.

>>> game = new_game(["Ann", "Bo"]).roll(4).roll(5).hold()
>>> game.scores, game.mover
((9, 0), 1)

The names in `__all__` are the public API. Every other name is private to the project.
"""

from pig.game.setup import SetupError
from pig.game.turns import IllegalMove, State, new_game
from pig.jobs import finish as _finish
from pig.strategy.odds import Odds, solve

__all__ = ["IllegalMove", "Odds", "SetupError", "State", "match_odds", "new_game", "solve"]


def match_odds(first: str, second: str, goal: int = 100, rules: str = "classic") -> float:
    """The chance that strategy `first`, starting, beats strategy `second`, to within 1e-8.

    A strategy is "hold-at-N" (N from 1 to 200), "optimal", or "keep-pace" (classic to 100 only).
    """
    from pig.strategy.match import match  # only the Lab needs it, so the page starts without

    return _finish(match(first, second, goal, rules)).starting
