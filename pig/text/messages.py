"""Translating messages. Each is a whole sentence or label, with named blanks in braces."""

import re

from pig.common.wording import PigError
from pig.text import language
from pig.text.language import cached_words
from pig.text.numbers import number, whole

_CODE = re.compile("`([^`]*)`")
_FIGURE = re.compile(r"`[^`]*`|(?<![A-Za-z0-9_])([0-9]+)(?![A-Za-z0-9_])")  # outside code
_SPACE_AFTER_A_WIDE_STOP = re.compile("(?<=[\u3002\uff01\uff1f]) ")


def _(message: str, /, **blanks: object) -> str:
    """The message in the player's language. With no blanks given, its braces are left to fill."""
    translated = language.catalogue.gettext(message)
    translated = translated if translated is message else _in_own_digits(translated)
    if "`" in translated:
        translated = _CODE.sub("\u2066\\1\u2069", translated)  # site/paint.js makes that a <code>
    return fill(translated, **blanks) if blanks else translated


def ngettext(one: str, many: str, count: int, /, **blanks: object) -> str:
    """The form that suits the count, which also fills the blank of that name."""
    translated = _in_own_digits(language.catalogue.ngettext(one, many, count))
    return fill(translated, count=number(count), **blanks)


def fill(translated: str, /, **blanks: object) -> str:
    written = {name: whole(b) if isinstance(b, int) else b for name, b in blanks.items()}
    return translated.format_map(written)


def explain(error: PigError) -> str:
    blanks = {
        name: explain(b) if isinstance(b, PigError) else b for name, b in error.blanks.items()
    }
    if construct := blanks.get("construct"):  # a part of Python, named in words
        blanks["construct"] = _(str(construct))
    sentence = error.sentences[error.code]
    for quoted in blanks.keys() & ("name", "given", "line"):
        if isinstance(blanks[quoted], str) and f"`{{{quoted}}}" not in sentence:
            blanks[quoted] = isolated(str(blanks[quoted]))
    return _(sentence, **blanks)


def sentences(*parts: str) -> str:
    return _SPACE_AFTER_A_WIDE_STOP.sub("", " ".join(filter(None, parts)))


def isolated(name: str) -> str:
    """People's own text, for a sentence. site/paint.js sets it apart, and keeps translators off."""
    return f"\u2068{name}\u2069"


def without_marks(text: str) -> str:
    """Remove the marks around names and code, for text that leaves the page."""
    return re.sub("[\u2066\u2068\u2069]", "", text)


@cached_words(1000)
def _in_own_digits(translated: str) -> str:
    """One language has different digits in different countries, so its catalogue uses 0 to 9."""

    def converted(found: re.Match[str]) -> str:
        return "".join(whole(int(digit)) for digit in found[1]) if found[1] else found[0]

    return _FIGURE.sub(converted, translated)
