"""Rule sets as data: what each roll of the dice does.

The game, the solver, the simulator and the Rules screen all read `RULES`. To change how the game is
played, add a new rule set: docs/changing.md shows how.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import product
from typing import Literal, NamedTuple

from pig.common.wording import N_
from pig.game.dice import FACES, Faces

Effect = Literal["add", "bust", "wipe"]


class Clause(NamedTuple):
    """One line of a rule set. The first clause that matches a roll decides it."""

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
    """One roll as probabilities. `gains[n]` is the chance of adding n points."""

    gains: tuple[float, ...]
    bust: float
    wipe: float


class RuleSet:
    def __init__(
        self,
        key: str,
        *,
        name: str,
        dice: int,
        blurb: str,
        clauses: Sequence[Clause],
        picture: Faces = (),
    ) -> None:
        self.key = key
        self.name = name
        self.dice = dice
        self.blurb = blurb
        self.clauses = clauses
        self.picture = picture or clauses[0].example  # the dice that stand for it in the form

    def __repr__(self) -> str:
        return f"<rules {self.key}>"

    def __reduce__(self) -> tuple[Callable[[str], "RuleSet"], tuple[str]]:
        """Copy or pickle only the key, so that it comes back as this very rule set."""
        return _by_key, (self.key,)

    def clause_for(self, faces: Faces) -> Clause:
        """Find the clause that decides a roll.

        >>> RULES["two-dice"].clause_for((1, 1)).effect
        'wipe'
        """
        return next(clause for clause in self.clauses if clause.matches(faces))

    @cached_property
    def outcomes(self) -> dict[Faces, Outcome]:
        """Every roll, all equally likely, and what it does."""
        table = {}
        for faces in product(FACES, repeat=self.dice):
            clause = self.clause_for(faces)
            points = clause.points(faces) if clause.effect == "add" else 0
            table[faces] = Outcome(clause.effect, points, clause.why)
        return table

    @cached_property
    def losing_faces(self) -> list[int]:
        """The faces that lose the turn total, such as [1] in classic Pig. Doubles may differ.

        It is empty where the faces alone do not say, as when a sum of 7 loses.
        """
        losing = {faces for faces, outcome in self.outcomes.items() if outcome.effect != "add"}
        safe = [faces for faces in self.outcomes.keys() - losing if len(set(faces)) == self.dice]
        found = [face for face in FACES if not any(face in faces for faces in safe)]
        return found if all(set(faces) & set(found) for faces in losing) else []

    @cached_property
    def chances(self) -> Chances:
        rolls = len(self.outcomes)
        ways = Counter((outcome.effect, outcome.points) for outcome in self.outcomes.values())
        most = max(points for _, points in ways)
        gains = tuple(ways["add", points] / rolls for points in range(most + 1))
        return Chances(gains, ways["bust", 0] / rolls, ways["wipe", 0] / rolls)


_ONE_OF_TWO = Clause(
    lambda faces: 1 in faces,
    effect="bust",
    text=N_("A single 1 loses the turn total and ends the turn."),
    example=(1, 5),
)
_ADD_BOTH = Clause(
    lambda faces: True, effect="add", text=N_("A roll with no 1 adds both dice."), example=(3, 6)
)

RULE_SETS = (
    RuleSet(
        "classic",
        name=N_("Classic Pig"),
        dice=1,
        blurb=N_("One die. A 1 loses this turn’s points."),
        clauses=[
            Clause(
                lambda faces: 1 in faces,
                effect="bust",
                text=N_("A 1 loses the turn total and ends the turn."),
                example=(1,),
            ),
            Clause(
                lambda faces: True,
                effect="add",
                text=N_("A 2, 3, 4, 5 or 6 adds to the turn total."),
                example=(5,),
            ),
        ],
    ),
    RuleSet(
        "two-dice",
        name=N_("Two-Dice Pig"),
        dice=2,
        blurb=N_("A 1 loses this turn’s points. A double 1 loses your whole score."),
        clauses=[
            Clause(
                lambda faces: faces == (1, 1),
                effect="wipe",
                text=N_("A double 1 loses your whole score and ends the turn."),
                example=(1, 1),
                why=N_("A double 1 loses the whole score: {points} gone."),
            ),
            _ONE_OF_TWO,
            _ADD_BOTH,
        ],
    ),
    RuleSet(
        "big-pig",
        name=N_("Big Pig"),
        dice=2,
        picture=(4, 4),
        blurb=N_("A 1 loses this turn’s points. Doubles count twice, and a double 1 adds 25."),
        clauses=[
            Clause(
                lambda faces: faces == (1, 1),
                effect="add",
                text=N_("A double 1 adds 25, and the turn goes on."),
                example=(1, 1),
                why=N_("A double 1 adds {points}."),
                points=lambda faces: 25,
            ),
            _ONE_OF_TWO,
            Clause(
                lambda faces: faces[0] == faces[1],
                effect="add",
                text=N_("Doubles from 2 to 6 add twice their sum: 4 and 4 add 16."),
                example=(4, 4),
                why=N_("Doubles count twice: +{points}."),
                points=lambda faces: 2 * sum(faces),
            ),
            _ADD_BOTH,
        ],
    ),
    RuleSet(
        "sixes",
        name=N_("Sixes"),
        dice=2,
        blurb=N_("A 6 loses this turn’s points. A double 6 loses your whole score."),
        clauses=[
            Clause(
                lambda faces: faces == (6, 6),
                effect="wipe",
                text=N_("A double 6 loses your whole score and ends the turn."),
                example=(6, 6),
                why=N_("A double 6 loses the whole score: {points} gone."),
            ),
            Clause(
                lambda faces: 6 in faces,
                effect="bust",
                text=N_("A single 6 loses the turn total and ends the turn."),
                example=(6, 2),
            ),
            _ADD_BOTH._replace(text=N_("A roll with no 6 adds both dice."), example=(1, 4)),
        ],
    ),
)
RULES = {rules.key: rules for rules in RULE_SETS}


def _by_key(key: str) -> RuleSet:
    return RULES[key]
