"""Who is who: which names, across games, are one player."""

from collections import defaultdict
from collections.abc import Sequence

from pig.common.typed import name_key, name_keys, same_name


class Player:
    """A name and a type, so a person called Pip is not the computer Pip."""

    def __init__(self, kind: str, name: str) -> None:
        self.type = kind
        self.name = name  # as spelt most recently
        self.character = ""  # in their latest game
        self.spellings: list[str] = []  # those that some rule of case tells apart
        self.opponents: set[Player] = set()


class Roster:
    """Meets the players of each game, in the order of play.

    ANIL is Anil in English and Anıl in Turkish, yet those two are different people. So a name joins
    a player only if it matches every spelling that they already have.
    """

    def __init__(self) -> None:
        self._by_spelling: dict[tuple[str, tuple[str, str]], Player] = {}
        self._by_key: defaultdict[tuple[str, str], list[Player]] = defaultdict(list)

    @property
    def everyone(self) -> list[Player]:
        return list(dict.fromkeys(self._by_spelling.values()))

    def seat(
        self, names: Sequence[str], types: Sequence[str], turkish: bool = True
    ) -> list[Player]:
        """The players of one game. Format 1 had no `turkish` rules, and its standings stay so."""
        seated: list[Player] = []
        for name, kind in zip(names, types, strict=True):
            player = self.find(name, kind, turkish)
            if player is None or player in seated:
                player = Player(kind, name)
            self._spell(player, name)
            seated.append(player)
        for player in seated:
            player.opponents.update(seated)
            player.opponents.discard(player)
        return seated

    def find(self, name: str, kind: str, turkish: bool = True) -> Player | None:
        keys = name_keys(name)
        if known := self._by_spelling.get((kind, keys)):
            return known
        for player in (player for key in keys for player in self._by_key[kind, key]):
            alike = all(same_name(name, spelling) for spelling in player.spellings)
            if alike and (turkish or keys[0] in map(name_key, player.spellings)):
                return player
        return None

    def _spell(self, player: Player, name: str) -> None:
        player.name, keys = name, name_keys(name)
        if self._by_spelling.get((player.type, keys)) is not player:
            self._by_spelling[player.type, keys] = player
            player.spellings.append(name)
            for key in keys:
                self._by_key[player.type, key].append(player)
