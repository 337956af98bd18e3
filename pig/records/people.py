"""The one list of people: each name's face and head start. site/people.js shows it in the form."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from pig.common.typed import typed_alike
from pig.game.characters import ANIMALS, HUMAN, TYPES
from pig.game.setup import GOALS, SEATS, Setup
from pig.records.inventory import PEOPLE
from pig.records.json_text import compact, parsed_or_none
from pig.records.kind import only_set
from pig.records.players import Rename
from pig.records.storage import SafeStorage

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


class People:
    """Reads and changes the stored list, in which the latest to play come last."""

    def __init__(self, storage: SafeStorage) -> None:
        self._storage = storage

    @property
    def everyone(self) -> list[Person]:
        return people_in(self._storage.get(PEOPLE))

    def head_start_of(self, who: Person, goal: int) -> int:
        share = self._find(who).head_start
        return share.of(goal) if share else 0

    def set_head_start(self, who: Person, share: Share) -> None:
        self._put(self._find(who)._replace(head_start=share))

    def note_players(self, setup: Setup) -> None:
        """Remember the name and the face of each person who starts a game."""
        for seat, face in enumerate(setup.characters):
            who = person_at(setup.names[seat], setup.types[seat], seat)
            if who.name and who.type == HUMAN:
                self._put(self._find(who)._replace(name=who.name, face=face))

    def rename(self, rename: Rename) -> None:
        """Give someone a new name. If it is in the list already, that entry's choices stay."""
        everyone = self.everyone
        old = [who for who in everyone if _is_renamed(who, rename)]
        if old:
            others = [who for who in everyone if who not in old]
            self._storage.put(PEOPLE, text_of(merged(others, [old[-1]._replace(name=rename.new)])))

    def _find(self, who: Person) -> Person:
        return next((known for known in self.everyone if known.is_same(who)), who)

    def _put(self, who: Person) -> None:
        others = [other for other in self.everyone if not other.is_same(who)]
        self._storage.put(PEOPLE, text_of([*others, who]))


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
        case {"name": str(name), "type": str(kind)} if name and kind in TYPES:
            who = Person(name, kind)
        case _:
            return None
    face = entry.get("face") if entry.get("face") in list(ANIMALS) else ""
    return who._replace(face=face, head_start=share_in(entry.get("head_start")))


def _is_renamed(who: Person, rename: Rename) -> bool:
    return any(who.is_same(Person(name, rename.type)) for name in rename.old)
