"""The saved form of a game, the same in storage and in a backup. See docs/saves.md."""

import os
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from pig.game.characters import TYPES, cast
from pig.game.result import Result
from pig.game.rules import RULES
from pig.game.setup import Setup, SetupError, check_setup
from pig.game.turns import HOLD, Move, State, apply, opening
from pig.game.typed import name_key
from pig.records.grades import Grade
from pig.records.json_text import compact, parse
from pig.records.save_error import SaveError

VERSION = 2
ID = re.compile("[0-9a-z-]{1,40}")
TIMES = range(2**47)  # milliseconds, for some four thousand years
Accuracy = tuple[tuple[int, int], ...]  # per seat: decisions right, and decisions made

_ALWAYS = {"v": int, "id": str, "time": int, "rules": str, "goal": int, "start": str}
_ALWAYS |= {"names": list, "types": list, "moves": str}
_OPTIONAL = {"scores": list, "best": list, "coached": bool, "accuracy": list}
# By format version.
_REQUIRED = {1: _ALWAYS, 2: _ALWAYS | {"order": int, "revision": str}}
_SINCE_2 = {"characters": list, "dice": str, "entered": str}
_ALLOWED = {1: _REQUIRED[1] | _OPTIONAL, 2: _REQUIRED[2] | _OPTIONAL | _SINCE_2}
_POINTS = range(2**16)


class SavedGame(NamedTuple):
    id: str
    time: int  # of the latest move, in milliseconds since 1970
    order: int  # its place in the order of play
    revision: str  # new with every position, and "" for a game that is still in format 1
    typed_names: tuple[str, ...]  # as stored: those in `state` have any later renames
    state: State
    moves: tuple[Move, ...] = ()
    coached: bool = False
    accuracy: Accuracy = ()
    entered: Move = ()  # real dice that wait for the rest of their throw


class Summary(NamedTuple):
    """What the leaderboard needs of a finished game, which takes no replay to read."""

    order: int
    id: str
    time: int
    version: int
    rules: str
    goal: int
    names: tuple[str, ...]
    types: tuple[str, ...]
    characters: tuple[str, ...]
    real_dice: bool
    result: Result
    best: list[int]
    coached: bool
    accuracy: list[list[int]]
    grades: Sequence[Grade] = ()  # per seat, once they have been worked out


def new_id() -> str:
    return os.urandom(8).hex()


def encode(game: SavedGame) -> str:
    """A game stays in format 1 until it is played on, so that older versions can still read it."""
    state, setup = game.state, game.state.setup
    data: dict[str, object] = {
        "v": VERSION if game.revision else 1,
        "id": game.id,
        "time": game.time,
    }
    if game.revision:
        data |= {"order": game.order, "revision": game.revision}
    data |= {
        "rules": setup.rules.key,
        "goal": setup.goal,
        "start": setup.start,
        "names": game.typed_names,
        "types": setup.types,
        "moves": "".join("".join(map(str, move)) or "h" for move in game.moves),
    }
    if setup.characters != cast(setup.types):
        data["characters"] = setup.characters
    if setup.real_dice:
        data["dice"] = setup.dice
    if game.entered:
        data["entered"] = "".join(map(str, game.entered))
    if state.over:
        data |= {"scores": state.scores, "best": state.best_turns}
    if game.coached:
        data["coached"] = True
    if game.accuracy:
        data["accuracy"] = game.accuracy
    return compact(data)


def decode(text: str) -> SavedGame:
    return restore(parse(text))


def restore(data: Any) -> SavedGame:
    """Check a parsed game in full, by replaying it."""
    summary = summarise(data)
    state, moves = _replayed(_setup_of(data), data["moves"])
    result = (state.result, list(state.best_turns)) if state.over else None
    if result != (summary and (summary.result, summary.best)):
        raise SaveError.because("result")
    accuracy = tuple((right, made) for right, made in data.get("accuracy", ()))
    if sum(made for _right, made in accuracy) > len(moves):
        raise _wrong("accuracy")
    entered = data.get("entered", "")
    room = len(state.thrown_by_people) if state.setup.real_dice and state.can_roll else 0
    if entered and not (re.fullmatch("[1-6]+", entered) and len(entered) < room):
        raise _wrong("entered")
    return SavedGame(
        id=data["id"],
        time=data["time"],
        order=data.get("order", data["time"]),
        revision=data.get("revision", ""),
        typed_names=state.setup.names,
        state=state,
        moves=moves,
        coached=data.get("coached", False),
        accuracy=accuracy,
        entered=tuple(map(int, entered)),
    )


def summarise(data: Any) -> Summary | None:
    """Check a parsed game's shape only. Returns None for a game that is not finished."""
    _check_fields(data)
    if "scores" not in data and "best" not in data and "accuracy" not in data:
        return None

    names, types, accuracy = data["names"], data["types"], data.get("accuracy", [])
    scores, best = data.get("scores", []), data.get("best", [])
    if not 2 <= len(names) == len(types) == len(scores) == len(best):
        raise SaveError.because("players")
    for name, kind, score, turn in zip(names, types, scores, best, strict=True):
        if not (type(name) is type(kind) is str and kind in TYPES):
            raise SaveError.because("players")
        if not (type(score) is type(turn) is int and score in _POINTS and turn in _POINTS):
            raise _wrong("scores")
    if accuracy and not (len(accuracy) == len(names) and all(map(_is_tally, accuracy))):
        raise _wrong("accuracy")
    return Summary(
        order=data.get("order", data["time"]),
        id=data["id"],
        time=data["time"],
        version=data["v"],
        rules=data["rules"],
        goal=data["goal"],
        names=tuple(names),
        types=tuple(types),
        characters=cast(types, data["characters"]) if "characters" in data else _usual_cast(*types),
        real_dice=data.get("dice") == "real",
        result=Result(tuple(scores)),
        best=best,
        coached=data.get("coached", False),
        accuracy=accuracy,
    )


def check_version(version: object) -> int:
    if type(version) is not int or version < 1:
        raise SaveError.because("no-version")
    if version > VERSION:
        raise SaveError.because("newer")
    return version


@lru_cache
def _usual_cast(*types: str) -> tuple[str, ...]:
    return cast(types)


def _check_fields(data: Any) -> None:
    if type(data) is not dict:
        raise SaveError.because("not-a-game")
    version = check_version(data.get("v"))
    allowed = _ALLOWED[version]
    for key, value in data.items():
        if type(value) is not allowed.get(key):
            code = "wrong-field" if key in allowed else "unknown-field"
            raise SaveError.because(code, field=f"{key!r:.30}")
    if missing := _REQUIRED[version].keys() - data.keys():
        raise SaveError.because("missing-field", field=repr(min(missing)))
    for key in ("id", "revision"):
        if key in data and not ID.fullmatch(data[key]):
            raise _wrong(key)
    for key in ("time", "order"):
        if key in data and data[key] not in TIMES:
            raise _wrong(key)
    if data["rules"] not in RULES:
        raise SaveError.because("rules", rules=f"{data['rules']!r:.30}")


def _setup_of(data: dict[str, Any]) -> Setup:
    choices = {key: data[key] for key in Setup._fields if key in data}
    try:  # format 1 could seat two names that only Turkish rules of case make one
        return check_setup(**choices, alike=lambda a, b: name_key(a) == name_key(b))
    except SetupError as error:
        raise SaveError.because("setup", cause=error) from None


def _replayed(setup: Setup, text: str) -> tuple[State, tuple[Move, ...]]:
    if not re.fullmatch("[1-6h]*", text):
        raise SaveError.because("moves")
    state, moves, at = opening(setup), list[Move](), 0
    try:
        while at < len(text):
            move = HOLD if text[at] == "h" else tuple(map(int, text[at : at + state.dice]))
            state = apply(state, move)
            moves.append(move)
            at += len(move) or 1
    except ValueError:
        raise SaveError.because("illegal", number=len(moves) + 1) from None
    return state, tuple(moves)


def _wrong(field: str) -> SaveError:
    return SaveError.because("wrong-field", field=repr(field))


def _is_tally(pair: object) -> bool:
    if type(pair) is not list or len(pair) != 2:
        return False
    return type(pair[0]) is type(pair[1]) is int and 0 <= pair[0] <= pair[1]
