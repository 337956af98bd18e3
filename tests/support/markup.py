"""The real page's markup, with no browser, to check that what views draw has a place in it."""

from functools import cache

from bs4 import BeautifulSoup

from pig.bundle import pages
from pig.bundle.runtime import package_files
from pig.game.setup import SEATS
from pig.screens import SCREENS
from tests.support.files import ROOT

_found = set()  # selectors that have been seen to match


@cache
def whole_page():
    """As it is once every screen has been opened, with a full setup form."""
    page = _parsed(pages.filled((ROOT / "site" / pages.TEMPLATE).read_text("utf-8")))
    markup = package_files("html")
    for screen in SCREENS:
        if text := markup.get(f"pig/screens/{screen.folder}/markup.html"):
            place = "#board" if screen.folder == "board" else f".screen[data-name={screen.name}]"
            page.select_one(place).clear()
            page.select_one(place).append(_parsed(pages.filled(text)))
    row = page.select_one("#player-row").decode_contents()
    page.select_one("#players").append(_parsed(row * SEATS[-1]))
    return str(page)


def check_selectors(drawing):
    """Paint a drawing as site/paint.js would, and fail where a selector matches nothing."""
    if drawing.keys() <= _found:
        return drawing
    page = _parsed(whole_page())
    for selector, wanted in drawing.items():
        if selector in _found and not wanted.keys() & {"children", "text"}:
            continue
        element = page.select_one(selector)
        assert element is not None, f"A view drew {selector!r}, which is not in the page"
        if wanted.keys() & {"children", "text"}:
            element.clear()
            element.extend([_made(page, child) for child in wanted.get("children", ())])
    _found.update(drawing)
    return drawing


def _parsed(markup):
    return BeautifulSoup(markup, "html.parser")


def _made(page, node):
    if isinstance(node, str):
        return node
    element = page.new_tag(node.tag, attrs=node.attributes)
    element.extend([_made(page, child) for child in node.children])
    return element
