"""Every screen on a phone: in each language, and in a made-up one whose words are all longer."""

import re
import subprocess
import sys

import pytest
from babel.messages import Catalog
from babel.messages.pofile import write_po

from pig.bundle.refresh import template
from tests.browser.looks import OVERFLOW, SMALL_TARGETS, SMALL_TEXT, SPILLING
from tests.browser.tour import tour
from tests.support.files import copy_of_checkout
from tests.support.formats import forms

GREEK = str.maketrans("abcdefghijklmnopqrstuvwxyz", "αβςδεφγηιξκλμνοπθρστυϋωχψζ")
# All that can be read or heard, but for Python code, pasted links and the languages' own names.
WORDS = """[document.title, ...[...document.body.querySelectorAll("*")].flatMap((element) =>
  element.closest("script, noscript, code, .editor, #language") ? [] : [
    ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
    ...["aria-label", "aria-valuetext", "placeholder", "title"].map((a) => element.getAttribute(a)),
  ])].filter(Boolean)"""


def pseudo(message):
    """In Greek letters, and about a quarter longer."""

    def disguise(found):
        word = found[0]
        return word if word[0] == "{" else (word + word[: len(word) // 3]).lower().translate(GREEK)

    return message if message == "ltr" else re.sub(r"\{\w+\}|[A-Za-z]+", disguise, message)


@pytest.fixture
def pseudo_site(tmp_path):
    """One more .po file, and nothing else, makes a language."""
    checkout, catalogue = copy_of_checkout(tmp_path), Catalog("el", fuzzy=False)
    for message in filter(lambda message: message.id, template()):
        made = tuple(map(pseudo, forms(message.id)))
        catalogue.add(message.id, made if message.pluralizable else made[0])
    with (checkout / "pig/text/locale/el.po").open("wb") as file:
        write_po(file, catalogue)
    subprocess.run([sys.executable, checkout / "build.py"], check=True)
    return checkout / "site"


def misfits(player):
    wide, tall = player.page.evaluate(OVERFLOW)
    scrolls = wide or (tall and player("html[data-board]").count())
    return player.page.evaluate(SPILLING) + (["the page scrolls"] if scrolls else [])


def test_a_pseudo_language_finds_no_unmarked_text_and_no_overflow(visit, pseudo_site):
    player = visit((pseudo_site / "index.html").as_uri(), locale="el", reduced_motion="reduce")
    unmarked, overflowing = set(), []
    for stop in tour(player):
        unmarked.update(text for text in player.page.evaluate(WORDS) if re.search("[A-Za-z]", text))
        overflowing += [(stop, misfit) for misfit in misfits(player)]
    assert unmarked == set()
    assert not overflowing, "\n".join(map(str, overflowing))


@pytest.mark.parametrize(
    ("locale", "themes"),
    [
        ("en", "light dark"),
        ("ar-EG", "dark"),
        *((tag, "light") for tag in ("es-MX", "fr", "zh-CN")),
    ],
)
def test_every_screen_fits_and_is_accessible(locale, themes, visit, axe):
    player, found = visit(locale=locale, reduced_motion="reduce"), []
    for stop in tour(player):
        faults = misfits(player) + player.page.evaluate(SMALL_TARGETS)
        faults += player.page.evaluate(SMALL_TEXT) + axe(player, themes.split())
        found += [(stop, fault) for fault in faults]
    assert not found, "\n".join(map(str, found))
