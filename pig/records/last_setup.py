"""The last setup, which site/first-screen.js offers again before Python is up."""

from collections.abc import Iterable
from contextlib import suppress

from pig.game.setup import Setup
from pig.records.json_text import compact, parse
from pig.records.renames import Rename, renamed
from pig.records.storage import SafeStorage

_KEY = "setup"


class LastSetup:
    def __init__(self, storage: SafeStorage) -> None:
        self._storage = storage

    def remember(self, setup: Setup) -> None:
        self._storage.put(_KEY, compact(setup._asdict() | {"rules": setup.rules.key}))

    def follow(self, renames: Iterable[Rename]) -> None:
        """Carry renames into it, or the next game would bring the typo back."""
        with suppress(TypeError, LookupError, ValueError):  # there is none, or it is unreadable
            last = parse(self._storage.get(_KEY) or "")
            names = renamed(last["names"], last["types"], renames)
            if list(names) != last["names"]:
                self._storage.put(_KEY, compact(last | {"names": names}))
