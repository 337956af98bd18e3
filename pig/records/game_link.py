"""A finished game as text for a link."""

from pig.game.link_codes import pack, unpack
from pig.records.json_text import parse
from pig.records.save_error import SaveError
from pig.records.save_format import GAMES, SavedGame

ADDRESS = "#review/shared/"
LONGEST_CODE = 8000
_LONGEST_GAME = 50_000  # characters, unpacked


def as_shared(game: SavedGame) -> SavedGame:
    """For another device's records: with today's names, which none of its renames may change."""
    return game.in_format_2()._replace(typed_names=game.state.setup.names, own_renames=())


def link_to(game: SavedGame) -> str | None:
    """None for a game that is too long for a link."""
    shown = game._replace(typed_names=game.state.setup.names, own_renames=None)
    text = GAMES.encode(shown)
    code = pack(text)
    return ADDRESS + code if len(code) <= LONGEST_CODE and len(text) <= _LONGEST_GAME else None


def game_at(address: str) -> SavedGame:
    if len(address) > len(ADDRESS) + LONGEST_CODE:
        raise SaveError.because("long-link", most=LONGEST_CODE)
    text = unpack(address.removeprefix(ADDRESS), _LONGEST_GAME)
    if text is None:
        raise SaveError.because("link")
    game = GAMES.from_data(parse(text))
    if not game.state.over:
        raise SaveError.because("unfinished")
    return game._replace(own_renames=None)
