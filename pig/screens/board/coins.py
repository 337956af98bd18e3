"""The turn total as coins: a pile that grows, spills at a bust, and flies to the card at a hold."""

from functools import lru_cache
from math import cos, pi, sin, sqrt

from pig.app.drawing import Drawing, Node, el, figure
from pig.app.pictures import MOST_COINS, stacked_coins
from pig.screens.board.scene import Scene
from pig.screens.board.seats import points_of

_MOST_FLYING = 16
_MOST_SPILT = 50
_BIGGEST_LOSS = 40  # points: any more looks no bigger
_GOLDEN_ANGLE = pi * (3 - sqrt(5))  # spreads any number of coins evenly


def coins(scene: Scene) -> Drawing:
    state, ended = scene.state, scene.turn_just_ended
    held = ended.points if ended and ended.kind == "hold" else 0
    lost = ended.points if ended and ended.kind != "hold" else 0
    in_pile = held if scene.kind == "bank" else state.turn_total
    return {
        **figure("#turn-total", state.turn_total),
        "#stamp": {"text": points_of(ended) if ended and scene.kind in ("bust", "bank") else ""},
        "#pile path": {"d": stacked_coins(min(in_pile, MOST_COINS))},
        "#flying": {"children": _loose_coins(min(held, _MOST_FLYING))},
        "#spilt": {"children": _loose_coins(min(lost, _MOST_SPILT))},
        "#board .felt": {"--loss": min(1.0, lost / _BIGGEST_LOSS)},
    }


@lru_cache(maxsize=4)
def _loose_coins(count: int) -> list[Node]:
    """Draw single coins. Each has a spot on a wide ring, from -1 to 1, and a place in the order."""
    loose = []
    for coin in range(count):
        order, angle = (coin + 0.5) / count, coin * _GOLDEN_ANGLE
        reach = sqrt(0.3 + 0.7 * order)  # the middle stays clear for the points lost
        x, y = reach * cos(angle), reach * sin(angle)
        loose.append(el("i", **{"--x": f"{x:.2f}", "--y": f"{y:.2f}", "--order": f"{order:.2f}"}))
    return loose
