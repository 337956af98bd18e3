"""The one way to write to the page: `paint` makes it match a view's drawing."""

from typing import Any

from pyscript import document

from pig.views.nodes import Child, Drawing, Node

_SVG_TAGS = frozenset(("svg", "use", "path", "circle", "text"))


class _Part:
    """An element and what was last written to it, since every call into the page costs time."""

    def __init__(self, selector: str) -> None:
        self.element = document.querySelector(selector)
        self.written: dict[str, Any] = {}


_parts: dict[str, _Part] = {}


def paint(drawing: Drawing) -> None:
    """A selector inside drawn children must begin with their parent's, and come after it."""
    for selector, wanted in drawing.items():
        part = _parts.get(selector) or _parts.setdefault(selector, _Part(selector))
        for name, value in wanted.items():
            if name == "modal" or (name == "value" and isinstance(value, str)):
                _set_state(part.element, name, value)
            elif name not in part.written or part.written[name] != value:
                if name == "children":
                    _fill(selector, part, value)
                else:
                    _write(part.element, name, value)
                part.written[name] = value


def paint_once(drawing: Drawing) -> None:
    """For elements that site/first-screen.js may replace, of which nothing can be remembered."""
    paint(drawing)
    for selector in drawing:
        del _parts[selector]


def _set_state(element: Any, name: str, value: object) -> None:
    """People change these too, so they are compared with the page and not with the last write."""
    if name == "value":
        if element.value != value:  # writing it would move the caret
            element.value = value
    elif value and not element.open:
        element.showModal()
    elif element.open and not value:
        element.close()


def _write(element: Any, name: str, value: object) -> None:
    if name == "text":
        element.textContent = str(value)
    elif name.startswith("--"):
        element.style.setProperty(name, str(value))
    elif isinstance(value, bool) and name.startswith("aria-"):
        element.setAttribute(name, str(value).lower())
    elif value is None or value is False:
        element.removeAttribute(name)
    else:
        element.setAttribute(name, "" if value is True else str(value))


def _fill(selector: str, part: _Part, children: Any) -> None:
    old = part.written.get("children")
    if old and children[: len(old)] == old:
        part.element.append(*map(_make, children[len(old) :]))
        return
    part.element.replaceChildren(*map(_make, children))
    for inner in [other for other in _parts if other.startswith(f"{selector} ")]:
        del _parts[inner]


def _make(node: Child) -> Any:
    if not isinstance(node, Node):
        return node  # the DOM makes a text node of a string
    if node.tag in _SVG_TAGS:
        element = document.createElementNS("http://www.w3.org/2000/svg", node.tag)
    else:
        element = document.createElement(node.tag)
    for name, value in node.attributes.items():
        element.setAttribute(name, value)
    if node.children:
        element.append(*map(_make, node.children))
    return element
