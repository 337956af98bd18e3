"""Who is who: which names, across games, are one player."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from pig.common.typed import name_key, name_keys, same_name
from pig.game.characters import is_type
from pig.game.setup import SetupError, check_name
from pig.records.save_error import SaveError


class Player:
    """A name and a type, so a person called Pip is not the computer Pip."""

    def __init__(self, kind: str, name: str) -> None:
        self.type = kind
        self.name = name  # as spelt most recently
        self.character = ""  # in their latest game
        self.spellings: list[str] = []  # those that some rule of case tells apart
        self.opponents: set[Player] = set()


class Rename(NamedTuple):
    type: str
    old: tuple[str, ...]  # each way in which the player is spelt
    new: str

    @classmethod
    def from_data(cls, data: Any) -> "Rename":
        with suppress(SetupError):
            match data:
                case {"type": kind, "old": [_, *_] as old, "new": new} if is_type(kind):
                    return cls(kind, tuple(map(check_name, old)), check_name(new))
        raise SaveError.because("wrong-field", field="'renames'")

    def applied(self, names: Sequence[str], types: Sequence[str]) -> list[str]:
        """Return a table's names after this rename, unless it would seat one name twice."""
        now, spellings = list(names), list(map(name_keys, self.old))
        for seat, (name, kind) in enumerate(zip(names, types, strict=True)):
            if kind == self.type and name_keys(name) in spellings:
                others = now[:seat] + now[seat + 1 :]
                now[seat] = name if name_key(self.new) in map(name_key, others) else self.new
        return now


class Roster:
    """Meets the players of each game, in the order of play.

    ANIL is Anil in English and Anıl in Turkish, yet those two are different people. So a name joins
    a player only if it matches every spelling that they already have.
    """

    def __init__(self, tables: Iterable[tuple[Sequence[str], Sequence[str]]] = ()) -> None:
        """Begin with any lookalikes who have met at these tables, so that they stay two players."""
        self._by_spelling: dict[tuple[str, tuple[str, str]], Player] = {}
        self._by_key: defaultdict[tuple[str, str], list[Player]] = defaultdict(list)
        for names, types in dict.fromkeys(tables):
            if len({name_keys(name)[1] for name in names}) < len(names):
                self.seat(names, types)

    @property
    def everyone(self) -> list[Player]:
        return list(dict.fromkeys(self._by_spelling.values()))

    def seat(self, names: Sequence[str], types: Sequence[str]) -> list[Player]:
        """Return the players of one game."""
        seated: list[Player] = []
        for name, kind in zip(names, types, strict=True):
            player = self.find(name, kind)
            if player is None or player in seated:
                player = Player(kind, name)
            self._spell(player, name)
            seated.append(player)
        for player in seated:
            player.opponents.update(seated)
            player.opponents.discard(player)
        return seated

    def find(self, name: str, kind: str) -> Player | None:
        keys = name_keys(name)
        if known := self._by_spelling.get((kind, keys)):
            return known
        for player in (player for key in keys for player in self._by_key[kind, key]):
            if all(same_name(name, spelling) for spelling in player.spellings):
                return player
        return None

    def _spell(self, player: Player, name: str) -> None:
        player.name, keys = name, name_keys(name)
        if self._by_spelling.get((player.type, keys)) is not player:
            self._by_spelling[player.type, keys] = player
            player.spellings.append(name)
            for key in keys:
                self._by_key[player.type, key].append(player)
