"""Finding the page's elements, and listening to them."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

from pyscript import document
from pyscript.ffi import create_proxy, is_none

from pig.common.typed import shortcut_key
from pig.web.redraw import then_redraw

Element = Any
Event = Any
# The keys that a presentation clicker's two buttons may send.
CLICKER_FORWARD = ("pagedown", "arrowright", "arrowdown")
CLICKER_BACK = ("pageup", "arrowleft", "arrowup")


@cache
def by_id(name: str) -> Element:
    return document.getElementById(name)


def listen(
    target: Element | str, event: str, handler: Callable[[Event], object], capture: bool = False
) -> None:
    """Handle an event with no redraw. It suits events that mostly change nothing."""

    def listener(happening: Event) -> None:
        handler(happening)  # a result would cross into JavaScript and never be freed

    element = by_id(target) if isinstance(target, str) else target
    element.addEventListener(event, create_proxy(listener), capture)


def on(
    target: Element | str, event: str, handler: Callable[[Event], object], capture: bool = False
) -> None:
    """Handle an event, and then redraw. For content that is redrawn, listen on its parent."""
    listen(target, event, lambda happening: then_redraw(partial(handler, happening)), capture)


def on_click(target: Element | str, action: Callable[[], object]) -> None:
    on(target, "click", lambda _: action())


def on_submit(target: Element | str, action: Callable[[], object]) -> None:
    def submitted(event: Event) -> None:
        event.preventDefault()
        action()

    on(target, "submit", submitted)


def on_data_click(target: Element | str, name: str, action: Callable[[str], object]) -> None:
    """Pass on the `data-<name>` of whatever inside the target was clicked, if it has one."""

    def clicked(event: Event) -> None:
        if (value := data_of(event, name)) is not None:
            then_redraw(partial(action, value))

    listen(target, "click", clicked)


def on_pad(target: Element | str, enter: Callable[[int, int], object]) -> None:
    """Pass on the face and the row of a real die that was tapped."""

    def clicked(event: Event) -> None:
        if (face := data_of(event, "enter")) and (row := data_of(event, "die")):
            then_redraw(partial(enter, int(face), int(row)))

    listen(target, "click", clicked)


def data_of(event: Event, name: str) -> str | None:
    """Read `data-<name>` from an event's element, or from the nearest one around it."""
    holder = event.target.closest(f"[data-{name}]")
    return None if is_none(holder) else str(holder.getAttribute(f"data-{name}"))


def keep_focus(fallback: Element) -> None:
    """Move focus to `fallback` if the element that had it is gone, or the menu has just closed."""
    focused = document.activeElement
    if (
        is_none(focused)
        or focused.matches("body, #menu-button")
        or not focused.getClientRects().length
    ):
        fallback.focus()


def pointed_at(event: Event, chart: Element) -> tuple[float, float] | None:
    """Say where a pointer is on a chart, from 0 to 1 rightward and upward. None is off it."""
    plot = chart.querySelector(".plot")
    if is_none(plot):
        return None
    box = plot.getBoundingClientRect()
    x, y = (event.clientX - box.left) / box.width, (box.bottom - event.clientY) / box.height
    return (x, y) if 0 <= x <= 1 and 0 <= y <= 1 else None


def shortcut(event: Event, repeats: bool = False) -> str:
    """Name the key that was pressed, or return "" for typing, a repeat or a combination."""
    if not hasattr(event, "key") or event.target.nodeType != 1:  # autofill sends such keydowns
        return ""
    if event.target.tagName in ("INPUT", "TEXTAREA"):
        return ""
    key = shortcut_key(event.key, event.code)
    if key == "enter" and event.repeat:  # held down, it would click again and again
        event.preventDefault()
    modified = event.ctrlKey or event.metaKey or event.altKey
    modified = modified or (event.shiftKey and not event.key.isdecimal())  # French digits need it
    return "" if modified or (event.repeat and not repeats) else key
