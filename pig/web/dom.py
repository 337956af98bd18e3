"""Finding, listening to and changing the page's elements."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

from pyscript import document, window
from pyscript.ffi import create_proxy, is_none

from pig.views.nodes import Child, Node

Element = Any
Event = Any
_SVG_TAGS = frozenset(("svg", "use", "path", "circle", "text"))


@cache
def by_id(name: str) -> Element:
    return document.getElementById(name)


def on(target: Element | str, event: str, handler: Callable[[Event], object]) -> None:
    """Listen for the life of the page. Content that is redrawn uses a listener on its parent."""

    def listener(happening: Event) -> None:
        handler(happening)  # a result would cross into JavaScript and never be freed

    element = by_id(target) if isinstance(target, str) else target
    element.addEventListener(event, create_proxy(listener))


def on_click(target: Element | str, action: Callable[[], object]) -> None:
    on(target, "click", lambda _: action())


def data_of(event: Event, name: str) -> str | None:
    """The `data-<name>` of the element that an event came from, or of the nearest around it."""
    holder = event.target.closest(f"[data-{name}]")
    return None if is_none(holder) else str(holder.getAttribute(f"data-{name}"))


def set_text(element: Element, text: object) -> None:
    if element.textContent != str(text):  # rewriting a live region would announce it again
        element.textContent = str(text)


def set_attribute(element: Element, name: str, value: object) -> None:
    """None removes the attribute, and a bool becomes "true" or "false"."""
    if value is None:
        element.removeAttribute(name)
    else:
        element.setAttribute(name, str(value).lower() if isinstance(value, bool) else str(value))


def show_notice(name: str, text: str) -> None:
    """Fill a notice, or hide it if there is no text."""
    part(f"#{name} p").set(text=text)
    part(f"#{name}").set(hidden=flag(not text))


def show_progress(bar: Element, share: float | None) -> None:
    bar.hidden = share is None
    bar.value = share or 0


def fill(parent: Element, children: Iterable[Child]) -> None:
    parent.replaceChildren(*map(make, children))


def make(node: Child) -> Element:
    if not isinstance(node, Node):
        return node  # the DOM makes a text node of a string
    if node.tag in _SVG_TAGS:
        element = document.createElementNS("http://www.w3.org/2000/svg", node.tag)
    else:
        element = document.createElement(node.tag)
    for name, value in node.attributes.items():
        element.setAttribute(name, value)
    if node.children:
        element.append(*map(make, node.children))
    return element


class Part:
    """An element that only its owner changes, so a redraw touches just what differs.

    Every call into the page costs time, and on the board most would write what is already there.
    """

    def __init__(self, element: Element) -> None:
        self.element = element
        self._values: dict[str, object] = {}
        self._children: list[Node] = []

    def set(self, **values: object) -> None:
        """Attributes, with `_` for `-`; or `text`; or `share`, for the stylesheet's `--share`."""
        for name, value in values.items():
            if name in self._values and self._values[name] == value:
                continue
            self._values[name] = value
            if name == "text":
                self.element.textContent = str(value)
            elif name == "share":
                self.element.style.setProperty("--share", str(value))
            else:
                set_attribute(self.element, name.strip("_").replace("_", "-"), value)

    def fill(self, children: list[Node]) -> None:
        kept = len(self._children)
        if children[:kept] != self._children:
            fill(self.element, children)
        elif children[kept:]:
            self.element.append(*map(make, children[kept:]))
        self._children = children


@cache
def part(selector: str) -> Part:
    return Part(document.querySelector(selector))


def flag(present: object) -> str | None:
    """The value for an attribute that counts by being there."""
    return "" if present else None


def keep_focus(fallback: Element) -> None:
    """Move focus to `fallback` if the element that had it is gone."""
    focused = document.activeElement
    if is_none(focused) or focused == document.body or not focused.getClientRects().length:
        fallback.focus()


def pointed_at(event: Event, chart: Element) -> tuple[float, float] | None:
    """Where a pointer is on a chart, from 0 to 1 rightward and upward, or None if it is off it."""
    plot = chart.querySelector(".plot")
    if is_none(plot):
        return None
    box = plot.getBoundingClientRect()
    x, y = (event.clientX - box.left) / box.width, (box.bottom - event.clientY) / box.height
    return (x, y) if 0 <= x <= 1 and 0 <= y <= 1 else None


def screen_name() -> str:
    return str(document.documentElement.dataset.screen)


def fragment() -> str:
    return str(window.location.hash)
