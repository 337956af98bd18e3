"""Lists, places and names in words."""

from collections.abc import Iterable, Sequence
from functools import reduce
from typing import Protocol

from pig.common.typed import same_name
from pig.game.characters import ANIMALS, COMPUTERS, HUMAN
from pig.game.rules import RULES
from pig.game.turns import State
from pig.text import language
from pig.text.messages import _, fill, isolated
from pig.text.numbers import whole


class Seated(Protocol):
    @property
    def names(self) -> Sequence[str]: ...
    @property
    def types(self) -> Sequence[str]: ...
    @property
    def head_starts(self) -> Sequence[int]: ...


def listing(items: Iterable[str | int], narrow: bool = False) -> str:
    """Join items into a list. A narrow one leaves out "and", where the language can."""
    written = [whole(item) if isinstance(item, int) else item for item in items]
    if not written[1:]:
        return "".join(written)
    # Spanish chooses its "and" by the next word's first letters, so they must not be isolated yet.
    bare = [item.lstrip("\u2068") for item in written]
    *parts, end = language.formats.listing([f"{item}\0" for item in bare], narrow).split("\0")
    joins = map(str.removesuffix, parts, bare)
    return "".join(join + item for join, item in zip(joins, written, strict=True)) + end


def side_by_side(*labels: str) -> str:
    """Join short labels on one line. Empty ones are left out."""
    # TRANSLATORS: Two labels on one line. Change the dot if it could be taken for a digit.
    pair = _("{first} · {second}")
    return reduce(
        lambda line, label: fill(pair, first=line, second=label), [*filter(None, labels)] or [""]
    )


def either(numbers: Sequence[int]) -> str:
    """Write one number, or two that tie, as "20 or 21"."""
    first, last = numbers[0], numbers[-1]
    return _("{first} or {last}", first=first, last=last) if numbers[1:] else whole(first)


def ordinal(place: int) -> str:
    # TRANSLATORS: A place in the results. Unicode's ordinal forms "one", "two" and "few" use
    # these three, and every other form uses "{place}th".
    endings = {"one": _("{place}st"), "two": _("{place}nd"), "few": _("{place}rd")}
    return fill(endings.get(language.formats.ordinal_form(place), _("{place}th")), place=place)


def rules_and_goal(rules: str, goal: int) -> str:
    return _("{rules} to {goal}", rules=_(RULES[rules].name), goal=goal)


def shown_name(name: str, kind: str) -> str:
    """Translate a computer's or an animal's own name. Any other name stays as it is."""
    if kind == HUMAN:
        return _(name) if name in ANIMALS.values() else name
    first, space, twin = name.partition(" ")
    if kind in COMPUTERS and first == COMPUTERS[kind].name and (twin.isdigit() or not space):
        return _(first) + space + twin
    return name


def stored_name(shown: str, kind: str) -> str:
    """Turn a computer's own name back into English. Any other name stays as it is."""
    first, space, twin = shown.partition(" ")
    own = COMPUTERS[kind].name if kind in COMPUTERS else None
    if own and same_name(first, _(own)) and (twin.isdigit() or not space):
        return own + space + twin
    return shown


def standing(state: State) -> str:
    """List each player with their score."""
    scores = zip(names_of(state.setup), state.scores, strict=True)
    return listing((f"{name} {whole(score)}" for name, score in scores), narrow=True)


def head_starts_in(game: Seated) -> str:
    """Say who had a head start, or return "" if nobody did."""
    given = zip(names_of(game), game.head_starts, strict=True)
    starts = [f"{name} {whole(points)}" for name, points in given if points]
    return _("Head start: {starts}", starts=listing(starts, narrow=True)) if starts else ""


def name_at(game: Seated, seat: int) -> str:
    return shown_name(game.names[seat], game.types[seat])


def names_of(game: Seated) -> list[str]:
    """List the players' names, ready to go into sentences."""
    return [isolated(name_at(game, seat)) for seat in range(len(game.names))]
