"""The graph of a finished game: win chances where they are exact, and otherwise the race."""

from collections.abc import Sequence
from math import ceil, inf

from pig.app.charts import Axis, Plot, Point, chance_axis, round_step
from pig.app.drawing import Node, el
from pig.app.pictures import seat_face
from pig.game.turns import State
from pig.screens.review.state import Analysis
from pig.text.language import cached_words
from pig.text.messages import _
from pig.text.words import names_of

_FACE_PX = 26
_FACE_HEIGHT = 0.22  # of a low chart
_MOST_POINTS = 1000  # more than a chart has pixels


def graph(analysis: Analysis, step: int) -> Node:
    plot, lines = _lines(analysis)
    names, state = names_of(analysis.final.setup), analysis.states[step]
    marks = [*lines, plot.line("cursor", [(step, 0), (step, plot.y.high)])]
    if analysis.review:
        marks.append(plot.dot("ink", step, analysis.review.chances[step]))
        key = {f"seat-{seat}.wash": name for seat, name in enumerate(names)}
        return plot.draw(_("Win chance after each move"), marks, key)

    towards_the_middle = -1 if step > analysis.final.moves / 2 else 1
    for group in _close_together(state, gap=plot.y.high * _FACE_HEIGHT):
        for place, seat in enumerate(group):
            face = _face(state, seat, across=place * _FACE_PX * towards_the_middle)
            marks.append(plot.picture(face, step, state.scores[seat]))
    return plot.draw(_("Each player’s score after each move"), marks, {})


def _face(state: State, seat: int, across: int) -> Node:
    """Draw a player's face in their colour, around the point that it labels."""
    half = _FACE_PX // 2
    box = {"x": across - half + 2, "y": 2 - half, "width": _FACE_PX - 4, "height": _FACE_PX - 4}
    face = el("svg", *seat_face(state.setup.characters, seat).children, **box)
    return el(f"svg.seat-{seat}", el("circle.area", cx=across, r=half), face)


def _close_together(state: State, gap: float) -> list[list[int]]:
    """Group the seats whose faces would overlap, so that they can stand side by side."""
    groups: list[list[int]] = []
    above = inf
    for seat in state.result.order:
        if above - state.scores[seat] >= gap:
            groups.append([])
        groups[-1].append(seat)
        above = state.scores[seat]
    return groups


@cached_words()
def _lines(analysis: Analysis) -> tuple[Plot, list[Node]]:
    """Draw the parts of the graph that stay the same from move to move."""
    final, last = analysis.final, analysis.final.moves
    moves = Axis(_("Move"), 0, last, ticks=range(0, last + 1, max(1, int(round_step(last)))))
    if analysis.review is None:
        plot = Plot(moves, Axis(_("Banked score"), 0, max(final.scores)))
        races = (_thinned(_corners(analysis.states, seat)) for seat in range(len(final.scores)))
        return plot, [plot.line(f"seat-{seat}", race) for seat, race in enumerate(races)]

    title = _("{name}’s chance of winning", name=names_of(final.setup)[0])
    plot = Plot(moves, chance_axis(title))
    points = _thinned(list(enumerate(analysis.review.chances)))
    return plot, [
        plot.area("seat-0.wash", [(0, 0), *points, (last, 0)]),
        plot.area("seat-1.wash", [(0, 1), *points, (last, 1)]),
        plot.line("ink", points),
    ]


def _corners(states: Sequence[State], seat: int) -> list[Point]:
    """List the points of a score's line, without the many moves that leave it flat."""
    points: list[Point] = [(0, states[0].scores[seat])]
    for move, state in enumerate(states):
        if state.scores[seat] != points[-1][1]:
            points += [(move - 1, points[-1][1]), (move, state.scores[seat])]
    return [*points, (len(states) - 1, points[-1][1])]


def _thinned(points: Sequence[Point]) -> list[Point]:
    return [*points[: -1 : ceil(len(points) / _MOST_POINTS)], points[-1]]
