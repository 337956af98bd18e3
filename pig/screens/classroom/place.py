"""What the Class screen's address asks for: the form, a board, a game's data or the theory."""

from contextlib import suppress
from typing import Literal, NamedTuple

from pig.class_game.rounds import ClassRules
from pig.class_game.settings import ClassError, check_class_rules
from pig.common.address import Address

LINK_SETTINGS = (*ClassRules._fields, "dice", "reveal")


class Place(NamedTuple):
    kind: Literal["form", "board", "data", "theory"]
    game_id: str = ""  # on a board, "" means whichever game is in play
    compared_id: str = ""  # the game to show beside it
    rules: ClassRules | None = None  # of the theory
    is_example: bool = False  # the made-up class stands in for the stored ones


def place_at(address: Address) -> Place:
    """Read an address. Any of these may have `example/` in front.

    #class                       the game in play
    #class/board/<id>            one game's board
    #class/<id>?compare=<id>     a finished game's data
    #class/theory?loses=3        the long run, with no game
    #class/past, #class?all      the form, and the past games
    #class/new/<id>?game=skunk   the form, with the pupils of that game, or with none
    #class/again/<id>            a new game that is played as that one was
    """
    path = [part.lower() for part in address.path]
    is_example = path[:1] == ["example"]
    match path[is_example:]:
        case []:
            place = Place("form" if "all" in address.settings else "board")
        case ["board", game_id]:
            place = Place("board", game_id)
        case ["past" | "new" | "again", *game_id]:
            place = Place("form", "".join(game_id))
        case ["theory"]:
            place = Place("theory", rules=ClassRules())
            with suppress(ClassError):
                place = Place("theory", rules=check_class_rules(address.only(LINK_SETTINGS)))
        case game_id:
            place = Place("data", "/".join(game_id), address.settings.get("compare", ""))
    return place._replace(is_example=is_example)
