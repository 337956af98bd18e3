"""Games that share an id: copies of one game become one, and different games all stay.

A game whose id is taken is stored as a twin, under that id with `-twin-2` or the like after it. A
game and its twins are a family, and a newcomer is compared with all of its family.
"""

import re
import zlib
from collections.abc import Container, Sequence
from functools import reduce
from itertools import accumulate, count
from operator import eq

from pig.records.renames import Rename, renamed
from pig.records.save_format import GAMES, SavedGame, precedence
from pig.records.stored_games import renames_of

_TWIN = re.compile(r"-twin-\d+$")
FORMAT_2_TWIN = re.compile(r"(.+)-([0-9a-f]{8})")  # the first id, and a checksum of the game
_LONGEST_FAMILY = 28  # characters, which leaves room for the rest of a twin's id


def family_of(game_id: str, game: SavedGame | None = None) -> str:
    """The game itself is needed only where its id matches `FORMAT_2_TWIN`."""
    if game and (parts := FORMAT_2_TWIN.fullmatch(game_id)):
        first = game._replace(id=parts[1])
        before_grading = first._replace(accuracy=())
        if parts[2] in (_checksum(GAMES.encode(each)) for each in (first, before_grading)):
            game_id = parts[1]
    family = _TWIN.sub("", game_id)
    return family if len(family) <= _LONGEST_FAMILY else f"{family[:19]}-{_checksum(family)}"


def free_id(game: SavedGame, taken: Container[str]) -> str:
    if game.id not in taken:
        return game.id
    twins = (f"{family_of(game.id, game)}-twin-{number}" for number in count(2))
    return next(twin for twin in twins if twin not in taken)


def group_copies(family: Sequence[SavedGame], renames: tuple[Rename, ...]) -> list[list[SavedGame]]:
    """The copies of each different game. Every device makes the same groups."""
    groups: list[list[SavedGame]] = []
    for game in sorted(family, key=precedence, reverse=True) if family[1:] else family:
        group = next((group for group in groups if _are_copies(group[0], game, renames)), None)
        if group is None:
            groups.append([game])
        else:
            group.append(game)
    return groups


def as_one(copies: Sequence[SavedGame]) -> SavedGame:
    return reduce(GAMES.merge, copies)


def _are_copies(a: SavedGame, b: SavedGame, renames: tuple[Rename, ...]) -> bool:
    if a.state.setup._replace(names=()) != b.state.setup._replace(names=()):
        return False
    pairs = [(x, y) for x in _names_so_far(a, renames) for y in _names_so_far(b, renames)]
    is_far = a.seat is not None or b.seat is not None
    if a.moves == b.moves or (is_far and (a.leads_to(b) or b.leads_to(a))):
        # a link may show a name that was changed on another device
        return any(any(map(eq, x, y)) for x, y in pairs)
    played_on_after_undo = a.state.setup.real_dice and a.order == b.order
    return played_on_after_undo and any(x == y for x, y in pairs)


def _names_so_far(game: SavedGame, renames: tuple[Rename, ...]) -> set[tuple[str, ...]]:
    def after(names: tuple[str, ...], rename: Rename) -> tuple[str, ...]:
        return renamed(names, game.state.setup.types, [rename])

    return set(accumulate(renames_of(game, renames), after, initial=game.typed_names))


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"
