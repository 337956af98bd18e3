"""A class's scores: a dot plot, a stem-and-leaf plot, and two games as box plots."""

from collections import Counter
from collections.abc import Sequence

from pig.app.charts import Axis, Plot, round_up
from pig.app.drawing import Node, el, fact
from pig.app.panel import Panel, SmallTable
from pig.app.sheet import Sheet
from pig.common.wording import N_
from pig.records.classes import ClassGame
from pig.screens.classroom.words import dated_title
from pig.strategy.class_odds import Spread, quartile_places, score_sitting_at, spread
from pig.text.messages import _, ngettext, sentences
from pig.text.numbers import short, whole
from pig.text.words import side_by_side

_FIGURES = (
    N_("Lowest"),
    N_("Lower quartile"),
    N_("Median"),
    N_("Upper quartile"),
    N_("Highest"),
    N_("Mean"),
)
_MOST_STEMS = 60
_DOTS_ACROSS = 24  # as many as fit side by side on a phone
_SIT_AT = 20  # the yardstick for a game's dice
_ROOM_ABOVE = 2  # for the median's label


def dot_plot(game: ClassGame, revealed: bool) -> Panel:
    figures, axis, dots = spread(game.scores), _score_axis(game.scores), stacked(game.scores)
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
    nodes = [el("dl.facts.wrapping", *facts), plot.draw(title, marks, {}), el("p.note", note)]
    counts = Counter(sorted(game.scores))
    return Panel(
        dated_title(game), nodes, Sheet(title, (_("Score"), _("Pupils")), [*counts.items()])
    )


def stacked(scores: Sequence[int]) -> list[tuple[int, int]]:
    """Each score with its level: the lowest at which its dot would touch no other."""
    gap, latest, dots = _score_axis(scores).high / _DOTS_ACROSS, list[int](), []
    for score in sorted(scores):
        level = next((n for n, last in enumerate(latest) if score - last >= gap), len(latest))
        latest[level : level + 1] = [score]
        dots.append((score, level))
    return dots


def levels(scores: Sequence[int]) -> int:
    """The height of the dot plot, in dots."""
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
    """The earlier game is drawn on top."""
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


def with_the_dice(boxes: Panel, games: list[ClassGame], names: list[str]) -> Panel:
    """Add what one fixed number scores on each game's dice, which tells luck from learning."""
    scores, too_short = zip(*(score_sitting_at(game.state, _SIT_AT) for game in games), strict=True)
    medians = (short(spread(game.scores).median) for game in games)
    sitting = _("Sitting at {number}", number=_SIT_AT)
    rows = list(zip(names, medians, map(whole, scores), strict=True))
    if any(too_short):
        notes = [
            side_by_side(name, _too_short(count))
            for name, count in zip(names, too_short, strict=True)
            if count
        ]
    elif scores[0] == scores[1]:
        notes = [_("The dice were as kind in both games.")]
    else:
        notes = [_("Kinder dice: {game}.", game=names[scores[1] > scores[0]])]
    data = boxes.data
    exported = [
        (*row, score, rounds)
        for row, score, rounds in zip(data.rows, scores, too_short, strict=True)
    ]
    return boxes._replace(
        nodes=[*(el("p", note) for note in notes), *boxes.nodes],
        summary=SmallTable(sitting, (_("Game"), _("Median"), sitting), rows),
        data=data._replace(head=(*data.head, sitting, _("Rounds not counted")), rows=exported),
    )


def _too_short(rounds: int) -> str:
    return ngettext(
        "In {count} round everyone sat before {number}, so its score is not known.",
        "In {count} rounds everyone sat before {number}, so their scores are not known.",
        rounds,
        number=_SIT_AT,
    )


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
