"""Shortcut keys."""

from pyscript.ffi import is_none

from pig.web.dom import Event


def shortcut(event: Event) -> str:
    """The lower-case key that was pressed, or "" if it is typing, a repeat or a combination."""
    key = str(getattr(event, "key", "")).lower()  # autofill sends keydowns without one
    if event.target.nodeType != 1 or not is_none(event.target.closest("input, select")):
        return ""
    if key == "enter" and event.repeat:  # held down, it would click again and again
        event.preventDefault()
    modified = event.ctrlKey or event.metaKey or event.altKey or event.shiftKey
    return "" if modified or event.repeat else key
