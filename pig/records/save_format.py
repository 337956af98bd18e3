"""The saved form of a game, the same in storage and in a backup. See docs/saves.md."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, ClassVar, NamedTuple

from pig.common.typed import name_key
from pig.game.characters import HUMAN, TYPES, cast
from pig.game.result import Result
from pig.game.rules import RULES
from pig.game.setup import GOALS, Setup, SetupError, check_setup
from pig.game.turns import HOLD, Move, State, apply, opening
from pig.records.grades import GRADES, Grade
from pig.records.kind import BASIC_FIELDS, ID, Kind, is_list, require
from pig.records.practice import RETRIES
from pig.records.renames import RENAMES, Rename
from pig.records.save_error import SaveError
from pig.records.times import TIMES

Accuracy = tuple[tuple[int, int], ...]  # per seat: decisions right, and decisions made

_FORMAT_1 = BASIC_FIELDS.plus(
    required={"rules": str, "goal": int, "start": str, "names": list, "types": list, "moves": str},
    optional={"scores": list, "best": list, "coached": bool, "accuracy": list},
)
_FORMAT_2 = _FORMAT_1.plus(
    required={"order": int, "revision": str},
    optional={"characters": list, "dice": str, "entered": str},
)
_FORMAT_3 = _FORMAT_2.plus(required={}, optional={"renames": list, "seat": int, "watching": bool})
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
    # Only in a game that someone shared, whose players may be strangers: the renames made while it
    # was here. It follows these, and not the list that every other game follows.
    own_renames: tuple[Rename, ...] | None = None
    # Only in a game with someone far away: the seat of this device's player. While `watching`, they
    # have not moved here yet, so it is only a guess.
    seat: int | None = None
    watching: bool = False

    def leads_to(self, other: "SavedGame") -> bool:
        """Whether the other is this same game, at this position or a later one."""
        ours, theirs = self.state.setup, other.state.setup
        same_rules = (ours.rules, ours.goal) == (theirs.rules, theirs.goal)
        return same_rules and other.moves[: len(self.moves)] == self.moves

    def in_format_2(self) -> "SavedGame":
        """Or later. Format 1 has no room for a new order, or for renames."""
        return self._replace(revision=self.revision or "0")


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
    own_renames: tuple[Rename, ...] | None
    grades: Sequence[Grade] = ()  # per seat, once they have been worked out


class _Games(Kind[SavedGame]):
    prefix = "game:"
    versions: ClassVar = {1: _FORMAT_1, 2: _FORMAT_2, 3: _FORMAT_3}
    in_backup = "games"
    pointers = ("table", "current")  # format 1 knows only the second, and may point it elsewhere
    parts = (GRADES, RETRIES)

    def to_data(self, record: SavedGame) -> Any:
        return _to_data(record)

    def from_data(self, data: Any) -> SavedGame:
        return _from_data(data)

    def is_finished(self, record: SavedGame) -> bool:
        return record.state.over

    def merge(self, ours: SavedGame, theirs: SavedGame) -> SavedGame:
        """The later ending stands. The names are those of the device that played the game."""
        best, other = sorted((ours, theirs), key=precedence, reverse=True)
        if best.seat is not None or other.seat is not None:  # two devices' clocks may disagree
            best, other = sorted((best, other), key=lambda game: -len(game.moves))
        if best.own_renames is None:
            return best
        if other.own_renames is None:
            return best._replace(typed_names=other.typed_names, own_renames=None)
        return best._replace(own_renames=RENAMES.merge(best.own_renames, other.own_renames))


GAMES = _Games()


def precedence(game: SavedGame) -> tuple[int, bool, int, bool, str]:
    """Of two copies of a game the greater stands, on every device alike."""
    played_here = game.own_renames is None
    text = GAMES.encode(game._replace(id="", own_renames=None))
    return game.time, played_here, -game.order, bool(game.accuracy), text


def _to_data(game: SavedGame) -> dict[str, object]:
    """A game stays in format 1 until it is played on."""
    state, setup = game.state, game.state.setup
    is_newer = game.own_renames is not None or game.seat is not None
    version = 3 if is_newer else 2 if game.revision else 1
    data: dict[str, object] = {"v": version, "id": game.id, "time": game.time}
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
    if game.own_renames is not None:
        data["renames"] = RENAMES.to_data(game.own_renames)
    if game.seat is not None:
        data |= {"seat": game.seat} | ({"watching": True} if game.watching else {})
    return data


def _from_data(data: Any) -> SavedGame:
    """Check a parsed game in full, by replaying it."""
    summary = summarise(data)
    state, moves = _replayed(_setup_of(data), data["moves"])
    result = (state.result, list(state.best_turns)) if state.over else None
    if result != (summary and (summary.result, summary.best)):
        raise SaveError.because("result")
    accuracy = tuple((right, made) for right, made in data.get("accuracy", ()))
    require(sum(made for _right, made in accuracy) <= len(moves), "accuracy")
    entered = data.get("entered", "")
    room = len(state.thrown_by_people) if state.setup.real_dice and state.can_roll else 0
    require(not entered or (re.fullmatch("[1-6]+", entered) and len(entered) < room), "entered")
    require("seat" not in data or (data["seat"] in (0, 1) and suits_far_play(state.setup)), "seat")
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
        own_renames=summary.own_renames if summary else None,
        seat=data.get("seat"),
        watching=data.get("watching", False),
    )


def suits_far_play(setup: Setup) -> bool:
    return (setup.types, setup.dice, setup.start) == ((HUMAN, HUMAN), "screen", "first")


def summarise(data: Any) -> Summary | None:
    """Check a parsed game without replaying it. Returns None for a game that is not finished."""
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
        require(type(score) is type(turn) is int and score in _POINTS and turn in _POINTS, "scores")
    require(len(accuracy) in (0, len(names)) and all(map(_is_tally, accuracy)), "accuracy")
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
        own_renames=RENAMES.from_data(data["renames"]) if "renames" in data else None,
    )


@lru_cache
def _usual_cast(*types: str) -> tuple[str, ...]:
    return cast(types)


def _check_fields(data: Any) -> None:
    if type(data) is not dict:
        raise SaveError.because("not-a-game")
    GAMES.check_fields(data)
    if data["v"] > 1:
        require(ID.fullmatch(data["revision"]), "revision")
        require(data["order"] in TIMES, "order")
    require(data["goal"] in GOALS, "goal")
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


def _is_tally(pair: Any) -> bool:
    return is_list(pair, int, int) and 0 <= pair[0] <= pair[1]
