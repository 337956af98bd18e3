"""The stored list of people. site/people.js shows it in the setup form."""

from pig.game.characters import HUMAN
from pig.game.setup import Setup
from pig.records.inventory import PEOPLE
from pig.records.person import Person, Share, merged, people_in, person_at, text_of
from pig.records.players import Rename
from pig.records.storage import SafeStorage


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


def _is_renamed(who: Person, rename: Rename) -> bool:
    return any(who.is_same(Person(name, rename.type)) for name in rename.old)
