"""A person's face and head start, and how a list of people is written down."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from pig.common.typed import typed_alike
from pig.game.characters import ANIMALS, HUMAN, is_type
from pig.game.setup import GOALS, SEATS
from pig.records.json_text import compact, parsed_or_none
from pig.records.kind import only_set

_MOST_PEOPLE = 100


class Share(NamedTuple):
    """A head start as it was chosen: so many points, in a game to this goal."""

    points: int
    goal: int

    def of(self, goal: int) -> int:
        """Give the same share of another goal, rounded down.

        >>> Share(30, goal=100).of(50)
        15
        """
        return self.points * goal // self.goal


class Person(NamedTuple):
    """Someone who is known by their name and type, or if they have no name, by their seat."""

    name: str = ""
    type: str = HUMAN
    seat: int | None = None
    face: str = ""  # only once they have played
    head_start: Share | None = None

    def is_same(self, other: "Person") -> bool:
        same_place = (self.type, self.seat) == (other.type, other.seat)
        return same_place and typed_alike(self.name, other.name)


def person_at(name: str, kind: str, seat: int) -> Person:
    """Say who a player is. Someone who is only called after an animal has no name."""
    has_no_name = kind == HUMAN and name in ANIMALS.values()
    return Person(seat=seat) if has_no_name else Person(name, kind)


def merged(ours: list[Person], theirs: Iterable[Person]) -> list[Person]:
    """Add the people, faces and head starts that our list lacks. What it has stays as it is."""
    everyone = list(ours)
    for who in reversed(list(theirs)):
        for index, known in enumerate(everyone):
            if known.is_same(who):
                everyone[index] = known._replace(
                    face=known.face or who.face, head_start=known.head_start or who.head_start
                )
                break
        else:
            everyone.insert(0, who)
    return everyone


def merged_texts(ours: str, theirs: str) -> str:
    """Do the same for two lists as they are stored."""
    everyone = text_of(merged(people_in(ours), people_in(theirs)))
    return ours if people_in(everyone) == people_in(ours) else everyone


def text_of(people: list[Person]) -> str:
    entries = []
    for who in people[-_MOST_PEOPLE:]:
        known_as = {"name": who.name, "type": who.type} if who.seat is None else {"seat": who.seat}
        entries.append(known_as | only_set(face=who.face, head_start=who.head_start))
    return compact(entries)


def people_in(text: str | None) -> list[Person]:
    """Read a stored list, leaving out whatever in it is damaged."""
    entries = parsed_or_none(text)
    found = map(_person, entries[-_MOST_PEOPLE:] if type(entries) is list else [])
    return [who for who in found if who]


def share_in(data: Any) -> Share | None:
    match data:
        case [int(points), int(goal)] if goal in GOALS and 0 <= points <= goal // 2:
            return Share(points, goal)
    return None


def _person(entry: Any) -> Person | None:
    match entry:
        case {"seat": int(seat)} if 0 <= seat < SEATS[-1]:
            who = Person(seat=seat)
        case {"name": str(name), "type": str(kind)} if name and is_type(kind):
            who = Person(name, kind)
        case _:
            return None
    face = entry.get("face") if entry.get("face") in list(ANIMALS) else ""
    return who._replace(face=face, head_start=share_in(entry.get("head_start")))
