"""Follows the page's language, which site/language.js chooses, and formats with `Intl`."""

import gettext
import io
from collections.abc import Sequence
from typing import Any

from pyscript import window
from pyscript.ffi import to_js

from pig.text.language import NumberStyle, speak


def follow_the_page() -> None:
    catalogue = gettext.NullTranslations()
    if compiled := getattr(window.pigWords.language, "catalogue", None):
        catalogue = gettext.GNUTranslations(io.BytesIO(compiled.to_bytes()))
    speak(catalogue, IntlFormats(str(window.pigLanguage.locale())))


class IntlFormats:
    def __init__(self, locale: str) -> None:
        self._locale = locale
        self._made: dict[object, Any] = {}

    def number(self, value: float, style: NumberStyle) -> str:
        formatter = self._formatter(
            "NumberFormat",
            style="percent" if style.percent else "decimal",
            minimumFractionDigits=style.places,
            maximumFractionDigits=style.places,
            signDisplay="always" if style.signed else "auto",
            useGrouping=style.grouped and "auto",
        )
        return str(formatter.format(value))

    def listing(self, items: Sequence[str], narrow: bool) -> str:
        formatter = self._formatter("ListFormat", style="narrow" if narrow else "long")
        return str(formatter.format(to_js(items)))

    def ordinal_form(self, place: int) -> str:
        return str(self._formatter("PluralRules", type="ordinal").select(place))

    def date(self, ms: int) -> str:
        formatter = self._formatter("DateTimeFormat", dateStyle="medium", timeStyle="short")
        return str(formatter.format(ms))

    def weekday(self, day: str) -> str:
        formatter = self._formatter("DateTimeFormat", weekday="short", timeZone="UTC")
        return str(formatter.format(window.Date.parse(day)))

    def _formatter(self, kind: str, **options: object) -> Any:
        """Get an `Intl` formatter. Each is kept, since making one is slow."""
        key = (kind, *options.values())
        if key not in self._made:
            self._made[key] = getattr(window.Intl, kind).new(self._locale, to_js(options))
        return self._made[key]
