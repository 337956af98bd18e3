"""The language in use: its catalogue, and its ways with numbers, lists and dates."""

import gettext
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, ParamSpec, Protocol, TypeVar, cast

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class NumberStyle(NamedTuple):
    places: int = 0
    percent: bool = False
    signed: bool = False
    grouped: bool = True


class Formats(Protocol):
    """In the page, the browser's `Intl`."""

    def number(self, value: float, style: NumberStyle) -> str: ...
    def listing(self, items: Sequence[str], narrow: bool) -> str: ...
    def ordinal_form(self, place: int) -> str: ...
    def date(self, ms: int) -> str: ...
    def weekday(self, day: str) -> str: ...


catalogue = gettext.NullTranslations()
formats: Formats
_caches: list[Any] = []


def speak(new_catalogue: gettext.NullTranslations, new_formats: Formats) -> None:
    global catalogue, formats
    catalogue, formats = new_catalogue, new_formats
    for cache in _caches:
        cache.cache_clear()


def cached_words(
    most: int = 1,
) -> Callable[[Callable[Arguments, Result]], Callable[Arguments, Result]]:
    """Cache a function's results, as `lru_cache` does, until the language changes."""

    def decorate(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
        _caches.append(lru_cache(most)(function))
        return cast("Callable[Arguments, Result]", _caches[-1])

    return decorate
