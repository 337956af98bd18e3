"""Class games and kept classes, as they are stored. See docs/saves.md."""

import re
import zlib
from typing import Any, NamedTuple

from pig.game.class_game import ClassState, Round
from pig.game.class_input import check_class_rules
from pig.game.dice import Faces
from pig.game.register import pupils_error
from pig.game.totals import MOST_TOTALS, TOTALS
from pig.game.typed import clean_name, name_key
from pig.records.collection import Collection

LONGEST_LABEL = 40


class ClassGame(NamedTuple):
    id: str
    time: int  # of its latest change, and later than any earlier game's when it began
    began: int
    revision: str  # new with every throw and every round, but not when a pupil sits
    label: str
    state: ClassState
    real_dice: bool = False
    entered: Faces = ()
    totals: tuple[int, ...] = ()  # typed afterwards, where pupils kept their own scores

    @property
    def scores(self) -> tuple[int, ...]:
        return self.state.result.scores or self.totals


class SavedClass(NamedTuple):
    id: str
    time: int
    label: str
    names: tuple[str, ...]


def class_id(label: str) -> str:
    """The same on every device, so that a class is not doubled by a backup."""
    return f"{zlib.crc32(name_key(label).encode()):08x}"


def _game_to_data(game: ClassGame) -> dict[str, object]:
    rounds = [
        {"throws": _digits(*played.throws), "sat": played.sat, "closed": played.closed}
        for played in game.state.rounds
    ]
    return {
        "began": game.began,
        "revision": game.revision,
        "label": game.label,
        "rules": game.state.rules._asdict(),
        "dice": "real" if game.real_dice else "screen",
        "names": game.state.names,
        "played": rounds,
        "entered": _digits(game.entered),
        "totals": game.totals,
    }


def _game_from_data(data: dict[str, Any]) -> ClassGame:
    rules = check_class_rules({key: str(value) for key, value in data["rules"].items()})
    rounds = tuple(
        Round(tuple(played["sat"]), _throws(played["throws"], rules.dice), bool(played["closed"]))
        for played in data["played"]
    )
    game = ClassGame(
        id=data["id"],
        time=data["time"],
        began=min(data["time"], max(0, int(data["began"]))),
        revision=str(data["revision"]),
        label=clean_name(data["label"])[:LONGEST_LABEL],
        state=ClassState(rules, _names(data["names"]), rounds),
        real_dice=data["dice"] == "real",
        entered=tuple(face for (face,) in _throws(data["entered"], 1))[: rules.dice - 1],
        totals=tuple(int(total) for total in data["totals"][:MOST_TOTALS] if total in TOTALS),
    )
    if not 1 <= len(rounds) <= rules.rounds or not all(_is_legal(game.state, r) for r in rounds):
        raise ValueError("It breaks the rules.")
    return game


def _is_legal(state: ClassState, played: Round) -> bool:
    earlier = enumerate(played.throws[:-1])
    could_sit = state.chances_to_sit(played)
    return (
        len(played.sat) == len(state.names)
        and all(sat is None or (type(sat) is int and sat in could_sit) for sat in played.sat)
        and all(state.rules.effect(faces, before) == "add" for before, faces in earlier)
        and (played is state.rounds[-1] or state.has_ended(played))
    )


def _kept_from_data(data: dict[str, Any]) -> SavedClass:
    label = clean_name(data["label"])[:LONGEST_LABEL]
    return SavedClass(class_id(label), data["time"], label, _names(data["names"]))


def _names(data: list[str]) -> tuple[str, ...]:
    names = tuple(filter(None, map(clean_name, data)))
    if error := pupils_error(names):
        raise error
    return names


def _digits(*throws: Faces) -> str:
    return "".join(str(face) for faces in throws for face in faces)


def _throws(digits: str, dice: int) -> tuple[Faces, ...]:
    return tuple(tuple(map(int, faces)) for faces in re.findall("[1-6]" * dice, digits))


CLASS_GAMES = Collection(
    "class-game:",
    field="class_games",
    to_data=_game_to_data,
    from_data=_game_from_data,
    is_finished=lambda game: game.state.phase == "over",
)
SAVED_CLASSES = Collection(
    "class:",
    field="classes",
    to_data=lambda saved: {"label": saved.label, "names": saved.names},
    from_data=_kept_from_data,
)
