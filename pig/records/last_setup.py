"""The last setup and everyone's character, which site/setup-form.js offers again."""

from collections.abc import Sequence
from contextlib import suppress

from pig.game.characters import ANIMALS
from pig.game.setup import Setup
from pig.records.json_text import compact, parse
from pig.records.renames import Rename, renamed
from pig.records.storage import SafeStorage

_SETUP = "setup"
_CHARACTERS = "characters"  # by name in lower case, the most recently used last
_MOST_REMEMBERED = 100


class LastSetup:
    def __init__(self, storage: SafeStorage) -> None:
        self._storage = storage

    def remember(self, setup: Setup) -> None:
        self._storage.put(_SETUP, compact(setup._asdict() | {"rules": setup.rules.key}))
        known = self._characters()
        for name, character in zip(setup.names, setup.characters, strict=True):
            if character in ANIMALS:
                known.pop(name.lower(), None)
                known[name.lower()] = character
        self._storage.put(_CHARACTERS, compact(dict([*known.items()][-_MOST_REMEMBERED:])))

    def follow(self, renames: Sequence[Rename]) -> None:
        """Carry renames into both, or the next game would bring the typo back."""
        with suppress(TypeError, LookupError, ValueError):  # there is none, or it is unreadable
            last = parse(self._storage.get(_SETUP) or "")
            names = renamed(last["names"], last["types"], renames)
            if list(names) != last["names"]:
                self._storage.put(_SETUP, compact(last | {"names": names}))
        known = self._characters()
        for rename in renames:
            for old in {name.lower() for name in rename.old} & set(known):
                known.setdefault(rename.new.lower(), known.pop(old))
                self._storage.put(_CHARACTERS, compact(known))

    @property
    def is_stored(self) -> bool:
        return self._storage.get(_SETUP) is not None

    def forget(self) -> None:
        for key in (_SETUP, _CHARACTERS):
            self._storage.put(key, None)

    def _characters(self) -> dict[str, object]:
        with suppress(TypeError, ValueError):
            return dict(parse(self._storage.get(_CHARACTERS) or ""))
        return {}
