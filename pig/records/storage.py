"""A key-value store that plays on from memory when the browser will not save."""

from collections.abc import Mapping
from typing import Protocol

PREFIX = "pig-dice:"  # all of one owner's GitHub Pages projects share their storage


class Backend(Protocol):
    def get(self, key: str) -> str | None: ...
    def put(self, key: str, value: str | None) -> None:
        """Write, or remove for None. Raises OSError when full."""

    def everything(self) -> dict[str, str]: ...


class Store:
    def __init__(self, backend: Backend | None) -> None:
        """`backend` is None where storage is blocked."""
        self._backend = backend
        self._unsaved: dict[str, str | None] = {}

    @property
    def trouble(self) -> str | None:
        """Why the store is not saving: "blocked" or "full"."""
        if self._backend is None:
            return "blocked"
        return "full" if self._unsaved else None

    def get(self, key: str) -> str | None:
        if key in self._unsaved or self._backend is None:
            return self._unsaved.get(key)
        return self._backend.get(PREFIX + key)

    def put(self, key: str, value: str | None) -> None:
        """Write, or remove for None. What does not fit is kept, and tried again with each write."""
        self._unsaved[key] = value
        if self._backend is not None:
            for waiting, text in sorted(self._unsaved.items(), key=lambda item: bool(item[1])):
                try:  # removals come first, to make room
                    self._backend.put(PREFIX + waiting, text)
                except OSError:
                    return  # later writes may point at this one, so they wait too
                del self._unsaved[waiting]

    def put_all(self, changes: Mapping[str, str]) -> bool:
        """Save every change or none, and say which."""
        if self._backend is None:
            return False
        before: dict[str, str | None] = {}
        try:
            for key, value in changes.items():
                old = self._backend.get(PREFIX + key)
                self._backend.put(PREFIX + key, value)
                before[key] = old
        except OSError:
            for key, old in reversed(before.items()):
                self._backend.put(PREFIX + key, old)
            return False
        for key in changes:
            self.outdated(key)
        return True

    def outdated(self, key: str) -> None:
        """A newer value reached the backend, so what waited in memory must not replace it."""
        self._unsaved.pop(key, None)

    def under(self, start: str) -> dict[str, str]:
        """Every value whose key begins with `start`, by the rest of its key."""
        whole = PREFIX + start
        stored = self._backend.everything() if self._backend else {}
        found = {key[len(whole) :]: text for key, text in stored.items() if key.startswith(whole)}
        for key, text in self._unsaved.items():
            if key.startswith(start) and text is None:
                found.pop(key[len(start) :], None)
            elif key.startswith(start) and text is not None:
                found[key[len(start) :]] = text
        return found
