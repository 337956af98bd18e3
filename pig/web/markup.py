"""The markup and styles of the screens that the first visit need not wait for.

They are in `site/screens/`, which the build packs beside this module.
"""

import sys
from functools import cache
from typing import Any

from pyscript import document, window

from pig.text.messages import _

_translators: list[Any] = []


def add_screen(name: str) -> None:
    for styles in ("figures", "charts", name):
        _add_styles(styles)
    template = document.createElement("template")
    template.innerHTML = _read(f"{name}.html")
    window.pigFill(template.content)
    _translators.append(window.pigLanguage.adopt(template.content))
    _translators[-1](_)
    document.querySelector(f".screen[data-name={name}]").append(template.content)


def translate_screens() -> None:
    for translate_with in _translators:
        translate_with(_)


@cache
def _add_styles(name: str) -> None:
    sheet = window.CSSStyleSheet.new()
    sheet.replaceSync(_read(f"{name}.css"))
    document.adoptedStyleSheets.push(sheet)


def _read(name: str) -> str:
    package: Any = sys.modules["pig.web"]
    return str(package.__loader__.get_data(f"{package.__path__[0]}/{name}"), "utf-8")
