"""The turn total as coins, one for each point. One SVG path, which is cheap to redraw."""

from functools import cache
from math import cos, pi, sin, sqrt

MOST_COINS = 36  # all that the drawing has room for
_FILLING_ORDER = (1, 2, 1, 0, 2, 3, 1, 2, 0, 3, 1, 2)  # of four stacks, so that they make a heap
_WIDE, _THICK, _FLOOR = 24, 5.4, 68  # in a box of 100 by 70
_GOLDEN_ANGLE = pi * (3 - sqrt(5))  # spreads any number of coins evenly


@cache
def stacked(coins: int) -> str:
    heights = dict.fromkeys(_FILLING_ORDER, 0)
    outlines = []
    for coin in range(coins):
        stack = _FILLING_ORDER[coin % len(_FILLING_ORDER)]
        heights[stack] += 1
        left, top = 4 + stack * _WIDE + coin % 5 * 0.4, _FLOOR - heights[stack] * _THICK
        edge, side = f"a1 1 0 0 1 0 {_THICK}", _WIDE - _THICK
        outlines.append(f"M{left:.1f} {top:.1f}h{side}{edge}h-{side}a1 1 0 0 1 0 -{_THICK}z")
    return "".join(outlines)


@cache
def scattered(coins: int) -> str:
    outlines = []
    for coin in range(coins):
        reach, angle = sqrt((coin + 0.5) / max(coins, 12)), coin * _GOLDEN_ANGLE
        x, y = 45 + 46 * reach * cos(angle), 46 + 34 * reach * sin(angle)
        outlines.append(f"M{x:.0f} {y:.0f}a5 3.6 0 1 0 10 0a5 3.6 0 1 0-10 0z")
    return "".join(outlines)
