"""The saved form of a game, the same in storage and in a backup. See docs/saves.md."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, ClassVar, NamedTuple

from pig.common.typed import name_key
from pig.common.wording import N_, Called, counted
from pig.game.characters import HUMAN, cast, is_type
from pig.game.result import Result
from pig.game.rules import RULES
from pig.game.setup import GOALS, Setup, SetupError, check_setup
from pig.game.turns import HOLD, Move, State, apply, opening
from pig.records import inventory
from pig.records.grades import GRADES, Grade
from pig.records.kind import FORMAT, ID, Kind, new_id, only_set, require
from pig.records.practice import RETRIES
from pig.records.save_error import SaveError
from pig.records.times import TIMES

_POINTS = range(2**16)
FINISHED_GAME = counted("{count} game", "{count} games")


class SavedGame(NamedTuple):
    id: str
    time: int  # of the latest move, in milliseconds since 1970
    order: int  # its place in the order of play
    revision: str  # new with every position
    state: State
    moves: tuple[Move, ...] = ()
    coached: bool = False
    entered: Move = ()  # real dice that wait for the rest of their roll
    seat: int | None = None  # of this device's player, in a game with someone far away
    sent: bool = False  # whether the link to this position has gone

    @property
    def is_to_send(self) -> bool:
        """Whether it is a far game in which the other player needs this position."""
        state = self.state
        return self.seat is not None and (state.mover == self.seat) == state.over

    @property
    def is_open(self) -> bool:
        """Whether it is a far game that is unfinished, or whose ending has yet to be sent."""
        is_unsent = self.is_to_send and not self.sent
        return self.seat is not None and (is_unsent or not self.state.over)

    def leads_to(self, other: "SavedGame") -> bool:
        """Say whether the other is this same game, at this position or a later one."""
        same_setup = self.state.setup == other.with_players_of(self).state.setup
        return same_setup and other.moves[: len(self.moves)] == self.moves

    def agrees_with(self, other: "SavedGame") -> bool:
        """Say whether the two are one game, of which either may have got further."""
        return self.leads_to(other) or other.leads_to(self)

    def with_players_of(self, other: "SavedGame") -> "SavedGame":
        """Return this game with the names, faces and seat that the other has."""
        players = other.state.setup
        setup = self.state.setup._replace(names=players.names, characters=players.characters)
        sent = self.sent and self.seat == other.seat
        return self._replace(state=self.state._replace(setup=setup), seat=other.seat, sent=sent)


class Summary(NamedTuple):
    """What the leaderboard needs of a finished game, which takes no replay to read."""

    order: int
    id: str
    time: int
    rules: str
    goal: int
    names: tuple[str, ...]
    types: tuple[str, ...]
    characters: tuple[str, ...]
    real_dice: bool
    result: Result
    best: list[int]
    coached: bool
    head_starts: tuple[int, ...]
    grades: Sequence[Grade] = ()  # per seat, once they have been worked out


class _Games(Kind[SavedGame]):
    prefix = "game:"
    required: ClassVar[dict[str, type]] = {"order": int, "revision": str, "rules": str}
    required |= {"goal": int, "start": str, "names": list, "types": list, "moves": str}
    optional: ClassVar[dict[str, type]] = {"characters": list, "dice": str, "entered": str}
    optional |= {"head_starts": list, "scores": list, "best": list, "coached": bool}
    optional |= {"seat": int, "sent": bool}
    in_backup = "games"
    pointer = inventory.TABLE
    parts = (GRADES, RETRIES)

    def to_data(self, record: SavedGame) -> Any:
        state, setup = record.state, record.state.setup
        data = {
            "v": FORMAT,
            "id": record.id,
            "time": record.time,
            "order": record.order,
            "revision": record.revision,
            "rules": setup.rules.key,
            "goal": setup.goal,
            "start": setup.start,
            "names": setup.names,
            "types": setup.types,
            "moves": "".join("".join(map(str, move)) or "h" for move in record.moves),
        } | only_set(
            characters=setup.characters != _usual_cast(*setup.types) and setup.characters,
            head_starts=any(setup.head_starts) and setup.head_starts,
            dice=setup.real_dice and setup.dice,
            entered="".join(map(str, record.entered)),
            scores=state.over and state.scores,
            best=state.over and state.best_turns,
            coached=record.coached,
            sent=record.sent,
        )
        return data if record.seat is None else data | {"seat": record.seat}

    def from_data(self, data: Any) -> SavedGame:
        """Check a parsed game in full, by replaying it."""
        summary = summarise(data)
        state, moves = _replayed(_setup_of(data), data["moves"])
        result = (state.result, list(state.best_turns)) if state.over else None
        if result != (summary and (summary.result, summary.best)):
            raise SaveError.because("result")
        entered, seat = data.get("entered", ""), data.get("seat")
        room = len(state.rolled_by_people) if state.setup.real_dice and state.can_roll else 0
        require(re.fullmatch("[1-6]*", entered) and len(entered) < max(room, 1), "entered")
        require(seat is None or (seat in (0, 1) and suits_far_play(state.setup)), "seat")
        return SavedGame(
            id=data["id"],
            time=data["time"],
            order=data["order"],
            revision=data["revision"],
            state=state,
            moves=moves,
            coached=data.get("coached", False),
            entered=tuple(map(int, entered)),
            seat=seat,
            sent=data.get("sent", False),
        )

    def is_finished(self, record: SavedGame) -> bool:
        return record.state.over

    def called(self, record: SavedGame) -> Called:
        if record.state.over:
            return FINISHED_GAME
        if record.seat is None:
            return Called(N_("a game in progress"))
        return counted("{count} unfinished game far away", "{count} unfinished games far away")

    def moved_on(self, ours: SavedGame, theirs: SavedGame) -> SavedGame | None:
        is_further = ours.leads_to(theirs) and len(theirs.moves) > len(ours.moves)
        if not is_further or (ours.state.setup.real_dice and theirs.time <= ours.time):
            return None  # with real dice, theirs may be from before an Undo
        return theirs.with_players_of(ours)._replace(
            order=ours.order, coached=ours.coached or theirs.coached, revision=new_id()
        )

    def substance(self, record: SavedGame) -> object:
        return record.state


GAMES = _Games()


def suits_far_play(setup: Setup) -> bool:
    return (setup.types, setup.dice, setup.start) == ((HUMAN, HUMAN), "screen", "first")


def summarise(data: Any) -> Summary | None:
    """Check a parsed game without replaying it. Returns None for a game that is not finished."""
    GAMES.check_fields(data)
    require(ID.fullmatch(data["revision"]), "revision")
    require(data["order"] in TIMES, "order")
    require(data["goal"] in GOALS, "goal")
    if data["rules"] not in RULES:
        raise SaveError.because("rules", rules=f"{data['rules']!r:.30}")
    if "scores" not in data and "best" not in data:
        return None

    names, types = data["names"], data["types"]
    scores, best = data.get("scores", []), data.get("best", [])
    require(2 <= len(names) == len(types) == len(scores) == len(best), "names")
    require(all(type(name) is str for name in names), "names")
    require(all(map(is_type, types)), "types")
    for score, turn in zip(scores, best, strict=True):
        require(type(score) is type(turn) is int and score in _POINTS and turn in _POINTS, "scores")
    head_starts = tuple(data.get("head_starts", [0] * len(names)))
    are_points = all(type(points) is int and points in _POINTS for points in head_starts)
    require(are_points and len(head_starts) == len(names), "head_starts")
    return Summary(
        order=data["order"],
        id=data["id"],
        time=data["time"],
        rules=data["rules"],
        goal=data["goal"],
        names=tuple(names),
        types=tuple(types),
        characters=cast(types, data["characters"]) if "characters" in data else _usual_cast(*types),
        real_dice=data.get("dice") == "real",
        result=Result(tuple(scores)),
        best=best,
        coached=data.get("coached", False),
        head_starts=head_starts,
    )


@lru_cache
def _usual_cast(*types: str) -> tuple[str, ...]:
    return cast(types)


def _setup_of(data: dict[str, Any]) -> Setup:
    choices = {key: data[key] for key in Setup._fields if key in data}
    try:  # an old game may seat two names that only Turkish rules of case make one
        return check_setup(**choices, alike=lambda a, b: name_key(a) == name_key(b))
    except SetupError:
        raise SaveError.because("setup") from None


def _replayed(setup: Setup, text: str) -> tuple[State, tuple[Move, ...]]:
    require(re.fullmatch("[1-6h]*", text), "moves")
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
