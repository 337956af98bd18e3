"""A player's skill: the win chance that their choices cost, and its trend beside the computers'."""

from collections.abc import Sequence

from pig.app.charts import Axis, Plot, round_step, round_up
from pig.app.drawing import Node, el, fact
from pig.game.characters import COMPUTERS
from pig.records.grades import Grade
from pig.strategy.odds import EXACT_GOALS
from pig.text.messages import _, ngettext, sentences
from pig.text.numbers import percent, short_percent

_FEWEST_GAMES = 20
_RECENT = 50  # games that the verdict rests on, so that old habits fade
_SMOOTHING = 10
_LONGEST_TREND = 200
_FALLIBLE = [kind for kind in COMPUTERS if COMPUTERS[kind].holds_at]  # perfect play loses nothing


def can_judge(grades: Sequence[Grade | None]) -> bool:
    """Say whether there are enough games, and every one has been graded."""
    return len(grades) >= _FEWEST_GAMES and all(grades)


def skill(name: str, grades: Sequence[Grade]) -> list[Node]:
    counted = _(
        "Only two-player games count, with a goal up to {goal} and no advice from the coach.",
        goal=EXACT_GOALS[-1],
    )
    recent = grades[-_RECENT:]
    own, *theirs = _averages(recent)
    by_computer = dict.fromkeys(COMPUTERS, 0.0) | dict(zip(_FALLIBLE, theirs, strict=True))
    names = [name, *(_(COMPUTERS[kind].name) for kind in by_computer)]
    losses, answer = [own, *by_computer.values()], verdict(name, own, by_computer)
    figures = [percent(loss / 100, 1) for loss in losses]
    about = _(
        "How much each player’s choices would cost in your last {count} games. Less is better.",
        count=len(recent),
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
        return _("{name}’s mistakes cost more than any computer’s.", name=name)
    nearest = COMPUTERS[min(by_computer, key=lambda kind: abs(by_computer[kind] - own))]
    return _("{name} plays about as well as {computer}.", name=name, computer=_(nearest.name))


def _averages(grades: Sequence[Grade]) -> list[float]:
    """Average the player's own loss, and then each computer's."""
    rows = [(grade.given_away, *grade.by_computers) for grade in grades]
    return [sum(column) / len(rows) for column in zip(*rows, strict=True)]


def _trend(name: str, grades: Sequence[Grade]) -> Node:
    last = len(grades)
    numbers = range(max(1, last - _LONGEST_TREND), last + 1)
    points = [_averages(grades[max(0, n - _SMOOTHING) : n]) for n in numbers]
    series = list(zip(*points, strict=True))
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
    styles = ["ink", *(f"seat-{n % 7 + 1}.dashed" for n in range(len(_FALLIBLE)))]
    marks = [plot.line(styles[n], zip(numbers, ys, strict=True)) for n, ys in enumerate(series)]
    names = [_(COMPUTERS[kind].name) for kind in _FALLIBLE]
    key = {"ink.stroke": name} | dict(zip(styles[1:], names, strict=True))
    return plot.draw(upward, marks, key)
