"""Shortcut keys."""

from pig.game.typed import shortcut_key
from pig.web.dom import Event


def shortcut(event: Event, repeats: bool = False) -> str:
    """The lower-case key that was pressed, or "" if it is typing, a repeat or a combination."""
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
