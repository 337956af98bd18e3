"""A game as text for a link: a finished one to review, or one in play with someone far away."""

from pig.common.link_codes import LONGEST_CODE, find_codes, pack, unpack, unwrapped
from pig.records.json_text import parse
from pig.records.old_formats import upgraded
from pig.records.save_error import SaveError
from pig.records.save_format import GAMES, SavedGame, suits_far_play

ADDRESS = "#review/shared/"
TURN_ADDRESS = "#play/turn/"
_NEWER = ("newer", "rules")  # a later release may have a new format, or a new rule set
_LONGEST_MESSAGE = 100_000
_LONGEST_GAME = 50_000  # characters, unpacked


def for_others(game: SavedGame) -> SavedGame:
    """Leave out what is true only on this device."""
    return game._replace(seat=None, sent=False)


def link_to(game: SavedGame) -> str | None:
    """Make the address of a game's review, or return None if the game is too long for a link."""
    return _link(ADDRESS, for_others(game))


def game_at(code: str) -> SavedGame:
    game = _game_in(code)
    if not game.state.over:
        raise SaveError.because("unfinished")
    return game


def turn_link(game: SavedGame) -> str | None:
    """Make the address of a turn. It has only the setup and the moves, so it never varies."""
    bare = for_others(game)._replace(time=0, order=0, revision="0", coached=False)
    return _link(TURN_ADDRESS, bare)


def turn_at(code: str) -> SavedGame:
    game = _game_in(code)
    if not suits_far_play(game.state.setup):
        raise SaveError.because("link")
    return game._replace(coached=False)


def turn_in(message: str) -> str:
    """Find the address of the furthest turn in a pasted message. Raises `SaveError` if none."""
    if len(message) > _LONGEST_MESSAGE:
        raise SaveError.because("long-link", most=LONGEST_CODE)
    codes = [pack(found.text) for found in find_codes("".join(unwrapped(message)), _LONGEST_GAME)]
    if not codes:
        raise SaveError.because("link" if "turn" in message and "#" in message else "no-link")
    try:
        games = {code: turn_at(code) for code in codes}
    except SaveError as error:
        if error.code != "newer-link":
            raise
        return TURN_ADDRESS + codes[-1]  # opening it fetches the newer release
    if len({game.id for game in games.values()}) > 1:
        raise SaveError.because("several-games")
    return TURN_ADDRESS + max(codes, key=lambda code: len(games[code].moves))


def _link(address: str, game: SavedGame) -> str | None:
    text = GAMES.encode(game)
    code = pack(text)
    return address + code if len(code) <= LONGEST_CODE and len(text) <= _LONGEST_GAME else None


def _game_in(code: str) -> SavedGame:
    text = unpack(code, _LONGEST_GAME)
    if text is None and len(code) > LONGEST_CODE:
        raise SaveError.because("long-link", most=LONGEST_CODE)
    if text is None:
        raise SaveError.because("link")
    try:
        return for_others(GAMES.from_data(upgraded(GAMES.prefix, parse(text))))
    except SaveError as error:
        raise SaveError.because("newer-link") if error.code in _NEWER else error from None
