"""Chart geometry. Marks stretch with the chart and text does not, so any size stays legible."""

from collections.abc import Callable, Iterable, Sequence
from math import ceil, floor, log10
from typing import NamedTuple

from pig.app.drawing import Node, el
from pig.text.numbers import short, short_percent

Point = tuple[float, float]
_SIDE = 1000  # of the square that marks are drawn in


class Axis(NamedTuple):
    title: str
    low: float
    high: float
    label: Callable[[float], str] = short
    ticks: Sequence[float] = ()

    def share(self, value: float) -> float:
        return min(1.0, max(0.0, (value - self.low) / (self.high - self.low)))

    def marks(self) -> Sequence[float]:
        step = round_step(self.high - self.low)
        first, last = ceil(self.low / step - 1e-9), floor(self.high / step + 1e-9)
        return self.ticks or [step * n for n in range(first, last + 1)]


class Plot(NamedTuple):
    x: Axis
    y: Axis

    def line(self, style: str, points: Iterable[Point]) -> Node:
        return el(f"path.line.{style}", d=self._path(points))

    def area(self, style: str, outline: Iterable[Point]) -> Node:
        return el(f"path.area.{style}", d=self._path(outline) + "Z")

    def boxes(self, style: str, corners: Iterable[tuple[float, float, float, float]]) -> Node:
        """Draw rectangles, each given as left, bottom, right, top."""
        outlines = (self._path([(a, b), (c, b), (c, d), (a, d)]) for a, b, c, d in corners)
        return el(f"path.area.{style}", d="".join(f"{outline}Z" for outline in outlines))

    def bars(self, style: str, tops: Iterable[Point], width: float = 0.8) -> Node:
        return self.boxes(style, ((x - width / 2, 0, x + width / 2, y) for x, y in tops))

    def dot(self, style: str, x: float, y: float) -> Node:
        left, top = self._place(x, y)
        return el(f"circle.dot.{style}", cx=left, cy=top, r=5)

    def picture(self, picture: Node, x: float, y: float) -> Node:
        left, top = self._place(x, y)
        return el("svg", picture, x=left, y=top)

    def label(self, text: str, x: float, y: float) -> Node:
        """Write text just above a point, kept inside the chart."""
        left, top = self._place(x, y)
        anchor = ("start", "middle", "middle", "middle", "end")[round(self.x.share(x) * 4)]
        return el("text.callout", text, x=left, y=top, dy="-0.7em", text_anchor=anchor)

    def tag(self, text: str, x: float, y: float) -> Node:
        """Write text just after a point."""
        left, top = self._place(x, y)
        return el("text", text, x=left, y=top, dx="0.6em", dy="0.35em")

    def draw(self, description: str, marks: Iterable[Node], key: dict[str, str]) -> Node:
        """Draw the whole figure. `key` maps a style to its meaning."""
        marks = list(marks)
        rules = [self.line("grid", [(self.x.low, y), (self.x.high, y)]) for y in self.y.marks()]
        stretched = el(
            "svg",
            *rules,
            *(mark for mark in marks if mark.tag == "path"),
            viewBox=f"0 0 {_SIDE} {_SIDE}",
            preserveAspectRatio="none",
        )
        picture = el(
            "svg.plot",
            stretched,
            *(
                el("text.x", self.x.label(x), x=self._place(x, 0)[0], y="100%", dy="1.3em")
                for x in self.x.marks()
            ),
            *(
                el("text.y", self.y.label(y), x=0, y=self._place(0, y)[1], dx="-0.4em", dy="0.35em")
                for y in self.y.marks()
            ),
            *(mark for mark in marks if mark.tag != "path"),
            role="img",
            aria_label=description,
        )
        legend = (el("li", el(f"span.swatch.{s}"), el("span", text)) for s, text in key.items())
        return el(
            "div.chart",
            el("p.y-title", self.y.title),
            picture,
            el("p.x-title", self.x.title),
            el("ul.key", *legend) if key else None,
        )

    def _place(self, x: float, y: float) -> tuple[str, str]:
        return f"{self.x.share(x):.2%}", f"{1 - self.y.share(y):.2%}"

    def _path(self, points: Iterable[Point]) -> str:
        across, up = self.x.share, self.y.share
        spots = (f"{across(x) * _SIDE:.1f} {(1 - up(y)) * _SIDE:.1f}" for x, y in points)
        return "M" + " ".join(spots)


def round_step(span: float) -> float:
    """Choose a step of 1, 2 or 5 times a power of ten that cuts the span into at most six."""
    power = 10.0 ** floor(log10(span / 6))
    return next(power * n for n in (1, 2, 5, 10) if span / (power * n) <= 6 + 1e-9)


def round_up(value: float) -> float:
    """Round a value up to the next tick."""
    return ceil(value / round_step(value) - 1e-9) * round_step(value)


def chance_axis(title: str, high: float = 1.0) -> Axis:
    return Axis(title, 0, high, short_percent)
