"""A rule's marks: its place on the ladder, its map beside perfect play's, and what to fix."""

from pig.app.drawing import el
from pig.app.panel import Panel
from pig.app.sheet import Sheet
from pig.common.wording import N_
from pig.game.characters import COMPUTERS
from pig.screens.lab.marking import Marks
from pig.screens.lab.policy_view import first_hold_map, subtitle
from pig.strategy.costs import Weakness
from pig.strategy.plans import Plans, first_hold
from pig.strategy.strategies import Strategy
from pig.text.messages import _, fill, sentences
from pig.text.numbers import number, percent

_ADVICE = {
    ("level", True): N_("When the scores are close, hold later."),
    ("level", False): N_("When the scores are close, hold sooner."),
    ("ahead", True): N_("When you are ahead, hold later."),
    ("ahead", False): N_("When you are ahead, hold sooner."),
    ("behind", True): N_("When you are behind, hold later."),
    ("behind", False): N_("When you are behind, hold sooner."),
    ("rival-near", True): N_("When your rival is near the goal, hold later."),
    ("rival-near", False): N_("When your rival is near the goal, hold sooner."),
    ("near", True): N_("When you are near the goal, hold later."),
    ("near", False): N_("When you are near the goal, hold sooner."),
}


def panels(marks: Marks) -> dict[str, Panel | None]:
    own, perfect = marks.policy, marks.comparisons.perfect
    return {
        "ladder": _ladder(marks),
        "slips": _advice(marks),
        "rule-map": first_hold_map(own, _("The turn total at which this rule first holds")),
        "perfect-map": first_hold_map(
            perfect, _("The turn total at which perfect play first holds")
        ),
    }


def _ladder(marks: Marks) -> Panel:
    mine = _("This rule"), marks.against_perfect
    others = [
        (strategy_name(strategy), chance) for strategy, chance in marks.comparisons.ladder.items()
    ]
    rungs = sorted([*others, mine], key=lambda rung: -round(rung[1], 9))
    lines = (
        el("li.mine" if rung is mine else "li", el("span", rung[0]), el("b", percent(rung[1], 2)))
        for rung in rungs
    )
    title = _("Games won against perfect play, taking turns to start")
    data = Sheet(title, (_("Strategy"), _("Wins")), rungs, chances=(1,))
    return Panel(subtitle(marks.policy), [el("p", title), el("ol.ladder", *lines)], data)


def strategy_name(strategy: Strategy) -> str:
    computer = COMPUTERS.get(str(strategy))
    if computer is None:
        return _("Keep pace")
    if strategy.point:
        return _("{name}, who holds at {point}", name=_(computer.name), point=strategy.point)
    return _("{name}, who plays perfectly", name=_(computer.name))


def _advice(marks: Marks) -> Panel:
    rows = [(_told(each), each.cost) for each in marks.weaknesses]
    data = Sheet(
        _("What should I change first?"), (_("Advice"), _("Games lost")), rows, chances=(1,)
    )
    worth = _("Putting this right wins about {games} more games in 100.")
    lines = (
        el("li", sentences(told, fill(worth, games=number(cost * 100, 1)))) for told, cost in rows
    )
    nothing = el("p", _("Nothing: this is as good as perfect play."))
    return Panel(subtitle(marks.policy), [el("ol.costliest", *lines) if rows else nothing], data)


def _told(weakness: Weakness) -> str:
    scores = {"mine": weakness.mine, "theirs": weakness.theirs}
    if weakness.best_hold is None:
        example = _("With {mine} against {theirs}, perfect play rolls for the win.", **scores)
    else:
        example = _(
            "With {mine} against {theirs}, perfect play holds at {total}.",
            total=weakness.best_hold,
            **scores,
        )
    return sentences(_(_ADVICE[weakness.situation, weakness.too_soon]), example)


def described(plans: Plans) -> str:
    if total := first_hold(plans[0][0], len(plans)):
        return _("At the start it holds at {total}.", total=total)
    return _("At the start it rolls for the win.")


def swapped(opposite: float | None) -> str:
    if opposite is None:
        return ""
    return _(
        "Was True meant to roll? Here True holds. The other way round, it would win {share}.",
        share=percent(opposite, 1),
    )
