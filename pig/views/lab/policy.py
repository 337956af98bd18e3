"""What does perfect play look like? The optimal policy as two maps."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import groupby

from pig.jobs import Job
from pig.lab.settings import Settings
from pig.strategy.odds import Odds, Plan
from pig.strategy.plans import Plans
from pig.text.words import listing, percent
from pig.views.charts import Axis, Plot
from pig.views.lab.result import Data, Panel
from pig.views.nodes import Node, el, fact

_BANDS = (15, 20, 25, 30, 40)
_BAND_KEY = ("Under 15", "15–19", "20–24", "25–29", "30–39", "40 or more", "Roll for the win")
Box = tuple[float, float, float, float]


def overview(plans: Plans) -> Job[Panel]:
    """For every pair of scores, the first turn total at which perfect play holds."""
    goal = len(plans)
    plot = Plot(Axis("Your score", 0, goal), Axis("Opponent’s score", 0, goal))
    boxes: list[list[Box]] = [[] for _ in _BAND_KEY]
    rows = []
    for theirs in range(goal):
        firsts = [plans[mine][theirs].find(1) for mine in range(goal)]
        rows.append((theirs, *(t if t > 0 else goal - mine for mine, t in enumerate(firsts))))
        left = 0
        for band, run in groupby(bisect_right(_BANDS, t) if t > 0 else -1 for t in firsts):
            right = left + len(list(run))
            boxes[band].append((left, theirs, right, theirs + 1))
            left = right
        yield theirs / goal
    marks = []
    for band, found in enumerate(boxes):
        marks.append(plot.boxes(f"crisp.band-{band}", found))
        yield 1.0
    key = {f"band-{band}": text for band, text in enumerate(_BAND_KEY)}
    title = "The turn total at which perfect play first holds"
    head = ("Opponent’s score", *(f"You have {mine}" for mine in range(goal)))
    return Panel([plot.draw(title, marks, key)], Data(title, head, rows))


def sampled(data: Data) -> Data:
    """Every tenth score of the overview: a table that can be read."""
    head = (data.head[0], *data.head[1::10])
    return Data(data.title, head, [(row[0], *row[1::10]) for row in data.rows[::10]])


def section(plans: Plans, theirs: int) -> Panel:
    """Every decision against one opponent's score."""
    goal = len(plans)
    plot = Plot(Axis("Your score", 0, goal), Axis("Turn total", 0, goal))
    holds = [list(_hold_runs(plans[mine][theirs])) for mine in range(goal)]
    staircase = [(x, goal - mine) for mine in range(goal) for x in (mine, mine + 1)]
    marks = [
        plot.area("crisp.rolls", [(0, 0), *staircase, (goal, 0)]),
        plot.boxes("crisp.holds", ((m, a, m + 1, b) for m in range(goal) for a, b in holds[m])),
    ]
    key = {"rolls": "Roll", "holds": "Hold", "blank": "Goal reached: hold to win"}
    rows = [(mine, _in_words(runs), goal - mine) for mine, runs in enumerate(holds)]
    title = f"When to roll and when to hold against {theirs}"
    head = ("Your score", "Hold at these turn totals", "Hold to win from")
    return Panel([plot.draw(title, marks, key)], Data(title, head, rows))


def reading(odds: Odds, settings: Settings) -> list[Node]:
    """Both win chances for the chosen position."""
    spot = settings.mine, settings.theirs, settings.total
    won = settings.mine + settings.total >= odds.goal
    roll = None if won else odds.roll(*spot)
    hold = odds.hold(*spot) if settings.total else None
    best = "Roll" if hold is None or (roll is not None and roll >= hold) else "Hold"
    return [
        el("p", "You {}, opponent {}, turn total {}".format(*spot)),
        el(
            "dl.facts",
            fact("Win if you roll", "–" if roll is None else percent(roll, 2)),
            fact("Win if you hold", "–" if hold is None else percent(hold, 2)),
            fact("Best move", best),
        ),
    ]


def marker(goal: int, across: int, up: int) -> Node:
    return Plot(Axis("", 0, goal), Axis("", 0, goal)).dot("spot", across + 0.5, up + 0.5)


def _hold_runs(plan: Plan) -> Iterator[tuple[int, int]]:
    return (run.span() for run in re.finditer(b"\x01+", plan))


def _in_words(runs: list[tuple[int, int]]) -> str:
    spans = [f"from {a} to {b - 1}" if b - a > 1 else f"at {a}" for a, b in runs]
    return listing(spans) if spans else "never"
