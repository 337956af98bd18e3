"""What does perfect play look like? The optimal policy as two maps."""

from bisect import bisect_right
from itertools import groupby

from pig.app.charts import Axis, Plot
from pig.app.drawing import Drawing, Node, el, fact
from pig.app.panel import Panel
from pig.app.sheet import Sheet
from pig.common.wording import N_
from pig.screens.lab.policy import MapExperiment, Policy
from pig.screens.lab.settings import Settings
from pig.text.language import cached_words
from pig.text.messages import _, fill
from pig.text.numbers import percent
from pig.text.words import listing, rules_and_goal

_BANDS = (15, 20, 25, 30, 40)
_BAND_KEY = (
    N_("Under 15"),
    N_("15–19"),
    N_("20–24"),
    N_("25–29"),
    N_("30–39"),
    N_("40 or more"),
    N_("Roll for the win"),
)
_SAMPLE = 10  # the table shows every tenth score, so that it can be read
Box = tuple[float, float, float, float]


def panels(experiment: MapExperiment) -> dict[str, Panel | None]:
    policy = experiment.policy if experiment.settings.reveal else None
    return {
        "overview": _overview(policy) if policy else None,
        "section": section(policy, experiment.shown.theirs) if policy else None,
    }


def status(_experiment: MapExperiment) -> str:
    return ""


def controls(experiment: MapExperiment) -> Drawing:
    """Draw the chosen position: its chances, and its spot on each map."""
    policy, shown = experiment.policy, experiment.shown
    if policy is None or not experiment.has_results:
        return {"#reading": {"children": []}}
    if not experiment.settings.reveal:
        return {"#reading": {"children": [_where(shown), el("div.first", _("Roll or hold?"))]}}
    drawing: Drawing = {
        "#reading": {"children": _reading(policy, shown)},
        "#against": {"text": _("Roll or hold, against {score}", score=shown.theirs)},
    }
    for name, up in (("overview", shown.theirs), ("section", shown.total)):
        spot = _plot(policy, "").dot("spot", shown.mine + 0.5, up + 0.5)
        drawing[f"[data-panel={name}] .panel .body .spot"] = dict(spot.attributes)
    return drawing


def _overview(policy: Policy) -> Panel:
    return first_hold_map(policy, _("The turn total at which perfect play first holds"), spot=True)


@cached_words(2)
def first_hold_map(policy: Policy, title: str, spot: bool = False) -> Panel:
    """Draw, for every pair of scores, the first turn total at which a policy holds."""
    goal, plot = policy.goal, _plot(policy, _("Opponent’s score"))
    boxes: list[list[Box]] = [[] for _band in _BAND_KEY]
    rows, to_win = [], _("Roll for the win")
    for theirs in range(goal):
        firsts = policy.first_holds(theirs)
        rows.append((theirs, *(total or to_win for total in firsts)))
        left = 0
        for band, run in groupby(bisect_right(_BANDS, t) if t else -1 for t in firsts):
            right = left + len(list(run))
            boxes[band].append((left, theirs, right, theirs + 1))
            left = right
    marks = [plot.boxes(f"crisp.band-{band}", found) for band, found in enumerate(boxes)]
    key = {f"band-{band}": _(text) for band, text in enumerate(_BAND_KEY)}
    marks += [plot.dot("spot", 0, 0)] if spot else []
    head = (_("Opponent’s score"), *(_("You have {score}", score=mine) for mine in range(goal)))
    sampled = [(row[0], *row[1::_SAMPLE]) for row in rows[::_SAMPLE]]
    return Panel(
        subtitle(policy),
        [plot.draw(title, marks, key)],
        Sheet(title, head, rows),
        table=Sheet(title, (head[0], *head[1::_SAMPLE]), sampled),
    )


@cached_words()
def section(policy: Policy, theirs: int) -> Panel:
    """Draw every decision against one opponent's score."""
    goal, plot = policy.goal, _plot(policy, _("Turn total"))
    holds = [policy.hold_runs(mine, theirs) for mine in range(goal)]
    staircase = [(x, goal - mine) for mine in range(goal) for x in (mine, mine + 1)]
    boxes = ((mine, run.start, mine + 1, run.stop) for mine in range(goal) for run in holds[mine])
    marks = [
        plot.area("crisp.rolls", [(0, 0), *staircase, (goal, 0)]),
        plot.boxes("crisp.holds", boxes),
        plot.dot("spot", 0, 0),
    ]
    key = {"rolls": _("Roll"), "holds": _("Hold"), "blank": _("Goal reached: hold to win")}
    rows = [(mine, _in_words(runs), goal - mine) for mine, runs in enumerate(holds)]
    title = _("When to roll and when to hold against {score}", score=theirs)
    head = (_("Your score"), _("Hold at these turn totals"), _("Hold to win from"))
    return Panel(subtitle(policy), [plot.draw(title, marks, key)], Sheet(title, head, rows))


def _plot(policy: Policy, upward: str) -> Plot:
    return Plot(Axis(_("Your score"), 0, policy.goal), Axis(upward, 0, policy.goal))


def subtitle(policy: Policy) -> str:
    return rules_and_goal(policy.odds.rules, policy.goal)


def _where(settings: Settings) -> Node:
    where = _("You {mine}, opponent {theirs}, turn total {total}")
    return el("p", fill(where, mine=settings.mine, theirs=settings.theirs, total=settings.total))


def _reading(policy: Policy, settings: Settings) -> list[Node]:
    odds, first = policy.odds, policy.first_holds(settings.theirs)[settings.mine]
    mine, theirs, total = settings.mine, settings.theirs, settings.total
    roll = None if mine + total >= odds.goal else odds.roll(mine, theirs, total)
    hold = odds.hold(mine, theirs, total) if total else None
    best = _("Roll") if hold is None or (roll is not None and roll >= hold) else _("Hold")
    return [
        _where(settings),
        el(
            "div.first",
            _("First holds at {total}", total=first) if first else _("Roll for the win"),
        ),
        el(
            "dl.facts",
            fact(_("Win if you roll"), "–" if roll is None else percent(roll, 2)),
            fact(_("Win if you hold"), "–" if hold is None else percent(hold, 2)),
            fact(_("Best move"), best),
        ),
    ]


def _in_words(runs: list[range]) -> str:
    def span(run: range) -> str:
        if len(run) == 1:
            return _("at {total}", total=run[0])
        return _("from {low} to {high}", low=run[0], high=run[-1])

    return listing(map(span, runs)) if runs else _("never")
