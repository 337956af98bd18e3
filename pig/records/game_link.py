"""A finished game as text for a link. Its checksum shows when a link was cut short or mangled."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from urllib.parse import unquote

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
    text = GAMES.encode(shown).encode()
    code = urlsafe_b64encode(zlib.compress(text, 9)).decode().rstrip("=")
    return ADDRESS + code if len(code) <= LONGEST_CODE and len(text) <= _LONGEST_GAME else None


def game_at(address: str) -> SavedGame:
    if len(address) > len(ADDRESS) + LONGEST_CODE:
        raise SaveError.because("long-link", most=LONGEST_CODE)
    code = "".join(unquote(address.removeprefix(ADDRESS)).split()).rstrip(".,;!)>")
    unpacker = zlib.decompressobj()
    try:
        text = unpacker.decompress(urlsafe_b64decode(code + "=="), _LONGEST_GAME + 1).decode(
            "ascii"
        )
    except (ValueError, zlib.error):
        text = ""
    if not unpacker.eof:
        raise SaveError.because("link")
    game = GAMES.from_data(parse(text))
    if not game.state.over:
        raise SaveError.because("unfinished")
    return game._replace(own_renames=None)
