"""Languages with no browser. Babel stands in for `Intl`: both follow Unicode's CLDR."""

import gettext
import io
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import cache

from babel import Locale, dates, lists, numbers
from babel.messages.mofile import write_mo

from pig.bundle.languages import CATALOGUES
from pig.bundle.refresh import read
from pig.text import language


def forms(message):
    return [message] if isinstance(message, str) else list(message)


@cache
def compiled(code):
    buffer = io.BytesIO()
    write_mo(buffer, read(CATALOGUES / f"{code}.po"))
    return gettext.GNUTranslations(io.BytesIO(buffer.getvalue()))


@contextmanager
def speaking(catalogue, code):
    before = language.catalogue, language.formats
    language.speak(catalogue, BabelFormats(code))
    try:
        yield
    finally:
        language.speak(*before)


class BabelFormats:
    def __init__(self, code="en"):
        self.locale = Locale.parse(code)

    def number(self, value, style):
        pattern = ("#,##0" if style.grouped else "0") + ("." + "0" * style.places).rstrip(".")
        pattern += "%" if style.percent else ""
        pattern = f"+{pattern};-{pattern}" if style.signed else pattern
        return numbers.format_decimal(value, pattern, locale=self.locale)

    def listing(self, items, narrow):
        narrow = narrow and self.locale.language == "en"  # Babel lacks parts of the others'
        return lists.format_list(items, "standard-narrow" if narrow else "standard", self.locale)

    def ordinal_form(self, place):
        return self.locale.ordinal_form(place)

    def date(self, ms):
        return dates.format_date(datetime.fromtimestamp(ms / 1000, UTC), locale=self.locale)

    def weekday(self, day):
        return dates.format_date(datetime.fromisoformat(day), "EEE", locale=self.locale)
