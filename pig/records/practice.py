"""Practice history: each day's answers, and each retry of a game's mistakes."""

import re
from typing import Any, NamedTuple

from pig.records import stored_games
from pig.records.collection import Collection


class Day(NamedTuple):
    id: str  # the date, as 2026-12-25
    time: int  # of its first answer
    answers: tuple[str, ...]  # "roll" or "hold", as pressed


class Try(NamedTuple):
    time: int
    seat: int
    spot: tuple[int, ...]  # mine, theirs and turn total
    right: bool


class Retries(NamedTuple):
    """They name no player, so they follow their game through any rename."""

    id: str  # the game's
    time: int
    tries: tuple[Try, ...]


def _day(data: dict[str, Any]) -> Day:
    date = re.findall(r"\d{4}-\d\d-\d\d", data["id"])[0]
    return Day(date, data["time"], tuple(a for a in data["answers"][:5] if a in ("roll", "hold")))


def _first_answers(ours: Day, theirs: Day) -> Day:
    """The earlier answers stand, so that a backup never gives a second try."""
    first, second = sorted((ours, theirs))
    return first._replace(answers=first.answers + second.answers[len(first.answers) :])


def _retries(data: dict[str, Any]) -> Retries:
    tries = (Try(int(t), int(s), tuple(map(int, p)), bool(r)) for t, s, p, r in data["tries"])
    return Retries(data["id"], data["time"], tuple(tries))


def _all_tries(ours: Retries, theirs: Retries) -> Retries:
    tries = tuple(sorted({*ours.tries, *theirs.tries}))
    return Retries(ours.id, max(ours.time, theirs.time), tries)


DAYS = Collection(
    "practice:",
    field="practice",
    to_data=lambda day: {"answers": day.answers},
    from_data=_day,
    merged=_first_answers,
)
RETRIES = Collection(
    stored_games.RETRIES,
    field="retries",
    to_data=lambda retries: {"tries": retries.tries},
    from_data=_retries,
    merged=_all_tries,
)
