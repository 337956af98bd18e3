"""The markup and styles of a screen that the first visit need not wait for."""

import sys
from typing import Any

from pyscript import document, window


def add_screen(name: str) -> None:
    """From `site/screens/`, which the build packs beside this module."""
    package: Any = sys.modules["pig.web"]

    def read(suffix: str) -> str:
        return str(package.__loader__.get_data(f"{package.__path__[0]}/{name}.{suffix}"), "utf-8")

    sheet = window.CSSStyleSheet.new()
    sheet.replaceSync(read("css"))
    document.adoptedStyleSheets.push(sheet)
    document.querySelector(f".screen[data-name={name}]").insertAdjacentHTML(
        "beforeend", read("html")
    )
