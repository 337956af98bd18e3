"""A class's scores: a dot plot, a stem-and-leaf plot, and two games as box plots."""

from collections import Counter

from pig.app.charts import Axis, Plot, round_up
from pig.app.drawing import Node, el, fact
from pig.app.panel import Data, Panel
from pig.game.wording import N_
from pig.records.classes import ClassGame
from pig.screens.classroom.words import game_title
from pig.strategy.class_odds import Spread, spread
from pig.text.messages import _
from pig.text.numbers import short, whole

_FIGURES = (
    N_("Lowest"),
    N_("Lower quartile"),
    N_("Median"),
    N_("Upper quartile"),
    N_("Highest"),
    N_("Mean"),
)
_MOST_STEMS = 60


def dot_plot(game: ClassGame) -> Panel:
    counts, figures = Counter(sorted(game.scores)), spread(game.scores)
    tallest = max(5, *counts.values()) + 1
    ticks = range(0, tallest + 1, 1 + tallest // 7)
    plot = Plot(_score_axis(game.scores), Axis(_("Pupils"), 0, tallest, ticks=ticks))
    dots = (plot.dot("trial", score, n + 1) for score in counts for n in range(counts[score]))
    tip = (figures.median, tallest * 0.93)
    marks = [plot.line("cursor", [(figures.median, 0), tip]), *dots, plot.label(_("Median"), *tip)]
    facts = el(
        "dl.facts.wrapping",
        *(fact(_(name), short(value)) for name, value in zip(_FIGURES, figures, strict=True)),
        fact(_("Range"), whole(figures.most - figures.least)),
    )
    note = _(
        "The quartiles are a quarter and three quarters of the way from the first score to the "
        "last, in order. Between two scores they take a value in proportion, as a spreadsheet’s "
        "QUARTILE does."
    )
    title = _("The class’s scores")
    nodes = [facts, plot.draw(title, marks, {}), el("p.note", note)]
    return Panel(game_title(game), nodes, Data(title, (_("Score"), _("Pupils")), [*counts.items()]))


def stem_and_leaf(game: ClassGame) -> Panel:
    scores = sorted(game.scores)
    stems = list(range(scores[0] // 10, scores[-1] // 10 + 1))
    if len(stems) > _MOST_STEMS:  # a slip such as 2300 would add hundreds of empty rows
        stems = sorted({score // 10 for score in scores})
    leaves = {stem: [score % 10 for score in scores if score // 10 == stem] for stem in stems}
    lines = (  # without `bdo`, a row of Arabic digits would run backwards
        el("p", el("b", whole(stem)), el("bdo", " ".join(map(whole, leaves[stem])), dir="ltr"))
        for stem in stems
    )
    key = _(
        "Key: {stem} | {leaf} means {score}.",
        stem=scores[-1] // 10,
        leaf=scores[-1] % 10,
        score=scores[-1],
    )
    width = max(map(len, leaves.values()))
    rows = [(stem, *leaves[stem], *[None] * (width - len(leaves[stem]))) for stem in stems]
    head = (_("Stem"), *(_("Leaf {number}", number=n + 1) for n in range(width)))
    data = Data(_("Stems and leaves"), head, rows)
    return Panel(game_title(game), [el("div.stems", *lines), el("p.note", key)], data)


def box_plots(games: list[ClassGame], names: list[str]) -> Panel:
    """The earlier game is drawn on top."""
    everyone = [score for game in games for score in game.scores]
    plot = Plot(_score_axis(everyone), Axis("", 0, len(games), lambda _y: "", ticks=[0]))
    marks, styles = [], ("theory", "trial")
    figures = [spread(game.scores) for game in games]
    for row, box in enumerate(figures):
        marks += _box(plot, styles[row], box, middle=len(games) - row - 0.5)
    title = _("Two games side by side")
    rows = [(name, len(g.scores), *box) for name, g, box in zip(names, games, figures, strict=True)]
    data = Data(title, (_("Game"), _("Pupils"), *map(_, _FIGURES)), rows)
    chart = plot.draw(title, marks, dict(zip(styles, names, strict=False)))
    return Panel(_("Each box holds the middle half of a class."), [chart], data)


def _box(plot: Plot, style: str, figures: Spread, middle: float) -> list[Node]:
    least, lower, median, upper, most, _mean = figures

    def upright(score: float, reach: float, ink: str = style) -> Node:
        return plot.line(ink, [(score, middle - reach), (score, middle + reach)])

    return [
        plot.line(style, [(least, middle), (most, middle)]),
        plot.boxes(style, [(lower, middle - 0.22, upper, middle + 0.22)]),
        upright(least, 0.12),
        upright(most, 0.12),
        upright(median, 0.22, "ink"),
        plot.label(short(median), median, middle + 0.2),
    ]


def _score_axis(scores: list[int] | tuple[int, ...]) -> Axis:
    return Axis(_("Score"), 0, round_up(max(10, *scores)))
