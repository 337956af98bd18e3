"""The one way to write to the page: `paint` makes it match a view's drawing."""

import json
from typing import Any

from pyscript import window

from pig.app.drawing import Drawing

_painted: dict[str, dict[str, Any]] = {}  # by selector, what was last written
_apply = window.pigPaint  # site/paint.js
_encode = json.JSONEncoder(check_circular=False).encode


def paint(drawing: Drawing) -> None:
    """Write what has changed. A selector inside drawn children must follow its parent's."""
    changes: list[tuple[str, str, object]] = []
    for selector, wanted in drawing.items():
        written = _painted.setdefault(selector, {})
        if wanted == written:
            continue
        for name, value in wanted.items():
            if name == "children" and written.get(name) != value:
                changes.append(_refill(selector, written.get(name), value))
            elif name not in written or written[name] != value:
                changes.append((selector, name, value))
            if not (name == "value" and isinstance(value, str)):  # people change a field too
                written[name] = value
    if changes:
        _apply(_encode(changes))


def paint_once(drawing: Drawing) -> None:
    """Paint, and remember nothing, because site/setup-form.js may replace these elements."""
    paint(drawing)
    for selector in drawing:
        del _painted[selector]


def hush() -> None:
    """Empty the screen reader's last announcement, so that it is not read again out of place."""
    paint({"#announcer": {"children": []}})


def _refill(selector: str, old: Any, new: Any) -> tuple[str, str, object]:
    if old and new[: len(old)] == old:
        return selector, "more-children", new[len(old) :]
    inside = f"{selector} "
    for gone in [other for other in _painted if other.startswith(inside)]:
        del _painted[gone]
    return selector, "children", new
