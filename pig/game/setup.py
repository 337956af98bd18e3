"""Who plays, to what goal, by which rules."""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations
from typing import ClassVar, NamedTuple, Self

from pig.common.typed import clean_name, name_length, same_name, whole_number
from pig.common.wording import N_, PigError
from pig.game.characters import HUMAN, cast, is_type
from pig.game.rules import RULES, RuleSet

SEATS = range(2, 9)
GOALS = range(10, 1001)
LONGEST_NAME = 24
# Of the goal. It makes a child who holds at 8 level with an adult who holds at 20.
FAIR_HEAD_START = 0.3
STARTS = ("roll-off", "first")
DICE = ("screen", "real")


class Setup(NamedTuple):
    names: tuple[str, ...]
    types: tuple[str, ...]  # for each seat: "human", or an opponent's key
    goal: int
    rules: RuleSet
    start: str
    dice: str
    characters: tuple[str, ...]
    head_starts: tuple[int, ...]  # per seat: the points that it begins with

    @property
    def real_dice(self) -> bool:
        return self.dice == "real"


class SetupError(PigError):
    """A setup that cannot be played. `field` and `seat` say where."""

    sentences: ClassVar[dict[str, str]] = {
        # Only a program can cause these, so they are not translated.
        "seats": "Pig needs {fewest} to {most} players.",
        "type": "Each player needs a type: 'human', or an opponent's key.",
        "not-text": "A name must be text.",
        "head-starts": "There must be one head start for each player.",
        "start": "Who starts is one of: {choices}.",
        "dice": "The dice are one of: {choices}.",
        # A person can cause these.
        "no-names": N_("Please enter all names"),
        "no-name": N_("Please enter a name."),
        "long-name": N_("A name can have up to {most} characters."),
        "same-name": N_(
            "Players {first} and {second} have the same name. Please make them different."
        ),
        "have-met": N_("They have played against {name}, so they need a different name."),
        "goal": N_("The goal must be a whole number from {low} to {high}."),
        "head-start": N_("A head start is a whole number from 0 to {most}, half the goal."),
        "rules": N_("Unknown rules {given}. Choose from: {choices}."),
    }

    def __init__(self, message: str, field: str = "", seat: int | None = None) -> None:
        super().__init__(message)
        self.field = field
        self.seat = seat

    def at(self, field: str, seat: int | None = None) -> Self:
        self.field, self.seat = field, seat
        return self


def check_setup(
    names: Sequence[str],
    types: Sequence[str] | None = None,
    goal: int | str = 100,
    rules: str = "classic",
    start: str = "roll-off",
    *,
    dice: str = "screen",
    characters: Sequence[object] = (),
    head_starts: Iterable[int | str] = (),
    alike: Callable[[str, str], bool] = same_name,
) -> Setup:
    """Check the choices for a game, and return its `Setup`.

    Raises `SetupError` if it cannot be played. No two names at a table may be `alike`.

    >>> setup = check_setup([" Ann ", "Bo"], goal="50")
    >>> setup.names, setup.goal
    (('Ann', 'Bo'), 50)
    """
    if isinstance(names, str) or len(names) not in SEATS:
        raise SetupError.because("seats", fewest=SEATS[0], most=SEATS[-1]).at("name")
    types = (HUMAN,) * len(names) if types is None else tuple(types)
    if len(types) != len(names) or not all(map(is_type, types)):
        raise SetupError.because("type").at("type")

    cleaned = tuple(check_name(name, seat) for seat, name in enumerate(names))
    for first, second in combinations(range(len(cleaned)), 2):
        if alike(cleaned[first], cleaned[second]):
            error = SetupError.because("same-name", first=first + 1, second=second + 1)
            raise error.at("name", second)

    number = whole_number(str(goal), GOALS)
    if number is None:
        raise SetupError.because("goal", low=GOALS[0], high=GOALS[-1]).at("goal")
    if start not in STARTS:
        raise SetupError.because("start", choices=", ".join(STARTS)).at("start")
    if dice not in DICE:
        raise SetupError.because("dice", choices=", ".join(DICE)).at("dice")
    return Setup(
        names=cleaned,
        types=types,
        goal=number,
        head_starts=check_head_starts(head_starts, len(names), number),
        rules=check_rules(rules),
        start=start,
        dice=dice,
        characters=cast(types, characters),
    )


def check_head_starts(given: Iterable[int | str], seats: int, goal: int) -> tuple[int, ...]:
    """Read each seat's head start, or raise `SetupError`. A blank, or none at all, is 0."""
    texts = [str(points).strip() or "0" for points in given] or ["0"] * seats
    if len(texts) != seats or isinstance(given, str):
        raise SetupError.because("head-starts").at("head-start")
    head_starts = []
    for seat, text in enumerate(texts):
        points = whole_number(text.removeprefix("+"), range(goal // 2 + 1))
        if points is None:
            raise SetupError.because("head-start", most=goal // 2).at("head-start", seat)
        head_starts.append(points)
    return tuple(head_starts)


def check_rules(key: object) -> RuleSet:
    """Find a rule set by its key, or raise `SetupError`."""
    if not isinstance(key, str) or key not in RULES:
        given = f"{key!r:.40}"
        raise SetupError.because("rules", given=given, choices=", ".join(RULES)).at("rules")
    return RULES[key]


def check_name(text: str, seat: int | None = None) -> str:
    """Tidy a name, or raise `SetupError`. `seat` is None for a name that is asked for alone."""
    if not isinstance(text, str):
        raise SetupError.because("not-text").at("name", seat)
    name = clean_name(text)
    if not name:
        raise SetupError.because("no-name" if seat is None else "no-names").at("name", seat)
    # The second limit stops one letter from carrying a tower of accents.
    if name_length(name) > LONGEST_NAME or len(name) > 8 * LONGEST_NAME:
        raise SetupError.because("long-name", most=LONGEST_NAME).at("name", seat)
    return name
