"""The characters' faces, and the turn total as a pile of coins."""

from functools import cache, lru_cache
from typing import Literal

from pig.app.drawing import Node, art, el
from pig.game.characters import ANIMALS, COMPUTERS
from pig.game.dice import FACES

Look = Literal["happy", "tense", "oops", "winner"]
MOST_COINS = 36  # all that the drawing has room for
_FILLING_ORDER = (1, 2, 1, 0, 2, 3, 1, 2, 0, 3, 1, 2)  # of four stacks, so that they make a heap
_WIDE, _THICK, _FLOOR = 24, 5.4, 68  # in a box of 100 by 70


def face(character: str, look: Look = "happy", twin: int = 0) -> Node:
    """Draw a character's face. A second computer of one level wears a die that shows 2."""
    is_retired = character not in ANIMALS and character not in COMPUTERS
    head = "#robot-pig" if is_retired else f"#who-{character}"
    parts = [el("use", href=head), el("use", href=f"#look-{look}")]
    if twin:
        corner, pips = divmod(twin, len(FACES))
        place = {"x": "0" if corner else "58%", "y": "58%", "width": "42%", "height": "42%"}
        parts.append(el("use", href=f"#die-{pips + 1}", **place))
    return el("svg.avatar", *parts, aria_hidden="true")


@lru_cache(maxsize=64)
def seat_face(characters: tuple[str, ...], seat: int, look: Look = "happy") -> Node:
    return face(characters[seat], look, twin=characters[:seat].count(characters[seat]))


def stars(kind: str) -> Node:
    """Draw how hard a computer is: one star for the easiest."""
    return el("span.stars", *[art("icon-star", "star")] * (list(COMPUTERS).index(kind) + 1))


@cache
def stacked_coins(coins: int) -> str:
    """Draw a heap of coins as one SVG path, which is cheap to redraw."""
    heights = dict.fromkeys(_FILLING_ORDER, 0)
    outlines = []
    for coin in range(coins):
        stack = _FILLING_ORDER[coin % len(_FILLING_ORDER)]
        heights[stack] += 1
        left, top = 4 + stack * _WIDE + coin % 5 * 0.4, _FLOOR - heights[stack] * _THICK
        edge, side = f"a1 1 0 0 1 0 {_THICK}", _WIDE - _THICK
        outlines.append(f"M{left:.1f} {top:.1f}h{side}{edge}h-{side}a1 1 0 0 1 0 -{_THICK}z")
    return "".join(outlines)
