"""The one redraw. Every event, timer and callback runs through `then_redraw`."""

from pyscript import window
from pyscript.ffi import create_proxy

from pig.app.timers import Action

_draw: Action
_afterwards: list[Action] = []
_is_running = _is_due = False


def set_redraw(draw: Action) -> None:
    global _draw
    _draw = draw


def then_redraw(action: Action) -> None:
    global _is_running, _is_due
    _is_due = True
    if _is_running:  # moving the focus fires events at once, even in the middle of a redraw
        action()
        return
    _is_running = True
    try:
        action()
        while _is_due:
            _is_due = False
            _draw()
            while _afterwards:
                _afterwards.pop(0)()
    finally:
        _is_running = False


def after_redraw(action: Action) -> None:
    """Do something after the coming redraw, such as moving the focus to what it shows."""
    _afterwards.append(action)


def redraw(_frame_time: object = None) -> None:
    then_redraw(lambda: None)


def redraw_in_next_frame() -> None:
    """Let the browser show what has just been painted, and redraw in the frame after that."""
    window.pigInNextFrame(_REDRAW)


_REDRAW = create_proxy(redraw)
