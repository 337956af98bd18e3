"""Translating messages. Each is a whole sentence or label, with named blanks in braces."""

import re

from pig import settings
from pig.common.wording import PigError
from pig.text import language
from pig.text.language import cached_words
from pig.text.numbers import number, whole

_CODE = re.compile("`([^`]*)`")
_FIGURE = re.compile(r"`[^`]*`|(?<![A-Za-z0-9_])([0-9]+)(?![A-Za-z0-9_])")  # outside code
_SPACE_AFTER_A_WIDE_STOP = re.compile("(?<=[\u3002\uff01\uff1f]) ")


def _(message: str, /, **blanks: object) -> str:
    """Translate a message, and fill its blanks. With no blanks given, its braces stay."""
    translated = language.catalogue.gettext(message)
    translated = translated if translated is message else _in_own_digits(translated)
    if "`" in translated:
        translated = _CODE.sub("\u2066\\1\u2069", translated)  # site/paint.js makes that a <code>
    return fill(translated, **blanks) if blanks else translated


def ngettext(one: str, many: str, count: int, /, **blanks: object) -> str:
    """Translate the form of a message that suits the count, and fill {count} with it."""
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
    return _(sentence, app=_(settings.NAME), **blanks)


def sentences(*parts: str) -> str:
    return _SPACE_AFTER_A_WIDE_STOP.sub("", " ".join(filter(None, parts)))


def isolated(name: str) -> str:
    """Mark a name for use in a sentence, so that it keeps its direction and is not translated."""
    return f"\u2068{name}\u2069"


def without_marks(text: str) -> str:
    """Remove the marks around names and code, for text that leaves the page."""
    return re.sub("[\u2066\u2068\u2069]", "", text)


@cached_words(1000)
def _in_own_digits(translated: str) -> str:
    """Change a translation's digits, which are always 0 to 9, into the region's own."""

    def converted(found: re.Match[str]) -> str:
        return "".join(whole(int(digit)) for digit in found[1]) if found[1] else found[0]

    return _FIGURE.sub(converted, translated)
