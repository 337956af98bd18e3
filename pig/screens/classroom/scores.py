"""A class's scores: a dot plot, a stem-and-leaf plot, and two games as box plots."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from pig.app.charts import Axis, Plot, round_up
from pig.app.drawing import Node, el, fact
from pig.app.panel import Panel
from pig.app.sheet import Sheet
from pig.common.wording import N_
from pig.records.classes import ClassGame
from pig.screens.classroom.words import dated_title
from pig.strategy.class_odds import Spread, quartile_places, spread
from pig.text.messages import _, sentences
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
_DOTS_ACROSS = 30  # as many as fit side by side on a phone
_COLUMN_WIDTHS = (1, 2, 5, 10, 20, 50, 100, 200, 500)  # in scores
_ROOM_ABOVE = 2  # for the median's label


def dot_plot(game: ClassGame, revealed: bool) -> Panel:
    figures, dots = spread(game.scores), stacked(game.scores)
    axis = _score_axis(game.scores)
    axis = axis._replace(high=max(axis.high, dots[-1][0]))  # the last column may be past the end
    top = levels(game.scores)
    plot = Plot(axis, Axis("", 0, top, lambda _y: "", ticks=[0]))
    marks = [plot.dot("trial", score, level + 0.6) for score, level in dots]
    if revealed:
        tip = (figures.median, top - _ROOM_ABOVE + 0.5)
        marks += [plot.line("cursor", [(figures.median, 0), tip]), plot.label(_("Median"), *tip)]
    values = [*map(short, figures), whole(figures.most - figures.least)]
    facts = (
        fact(_(name), value if revealed else "?")
        for name, value in zip((*_FIGURES, N_("Range")), values, strict=True)
    )
    title = _("The class’s scores")
    note = _(
        "Each dot is one pupil. The quartiles are the medians of the lower and the upper half. "
        "With an odd number of scores, the middle one is in neither half."
    )
    if (width := column_width(game.scores)) > 1:
        grouped = _(
            "Close scores share a column: 0 to {a}, {b} to {c}, and so on.",
            a=width - 1,
            b=width,
            c=2 * width - 1,
        )
        note = sentences(grouped, note)
    nodes = [el("dl.facts.wrapping", *facts), plot.draw(title, marks, {}), el("p.note", note)]
    counts = Counter(sorted(game.scores))
    return Panel(
        dated_title(game), nodes, Sheet(title, (_("Score"), _("Pupils")), [*counts.items()])
    )


def column_width(scores: Sequence[int]) -> int:
    """Find how many scores a column must stand for, so that no two columns touch."""
    gap = _score_axis(scores).high / _DOTS_ACROSS
    if all(high - low >= gap for low, high in pairwise(sorted(set(scores)))):
        return 1
    return next((width for width in _COLUMN_WIDTHS if width >= gap), _COLUMN_WIDTHS[-1])


def stacked(scores: Sequence[int]) -> list[tuple[float, int]]:
    """Place each dot: at the middle of its column, and above the dots that are there already."""
    width = column_width(scores)
    heights = Counter(score // width * width + (width - 1) / 2 for score in sorted(scores))
    return [(middle, level) for middle, height in heights.items() for level in range(height)]


def levels(scores: Sequence[int]) -> int:
    """Work out the height of the dot plot, in dots."""
    return max(4, *(level + 1 for _score, level in stacked(scores))) + _ROOM_ABOVE


def stem_and_leaf(game: ClassGame, revealed: bool) -> Panel:
    scores = sorted(game.scores)
    stems = list(range(scores[0] // 10, scores[-1] // 10 + 1))
    if len(stems) > _MOST_STEMS:  # a slip such as 2300 would add hundreds of empty rows
        stems = sorted({score // 10 for score in scores})
    leaves = {stem: [score % 10 for score in scores if score // 10 == stem] for stem in stems}
    lower, middle, upper = quartile_places(len(scores)) if revealed else ((), (), ())
    styles = dict.fromkeys((*lower, *upper), "mark") | dict.fromkeys(middle, "mark.median")

    def line(stem: int) -> Node:
        own = [(place, score) for place, score in enumerate(scores) if score // 10 == stem]
        digits = (el(styles.get(place, "span"), whole(score % 10), " ") for place, score in own)
        # Without `bdo`, a row of Arabic digits would run backwards.
        return el("p", el("b", whole(stem)), el("bdo", *digits, dir="ltr"))

    key = _(
        "Key: {stem} | {leaf} means {score}.",
        stem=scores[-1] // 10,
        leaf=scores[-1] % 10,
        score=scores[-1],
    )
    width = max(map(len, leaves.values()))
    rows = [(stem, *leaves[stem], *[None] * (width - len(leaves[stem]))) for stem in stems]
    head = (_("Stem"), *(_("Leaf {number}", number=n + 1) for n in range(width)))
    data = Sheet(_("Stems and leaves"), head, rows)
    marked = _(
        "The median is filled in, and the quartiles are ringed. Where two are marked, take halfway."
    )
    note = el("p.note", sentences(key, marked if revealed else ""))
    return Panel(dated_title(game), [el("div.stems", *map(line, stems)), note], data)


def box_plots(games: list[ClassGame], names: list[str]) -> Panel:
    """Draw two games as box plots, with the earlier on top."""
    everyone = [score for game in games for score in game.scores]
    plot = Plot(_score_axis(everyone), Axis("", 0, len(games), lambda _y: "", ticks=[0]))
    marks, styles = [], ("theory", "trial")
    figures = [spread(game.scores) for game in games]
    for row, box in enumerate(figures):
        marks += _box(plot, styles[row], box, middle=len(games) - row - 0.5)
    title = _("Two games side by side")
    rows = [(name, len(g.scores), *box) for name, g, box in zip(names, games, figures, strict=True)]
    data = Sheet(title, (_("Game"), _("Pupils"), *map(_, _FIGURES)), rows)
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


def _score_axis(scores: Sequence[int]) -> Axis:
    return Axis(_("Score"), 0, round_up(max(10, *scores)))
