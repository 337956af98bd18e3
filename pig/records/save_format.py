"""The saved form of a game, the same in storage and in a backup. See docs/saves.md."""

import json
import re
from array import array
from itertools import accumulate
from typing import Any, NamedTuple

from pig.game.rules import RULES
from pig.game.setup import COMPUTERS, HUMAN, SetupError, check_setup
from pig.game.turns import HOLD, IllegalMove, Move, State, apply, opening
from pig.game.typed import name_key

VERSION = 1
GAME_ID = re.compile("[0-9a-z-]{1,40}")
Accuracy = tuple[tuple[int, int], ...]  # per seat: decisions right, and decisions made

_REQUIRED = {"v": int, "id": str, "time": int, "rules": str, "goal": int, "start": str}
_REQUIRED |= {"names": list, "types": list, "moves": str}
_FIELDS = _REQUIRED | {"scores": list, "best": list, "coached": bool, "accuracy": list}
_TYPES = frozenset((HUMAN, *COMPUTERS))
_TIMES = range(2**47)  # milliseconds, for some four thousand years
_POINTS = range(2**16)
_DEEPEST = 20
_STRINGS = re.compile(r'"(?:[^"\\]++|\\.)*+"?')
_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[{]}"))
# To JSON, 20.0 is 20, and some tools write it so.
_DECODER = json.JSONDecoder(parse_float=lambda s: int(n) if (n := float(s)).is_integer() else n)


class SaveError(ValueError):
    """Saved data that cannot be used. The message completes "It cannot be read because …"."""


class Record(NamedTuple):
    id: str
    time: int  # of the latest move, in milliseconds since 1970
    state: State
    moves: tuple[Move, ...] = ()
    coached: bool = False
    accuracy: Accuracy = ()


class Summary(NamedTuple):
    """What the leaderboard needs of a finished game, which takes no replay to read."""

    time: int
    id: str
    rules: str
    goal: int
    names: list[str]
    types: list[str]
    scores: list[int]
    best: list[int]
    accuracy: list[list[int]]


def encode(record: Record) -> str:
    """One line of ASCII, which WebKit stores in half the space."""
    state, setup = record.state, record.state.setup
    data: dict[str, object] = {
        "v": VERSION,
        "id": record.id,
        "time": record.time,
        "rules": setup.rules.key,
        "goal": setup.goal,
        "start": setup.start,
        "names": setup.names,
        "types": setup.types,
        "moves": "".join("".join(map(str, move)) or "h" for move in record.moves),
    }
    if state.winner is not None:
        data |= {"scores": state.scores, "best": state.best_turns}
    if record.coached:
        data["coached"] = True
    if record.accuracy:
        data["accuracy"] = record.accuracy
    return compact(data)


def compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def decode(text: str) -> Record:
    return restore(parse(text))


def restore(data: Any) -> Record:
    """Check a parsed game in full, by replaying it."""
    summary = summarise(data)
    try:
        setup = check_setup(
            *(data[key] for key in ("names", "types", "goal", "rules", "start")),
            alike=lambda a, b: name_key(a) == name_key(b),
        )
    except SetupError as error:
        raise SaveError(f"its setup is not playable ({str(error).rstrip('.')})") from None
    text = data["moves"]
    if not re.fullmatch("[1-6h]*", text):
        raise SaveError("its moves hold something other than faces and holds")

    state, moves, at = opening(setup), list[Move](), 0
    try:
        while at < len(text):
            move = HOLD if text[at] == "h" else tuple(map(int, text[at : at + state.dice]))
            state = apply(state, move)
            moves.append(move)
            at += len(move) or 1
    except (IllegalMove, ValueError):
        raise SaveError(f"move {len(moves) + 1} breaks the rules") from None

    result = None if state.winner is None else (list(state.scores), list(state.best_turns))
    if result != (summary and (summary.scores, summary.best)):
        raise SaveError("its result does not match its moves")
    accuracy = tuple((right, made) for right, made in data.get("accuracy", ()))
    if sum(made for _, made in accuracy) > len(moves):
        raise SaveError("it counts more decisions than moves")
    coached = data.get("coached", False)
    return Record(data["id"], data["time"], state, tuple(moves), coached, accuracy)


def summarise(data: Any) -> Summary | None:
    """Check a parsed game's shape only. Returns None for a game that is not finished."""
    if type(data) is not dict:
        raise SaveError("it is not a saved game")
    check_version(data.get("v"))
    for key, value in data.items():
        if type(value) is not _FIELDS.get(key):
            fault = "wrong" if key in _FIELDS else "unknown"
            raise SaveError(f"its field {key!r:.30} is {fault}")
    if not _REQUIRED.keys() <= data.keys():
        raise SaveError(f"its field {min(_REQUIRED.keys() - data.keys())!r} is missing")
    if not GAME_ID.fullmatch(data["id"]) or data["time"] not in _TIMES:
        raise SaveError("its id or its time is wrong")
    if data["rules"] not in RULES:
        raise SaveError(f"this version does not know the rules {data['rules']!r:.30}")
    if "scores" not in data and "best" not in data and "accuracy" not in data:
        return None

    names, types, accuracy = data["names"], data["types"], data.get("accuracy", [])
    scores, best = data.get("scores", []), data.get("best", [])
    if not 2 <= len(names) == len(types) == len(scores) == len(best):
        raise SaveError("its players and their results do not match")
    for name, kind, score, turn in zip(names, types, scores, best, strict=True):
        if not (type(name) is type(kind) is str and kind in _TYPES):
            raise SaveError("one of its players has no name, or an unknown type")
        if not (type(score) is type(turn) is int and score in _POINTS and turn in _POINTS):
            raise SaveError("one of its scores is wrong")
    if accuracy and not (len(accuracy) == len(names) and all(map(_is_tally, accuracy))):
        raise SaveError("its accuracy is wrong")
    head = data["time"], data["id"], data["rules"], data["goal"]
    return Summary(*head, names, types, scores, best, [] if data.get("coached") else accuracy)


def check_version(version: object) -> None:
    if type(version) is int and version > VERSION:
        raise SaveError("it comes from a newer version of Pig Dice")
    if type(version) is not int or version < 1:
        raise SaveError("it has no valid format version")


def parse(text: str) -> Any:
    # Deep nesting could overflow the browser's stack, which Python cannot recover from.
    if len(text) > 400 and text.count("[") + text.count("{") > 200 and _depth(text) > _DEEPEST:
        raise SaveError("it is nested too deeply to be from Pig Dice")
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError as error:
        if not text.lstrip().startswith("{"):
            raise SaveError("it is not JSON" if text.strip() else "it is empty") from None
        if _depth(text, at_end=True) > 0:
            raise SaveError("it is cut short") from None
        raise SaveError(f"its JSON is damaged at line {error.lineno}") from None
    except ValueError:
        raise SaveError("it holds an absurdly long number") from None


def _depth(text: str, at_end: bool = False) -> int:
    outside = _STRINGS.sub("", text).encode("ascii", "ignore")
    steps = array("b", outside.translate(_STEPS, _NOT_BRACKETS))
    return sum(steps) if at_end else max(accumulate(steps), default=0)


def _is_tally(pair: object) -> bool:
    if type(pair) is not list or len(pair) != 2:
        return False
    return type(pair[0]) is type(pair[1]) is int and 0 <= pair[0] <= pair[1]
