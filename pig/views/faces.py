"""The characters' faces."""

from functools import lru_cache
from typing import Literal

from pig.game.dice import FACES
from pig.views.nodes import Node, el

Look = Literal["happy", "tense", "oops", "winner"]


def face(character: str, look: Look = "happy", twin: int = 0) -> Node:
    """The second computer of one level wears a die that shows 2, the third a 3, and so on."""
    parts = [el("use", href=f"#who-{character}"), el("use", href=f"#look-{look}")]
    if twin:
        corner, pips = divmod(twin, len(FACES))
        place = {"x": "0" if corner else "58%", "y": "58%", "width": "42%", "height": "42%"}
        parts.append(el("use", href=f"#die-{pips + 1}", **place))
    return el("svg.avatar", *parts, aria_hidden="true")


@lru_cache(maxsize=64)
def seat_face(characters: tuple[str, ...], seat: int, look: Look = "happy") -> Node:
    return face(characters[seat], look, twin=characters[:seat].count(characters[seat]))
