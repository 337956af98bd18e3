"""Rule sets as data: what each throw of the dice does.

The game, the solver, the simulator and the Rules screen all read `RULES`. A shipped rule set must
never change, or saved games would replay differently.
"""

from collections import Counter
from collections.abc import Callable
from functools import cached_property
from itertools import product
from typing import Literal, NamedTuple

Faces = tuple[int, ...]
Effect = Literal["add", "bust", "wipe"]
FACES = range(1, 7)


class Clause(NamedTuple):
    """One line of a rule set. The first clause that matches a throw decides it."""

    matches: Callable[[Faces], bool]
    effect: Effect
    text: str  # for the Rules screen
    example: Faces
    why: str = ""  # for the board, where the faces alone do not explain the points
    points: Callable[[Faces], int] = sum


class Outcome(NamedTuple):
    effect: Effect
    points: int
    why: str


class Chances(NamedTuple):
    """One throw as probabilities. `gains[n]` is the chance of adding n points."""

    gains: tuple[float, ...]
    bust: float
    wipe: float


class RuleSet:
    def __init__(self, key: str, name: str, dice: int, blurb: str, *clauses: Clause) -> None:
        self.key = key
        self.name = name
        self.dice = dice
        self.blurb = blurb
        self.clauses = clauses

    def __repr__(self) -> str:
        return f"<rules {self.key}>"

    @cached_property
    def outcomes(self) -> dict[Faces, Outcome]:
        """Every throw, all equally likely, and what it does."""
        table = {}
        for faces in product(FACES, repeat=self.dice):
            clause = next(clause for clause in self.clauses if clause.matches(faces))
            points = clause.points(faces) if clause.effect == "add" else 0
            table[faces] = Outcome(clause.effect, points, clause.why)
        return table

    @cached_property
    def chances(self) -> Chances:
        throws = len(self.outcomes)
        ways = Counter((outcome.effect, outcome.points) for outcome in self.outcomes.values())
        most = max(points for _, points in ways)
        gains = tuple(ways["add", points] / throws for points in range(most + 1))
        return Chances(gains, ways["bust", 0] / throws, ways["wipe", 0] / throws)


_ONE_OF_TWO = Clause(
    lambda faces: 1 in faces, "bust", "One 1 loses the turn total and ends the turn.", (1, 5)
)
_ADD_BOTH = Clause(lambda _: True, "add", "Any other throw adds both dice.", (3, 6))

_RULE_SETS = (
    RuleSet(
        "classic",
        "Classic Pig",
        1,
        "One die. A 1 loses the turn total.",
        Clause(
            lambda faces: 1 in faces, "bust", "A 1 loses the turn total and ends the turn.", (1,)
        ),
        Clause(lambda _: True, "add", "A 2, 3, 4, 5 or 6 adds to the turn total.", (5,)),
    ),
    RuleSet(
        "two-dice",
        "Two-Dice Pig",
        2,
        "Two dice. One 1 loses the turn total; two 1s lose your whole score.",
        Clause(
            lambda faces: faces == (1, 1),
            "wipe",
            "Two 1s lose the turn total and the whole banked score, and end the turn.",
            (1, 1),
            why="Two 1s wipe out the whole score",
        ),
        _ONE_OF_TWO,
        _ADD_BOTH,
    ),
    RuleSet(
        "big-pig",
        "Big Pig",
        2,
        "Two dice. One 1 loses the turn total; doubles count twice, and two 1s add 25.",
        Clause(
            lambda faces: faces == (1, 1),
            "add",
            "Two 1s add 25, and the turn goes on.",
            (1, 1),
            why="Two 1s are worth 25",
            points=lambda _: 25,
        ),
        _ONE_OF_TWO,
        Clause(
            lambda faces: faces[0] == faces[1],
            "add",
            "Other doubles add twice their sum (4 and 4 add 16), and the turn goes on.",
            (4, 4),
            why="Doubles count twice",
            points=lambda faces: 2 * sum(faces),
        ),
        _ADD_BOTH,
    ),
)
RULES = {rules.key: rules for rules in _RULE_SETS}


def rule_set(key: object) -> RuleSet:
    if not isinstance(key, str) or key not in RULES:
        raise ValueError(f"Unknown rules {key!r:.40}. Choose from: {', '.join(RULES)}.")
    return RULES[key]
