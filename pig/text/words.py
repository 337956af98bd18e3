"""Numbers and lists in words."""

import re
from collections.abc import Iterable, Sequence

from pig.text.messages import _


def percent(chance: float, places: int = 0) -> str:
    """Never 0% or 100% for what is merely unlikely or likely."""
    step = 10.0**-places
    shown = round(chance * 100, places)
    if chance > 0 and shown < step:
        return f"<{step:.{places}f}%"
    if chance < 1 and shown > 100 - step / 2:
        return f">{100 - step:.{places}f}%"
    return f"{shown:.{places}f}%"


def percents(a: float, b: float) -> tuple[str, str]:
    """Two chances, with a decimal place if that is what it takes to tell them apart."""
    places = int(percent(a) == percent(b))
    return percent(a, places), percent(b, places)


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def listing(items: Iterable[object]) -> str:
    *rest, last = map(str, items)
    return _("{others} and {last}", others=", ".join(rest), last=last) if rest else last


def ordinal(place: int) -> str:
    endings = {1: _("{place}st"), 2: _("{place}nd"), 3: _("{place}rd")}
    usual = _("{place}th")
    return (usual if 11 <= place % 100 <= 13 else endings.get(place % 10, usual)).format(
        place=place
    )


def isolated(name: str) -> str:
    """A name safe to put in a sentence: right-to-left letters would reorder the numbers by it."""
    right_to_left = re.search("[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc]", name)
    return f"\u2068{name}\u2069" if right_to_left else name


def names_of(names: Sequence[str]) -> list[str]:
    return [isolated(name) for name in names]
