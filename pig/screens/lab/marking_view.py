"""A rule's marks: its place on the ladder, its map beside perfect play's, and what to fix."""

from pig.app.drawing import el
from pig.app.panel import Data, Panel
from pig.game.characters import COMPUTERS
from pig.screens.lab.marking import Marks
from pig.screens.lab.policy_view import first_hold_map, subtitle
from pig.strategy.costs import CostlyChoice
from pig.strategy.strategies import Strategy
from pig.text.messages import _, fill
from pig.text.numbers import number, percent


def panels(marks: Marks) -> dict[str, Panel | None]:
    own, perfect = marks.policy, marks.comparisons.perfect
    return {
        "ladder": _ladder(marks),
        "slips": _costliest(marks),
        "rule-map": first_hold_map(own, _("The turn total at which my rule first holds")),
        "perfect-map": first_hold_map(
            perfect, _("The turn total at which perfect play first holds")
        ),
    }


def _ladder(marks: Marks) -> Panel:
    mine = _("My rule"), marks.against_perfect
    others = [(_name(strategy), chance) for strategy, chance in marks.comparisons.ladder.items()]
    rungs = sorted([*others, mine], key=lambda rung: -round(rung[1], 9))
    lines = (
        el("li.mine" if rung is mine else "li", el("span", rung[0]), el("b", percent(rung[1], 2)))
        for rung in rungs
    )
    title = _("Games won against perfect play, taking turns to start")
    data = Data(title, (_("Strategy"), _("Wins")), rungs, chances=(1,))
    return Panel(subtitle(marks.policy), [el("p", title), el("ol.ladder", *lines)], data)


def _name(strategy: Strategy) -> str:
    computer = COMPUTERS.get(str(strategy))
    if computer is None:
        return _("Keep pace")
    if strategy.point:
        return _("{name}, who holds at {point}", name=_(computer.name), point=strategy.point)
    return _("{name}, who plays perfectly", name=_(computer.name))


def _costliest(marks: Marks) -> Panel:
    rows = [
        (s.mine, s.theirs, s.total, _("Roll") if s.holds else _("Hold"), s.cost, s.often, s.weight)
        for s in marks.costliest
    ]
    head = (_("Your score"), _("Opponent’s score"), _("Turn total"), _("Best move"))
    more = (_("Cost each time"), _("Times a game"), _("Cost a game"))
    data = Data(_("The positions that cost most"), (*head, *more), rows, chances=(4, 6))
    lines = el("ol.costliest", *(el("li", _told(choice)) for choice in marks.costliest))
    return Panel(
        subtitle(marks.policy),
        [lines if rows else el("p", _("Nothing: this is perfect play."))],
        data,
    )


def _told(choice: CostlyChoice) -> str:
    if choice.holds:
        what = _(
            "At {mine} to {theirs}, it holds {total}. "
            "Rolling is {cost} points better, about once in {games} games."
        )
    else:
        what = _(
            "At {mine} to {theirs}, it rolls on {total}. "
            "Holding is {cost} points better, about once in {games} games."
        )
    games = number(max(1, 1 / choice.often))
    return fill(
        what,
        mine=choice.mine,
        theirs=choice.theirs,
        total=choice.total,
        cost=number(choice.cost * 100, 1),
        games=games,
    )
