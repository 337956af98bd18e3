"""What binds a screen to the page, and how its markup and styles get there."""

from abc import ABC, abstractmethod
from functools import cache
from importlib import import_module
from typing import Any

from pyscript import document, window

from pig.app.drawing import Drawing
from pig.app.session import ScreenState
from pig.text.messages import _

_SHARED_STYLES = ("figures.css", "charts.css")  # in pig/app/
_translators: list[Any] = []


class Page(ABC):
    """Each screen has one. It makes the screen's state, and turns events into commands."""

    state: ScreenState
    has_sound = False  # starting the browser's audio blocks the page, so the others do without

    @abstractmethod
    def draw(self) -> Drawing: ...

    def after_paint(self) -> None:  # noqa: B027 (most of the time there is nothing to do)
        """Move the focus, scroll or play a sound, if what was just painted calls for it."""


def add_screen(name: str, package: str) -> None:
    """Fill a screen from the `markup.html` and `styles.css` in its folder."""
    add_styles("pig.app", *_SHARED_STYLES)
    add_styles(package, "styles.css")
    add_markup(f".screen[data-name={name}]", package)


def add_markup(selector: str, package: str) -> None:
    """Fill an element from a folder's `markup.html`, in the player's language."""
    template = document.createElement("template")
    template.innerHTML = _read(package, "markup.html")
    _translators.append(window.pigLanguage.adopt(template.content))
    _translators[-1](_)
    document.querySelector(selector).replaceChildren(template.content)


def translate_markup() -> None:
    for translate_with in _translators:
        translate_with(_)


@cache
def add_styles(package: str, *files: str) -> None:
    sheet = window.CSSStyleSheet.new()
    sheet.replaceSync("".join(_read(package, file) for file in files))
    document.adoptedStyleSheets.push(sheet)


def _read(package: str, file: str) -> str:
    module: Any = import_module(package)
    return str(module.__loader__.get_data(f"{module.__path__[0]}/{file}"), "utf-8")
