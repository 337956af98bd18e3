"""Class games and saved classes, as they are stored. See docs/saves.md."""

import re
import sys
import zlib
from functools import lru_cache
from typing import Any, ClassVar, NamedTuple

from pig.class_game.rounds import PUPILS, ClassRules, ClassState, Round
from pig.class_game.settings import ClassError, check_class_rules, pupils_error
from pig.class_game.totals import PLAYED, TOTALS
from pig.common.typed import clean_name, name_key
from pig.common.wording import N_, Called, counted
from pig.game.dice import Faces
from pig.game.setup import DICE
from pig.records import inventory
from pig.records.kind import FORMAT, ID, Kind, new_id, only_set, require
from pig.records.save_error import SaveError
from pig.records.times import TIMES

LONGEST_LABEL = 40


class ClassGame(NamedTuple):
    id: str
    time: int  # of its latest change
    began: int
    revision: str  # new with every roll and every round, but not when a pupil sits
    label: str
    state: ClassState
    real_dice: bool = False
    entered: Faces = ()
    totals: tuple[int, ...] = ()  # typed afterwards, where pupils kept their own scores
    order: int = 0  # its place in the order of play, if that is not when it began

    @property
    def place(self) -> int:
        return self.order or self.began

    @property
    def first_id(self) -> str:
        """For a lesson's second game, the id of its first. For any other game it is ""."""
        return self.id.rpartition("-")[0]

    @property
    def is_anonymous(self) -> bool:
        return all(name.isdecimal() for name in self.state.names)

    def changed_at(self, time: int) -> "ClassGame":
        return self._replace(time=time, began=min(self.began, time))

    def without_names(self) -> "ClassGame":
        """Replace each pupil's name with a number."""
        numbers = tuple(str(pupil + 1) for pupil in range(len(self.state.names)))
        return self._replace(state=self.state._replace(names=numbers))

    def is_of_class(self, label: str, names: tuple[str, ...]) -> bool:
        """Say whether this class played it: by its label, or with none, by most of its pupils."""
        if label and self.label:
            return class_id(label) == class_id(self.label)
        ours, theirs = set(self.state.names), set(names)
        return 2 * len(ours & theirs) > len(ours) or not (ours or theirs or label or self.label)

    @property
    def scores(self) -> tuple[int, ...]:
        return self.state.result.scores or self.totals


class SavedClass(NamedTuple):
    id: str
    time: int
    label: str
    names: tuple[str, ...]


def second_id(first: ClassGame) -> str:
    """Make an id for a lesson's second game, which says whose second game it is."""
    return f"{first.id[:40]}-{new_id()[:8]}"


def class_id(label: str) -> str:
    """Make a saved class's id from its label, so that a label names one class."""
    return f"{zlib.crc32(name_key(label).encode()):08x}"


class _ClassGames(Kind[ClassGame]):
    prefix = "class-game:"
    required: ClassVar = {"began": int, "revision": str, "label": str, "rules": dict, "dice": str}
    required |= {"names": list, "played": list, "entered": str, "totals": list}
    optional: ClassVar = {"order": int, "absent": list, "ended_early": bool}
    in_backup = "class_games"
    pointer = inventory.CLASS_TABLE

    def to_data(self, record: ClassGame) -> Any:
        state = record.state
        rounds = [
            {"throws": _digits(*played.rolls), "sat": played.sat, "closed": played.closed}
            | only_set(missed_by=sorted(played.missed_by))
            for played in state.rounds
        ]
        return {
            "v": FORMAT,
            "id": record.id,
            "time": record.time,
            "began": record.began,
            "revision": record.revision,
            "label": record.label,
            "rules": record.state.rules._asdict(),
            "dice": "real" if record.real_dice else "screen",
            "names": record.state.names,
            "played": rounds,
            "entered": _digits(record.entered),
            "totals": record.totals,
        } | only_set(order=record.order, absent=sorted(state.absent), ended_early=state.ended_early)

    def from_data(self, data: Any) -> ClassGame:
        self.check_fields(data)
        rules, totals = _rules(data["rules"]), tuple(data["totals"])
        names = _names(data["names"])
        rounds = tuple(_round(played, rules.dice, names) for played in data["played"])
        absent = _pupils(data.get("absent", []), names, "absent")
        state = ClassState(rules, names, rounds, absent, data.get("ended_early", False))
        require(not names or len(names) - len(absent) >= PUPILS[0], "absent")
        require(1 <= len(rounds) <= rules.rounds, "played")
        require(all(_is_legal(state, played) for played in rounds), "played")
        require(not state.ended_early or state.phase == "over", "ended_early")
        require(0 <= data["began"] <= data["time"], "began")
        require(data.get("order", 0) in TIMES, "order")
        require(ID.fullmatch(data["revision"]), "revision")
        require(data["dice"] in DICE, "dice")
        require(re.fullmatch("[1-6]?" * (rules.dice - 1), data["entered"]), "entered")
        require(not totals or len(totals) in PLAYED, "totals")
        require(all(type(total) is int and total in TOTALS for total in totals), "totals")
        return ClassGame(
            id=data["id"],
            time=data["time"],
            began=data["began"],
            revision=data["revision"],
            label=_label(data["label"]),
            state=state,
            real_dice=data["dice"] == "real",
            entered=tuple(map(int, data["entered"])),
            totals=totals,
            order=data.get("order", 0),
        )

    def is_finished(self, record: ClassGame) -> bool:
        return record.state.phase == "over"

    def called(self, record: ClassGame) -> Called:
        if self.is_finished(record):
            return counted("{count} class game", "{count} class games")
        return Called(N_("a class game in progress"))

    def moved_on(self, ours: ClassGame, theirs: ClassGame) -> ClassGame | None:
        if theirs.time <= ours.time or not _continues(ours.state, theirs.state):
            return None
        state = theirs.state._replace(names=ours.state.names)
        return theirs._replace(label=ours.label, state=state, revision=new_id())

    def substance(self, record: ClassGame) -> object:
        return record.state


class _SavedClasses(Kind[SavedClass]):
    prefix = "class:"
    required: ClassVar = {"label": str, "names": list}
    in_backup = "classes"

    def to_data(self, record: SavedClass) -> Any:
        return {"v": FORMAT} | record._asdict()

    def from_data(self, data: Any) -> SavedClass:
        self.check_fields(data)
        label = _label(data["label"])
        require(data["id"] == class_id(label), "id")
        return SavedClass(data["id"], data["time"], label, _names(data["names"]))

    def called(self, record: SavedClass) -> Called:
        return Called(N_("the class {name}"), name=record.label)

    def substance(self, record: SavedClass) -> object:
        return set(record.names)


def _continues(ours: ClassState, theirs: ClassState) -> bool:
    """Say whether theirs is our unfinished game, at a later point."""
    is_same = (ours.rules, len(ours.names)) == (theirs.rules, len(theirs.names))
    if not is_same or ours.phase == "over" or ours == theirs:
        return False
    *earlier, now = ours.rounds
    then = theirs.rounds[min(len(ours.rounds), len(theirs.rounds)) - 1]
    return (
        list(theirs.rounds[:-1][: len(earlier)]) == earlier
        and then.rolls[: len(now.rolls)] == now.rolls
        and all(sat in (None, later) for sat, later in zip(now.sat, then.sat, strict=True))
    )


def _rules(data: dict[str, Any]) -> ClassRules:
    try:
        rules = check_class_rules({name: str(value) for name, value in data.items()})
    except ClassError:
        raise SaveError.because("wrong-field", field="'rules'") from None
    require(data == rules._asdict(), "rules")
    return rules


def _round(data: Any, dice: int, names: tuple[str, ...]) -> Round:
    fields = {"throws", "sat", "closed", "missed_by"}
    require(type(data) is dict and data.keys() | {"missed_by"} == fields, "played")
    digits, sat, closed = data["throws"], data["sat"], data["closed"]
    require(type(digits) is str and re.fullmatch(f"(?:[1-6]{{{dice}}})*", digits), "throws")
    require(type(sat) is list, "sat")
    require(type(closed) is bool, "closed")
    rolls = tuple(tuple(map(int, digits[at : at + dice])) for at in range(0, len(digits), dice))
    return Round(tuple(sat), rolls, closed, _pupils(data.get("missed_by", []), names, "missed_by"))


def _pupils(data: Any, names: tuple[str, ...], field: str) -> frozenset[int]:
    require(type(data) is list, field)
    require(all(type(pupil) is int and 0 <= pupil < len(names) for pupil in data), field)
    return frozenset(data)


def _is_legal(state: ClassState, played: Round) -> bool:
    earlier = enumerate(played.rolls[:-1])
    # Older formats let a pupil sit before SKUNK's first roll.
    could_sit = range(state.rules.safe, state.chances_to_sit(played).stop)
    if played is state.rounds[-1] and not (played.closed or state.loss_in(played)):
        could_sit = range(could_sit.start, sys.maxsize)  # rolls may have been undone
    return (
        len(played.sat) == len(state.names)
        and all(sat is None or (type(sat) is int and sat in could_sit) for sat in played.sat)
        and all(state.rules.effect(faces, before) == "add" for before, faces in earlier)
        and (played is state.rounds[-1] or state.has_ended(played))
    )


def _label(text: str) -> str:
    require(len(text) <= LONGEST_LABEL and text == clean_name(text), "label")
    return text


def _names(data: list[Any]) -> tuple[str, ...]:
    require(all(type(name) is str for name in data) and _is_a_class(tuple(data)), "names")
    return tuple(data)


@lru_cache  # the same class plays again and again
def _is_a_class(names: tuple[str, ...]) -> bool:
    are_clean = all(name and name == clean_name(name) for name in names)
    return are_clean and not (names and pupils_error(names))


def _digits(*rolls: Faces) -> str:
    return "".join(str(face) for faces in rolls for face in faces)


CLASS_GAMES = _ClassGames()
SAVED_CLASSES = _SavedClasses()
