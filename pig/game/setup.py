"""Who plays, to what goal, by which rules. `check_setup` is the only way to a legal `Setup`."""

from collections.abc import Sequence
from typing import NamedTuple

from pig.game.rules import RuleSet, rule_set
from pig.game.typed import clean_name, name_key, name_length, whole_number

SEATS = range(2, 9)
GOALS = range(10, 1001)
LONGEST_NAME = 24
STARTS = ("roll-off", "first")
HUMAN = "human"


class Computer(NamedTuple):
    name: str
    level: str
    character: str


# Keyed by the strategy that each one plays.
COMPUTERS = {
    "hold-at-8": Computer("Pip", "easy", "A jumpy piglet who runs to the bank at 8."),
    "hold-at-12": Computer("Clover", "medium", "Easy-going, and happy to stop at 12."),
    "hold-at-20": Computer("Bristle", "hard", "A stubborn boar who never settles for under 20."),
    "optimal": Computer("Truffle", "expert", "The professor, who weighs the scores on every roll."),
}


class Setup(NamedTuple):
    names: tuple[str, ...]
    types: tuple[str, ...]  # per seat: HUMAN, or a key of COMPUTERS
    goal: int
    rules: RuleSet
    start: str


class SetupError(ValueError):
    """A setup that cannot be played. `field` and `seat` say where the fault lies."""

    def __init__(self, message: str, field: str, seat: int | None = None) -> None:
        super().__init__(message)
        self.field = field
        self.seat = seat


def check_setup(
    names: Sequence[str],
    types: Sequence[str] | None = None,
    goal: int | str = 100,
    rules: str = "classic",
    start: str = "roll-off",
) -> Setup:
    if isinstance(names, str) or len(names) not in SEATS:
        raise SetupError(f"Pig needs {SEATS[0]} to {SEATS[-1]} players.", "name")
    types = (HUMAN,) * len(names) if types is None else tuple(types)
    if len(types) != len(names) or any(kind not in (HUMAN, *COMPUTERS) for kind in types):
        raise SetupError(f"Each player's type is one of: {HUMAN}, {', '.join(COMPUTERS)}.", "type")

    cleaned = tuple(check_name(name, seat) for seat, name in enumerate(names))
    keys = [name_key(name) for name in cleaned]
    for seat, key in enumerate(keys):
        if keys.index(key) != seat:
            both = f"Players {keys.index(key) + 1} and {seat + 1}"
            raise SetupError(
                f"{both} have the same name. Please make them different.", "name", seat
            )

    number = whole_number(str(goal), GOALS)
    if number is None:
        raise SetupError(f"The goal must be a whole number from {GOALS[0]} to {GOALS[-1]}.", "goal")
    if start not in STARTS:
        raise SetupError(f"Who starts is one of: {', '.join(STARTS)}.", "start")
    try:
        return Setup(cleaned, types, number, rule_set(rules), start)
    except ValueError as error:
        raise SetupError(str(error), "rules") from None


def check_name(text: str, seat: int | None = None) -> str:
    if not isinstance(text, str):
        raise SetupError("A name must be text.", "name", seat)
    name = clean_name(text)
    if not name:
        raise SetupError("Please enter all names", "name", seat)
    # The second limit stops one letter from carrying a tower of accents.
    if name_length(name) > LONGEST_NAME or len(name) > 8 * LONGEST_NAME:
        raise SetupError(f"A name can have up to {LONGEST_NAME} characters.", "name", seat)
    return name
