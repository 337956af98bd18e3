"""A player's skill: the win chance that their choices cost, and its trend beside the computers'."""

from collections.abc import Sequence

from pig.app.charts import Axis, Plot, round_step, round_up
from pig.app.drawing import Node, el, fact
from pig.game.characters import COMPUTERS
from pig.records.grades import Grade
from pig.strategy.bots import FIXED_COMPUTERS
from pig.strategy.odds import EXACT_GOALS
from pig.text.messages import _, ngettext, sentences
from pig.text.numbers import percent, short_percent

GAMES_FOR_A_VERDICT = 20
_RECENT = 50  # games that the verdict rests on, so that old habits fade
_SMOOTHING = 10
_LONGEST_TREND = 200


def skill(name: str, grades: Sequence[Grade | None]) -> list[Node]:
    """Draw it, with space kept for grades that are not ready, so nothing moves when they come."""
    left = GAMES_FOR_A_VERDICT - len(grades)
    counted = _(
        "Only two-player games count, with a goal up to {goal} and no advice from the coach.",
        goal=EXACT_GOALS[-1],
    )
    if left > 0:
        waiting = ngettext(
            "{count} more game, and there is a verdict.",
            "{count} more games, and there is a verdict.",
            left,
        )
        return [el("p", waiting), el("p.note", counted)]

    kinds, recent = (*FIXED_COMPUTERS, "optimal"), grades[-_RECENT:]
    names = [name, *(_(COMPUTERS[kind].name) for kind in kinds)]
    if averages := _averages(recent):
        losses = [*averages, 0.0]  # perfect play costs nothing
        answer = verdict(name, losses[0], dict(zip(kinds, losses[1:], strict=True)))
        figures = [percent(loss / 100, 1) for loss in losses]
    else:
        answer, figures = _("Checking the games…"), ["…"] * len(names)
    about = ngettext(
        "The chance of winning that choices cost, over the last game. Less is better.",
        "The chance of winning that choices cost in a game, over the last {count}. Less is better.",
        len(recent),
    )
    comparison = el(
        "details",
        el("summary", _("Compare with the computers")),
        el("dl.facts", *map(fact, names, figures)),
        el("p.note", sentences(about, counted)),
    )
    return [el("p.answer", answer), _trend(name, grades), comparison]


def verdict(name: str, own: float, by_computer: dict[str, float]) -> str:
    if own > 1.25 * max(by_computer.values()) > 0:
        return _("{name}’s choices cost more than any computer’s.", name=name)
    nearest = COMPUTERS[min(by_computer, key=lambda kind: abs(by_computer[kind] - own))]
    return _("{name} decides about as well as {computer}.", name=name, computer=_(nearest.name))


def _averages(grades: Sequence[Grade | None]) -> list[float]:
    """The player's own, and then each computer's. Empty while any grade is still to come."""
    rows = [(grade.given_away, *grade.by_computers) for grade in grades if grade]
    if len(rows) < len(grades):
        return []
    return [sum(column) / len(rows) for column in zip(*rows, strict=True)]


def _trend(name: str, grades: Sequence[Grade | None]) -> Node:
    last = len(grades)
    numbers = range(max(1, last - _LONGEST_TREND), last + 1)
    points = [_averages(grades[max(0, n - _SMOOTHING) : n]) for n in numbers]
    series = list(zip(*points, strict=True)) if all(points) else []
    ticks = numbers[:: max(1, int(round_step(len(numbers))))]
    upward = ngettext(
        "Cost of choices, averaged over {count} game",
        "Cost of choices, averaged over {count} games",
        _SMOOTHING,
    )
    plot = Plot(
        Axis(_("Game"), numbers[0], last, ticks=ticks),
        Axis(upward, 0, round_up(max([5, *map(max, series)])), lambda y: short_percent(y / 100)),
    )
    styles = ["ink", *(f"seat-{n % 7 + 1}.dashed" for n in range(len(FIXED_COMPUTERS)))]
    marks = [plot.line(styles[n], zip(numbers, ys, strict=True)) for n, ys in enumerate(series)]
    names = [_(COMPUTERS[kind].name) for kind in FIXED_COMPUTERS]
    key = {"ink.stroke": name} | dict(zip(styles[1:], names, strict=True))
    return plot.draw(_("Cost of choices, game by game"), marks, key)
