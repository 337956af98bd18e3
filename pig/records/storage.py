"""Keys and values, kept by the browser when it can, and in memory when it cannot."""

from collections.abc import Mapping
from typing import Literal, Protocol

PREFIX = "pig-dice:"  # all of one owner's GitHub Pages projects share their storage


class BrowserStorage(Protocol):
    """What `localStorage` offers."""

    def get(self, key: str) -> str | None: ...
    def put(self, key: str, value: str | None) -> None:
        """Write, or remove for None. Raises OSError when full."""

    def everything(self) -> dict[str, str]: ...


class SafeStorage:
    """Storage that never fails: a write that the browser refuses waits in memory."""

    def __init__(self, browser: BrowserStorage | None) -> None:
        """`browser` is None where storage is blocked."""
        self._browser = browser
        self._waiting: dict[str, str | None] = {}
        self._precious: set[str] = set()

    @property
    def error(self) -> Literal["blocked", "full"] | None:
        if self._browser is None:
            return "blocked"
        return "full" if self._waiting else None

    def get(self, key: str) -> str | None:
        if key in self._waiting or self._browser is None:
            return self._waiting.get(key)
        return self._browser.get(PREFIX + key)

    def put(self, key: str, value: str | None, precious: bool = False) -> None:
        """Write, or remove for None. No other tab's write can cancel a precious one that waits."""
        self._waiting[key] = value
        if precious:
            self._precious.add(key)
        self.retry()

    def retry(self) -> None:
        """Save what is waiting, as far as there is room."""
        if self._browser is None:
            return
        removals_first = sorted(self._waiting.items(), key=lambda item: item[1] is not None)
        for key, value in removals_first:
            try:
                self._browser.put(PREFIX + key, value)
            except OSError:
                return  # later writes may point at this one, so they wait too
            del self._waiting[key]
            self._precious.discard(key)

    def put_all(self, changes: Mapping[str, str]) -> bool:
        """Save every change or none, and say which."""
        if self._browser is None:
            return False
        before: dict[str, str | None] = {}
        try:
            for key, value in changes.items():
                old = self._browser.get(PREFIX + key)
                self._browser.put(PREFIX + key, value)
                before[key] = old
        except OSError:
            for key, old in reversed(before.items()):
                self._browser.put(PREFIX + key, old)
            return False
        for key in changes:
            self.outdated(key)
        return True

    def outdated(self, key: str) -> None:
        """A newer value reached the browser, so what waited in memory must not replace it."""
        if key not in self._precious:
            self._waiting.pop(key, None)

    def everything(self) -> dict[str, str]:
        stored = self._browser.everything() if self._browser else {}
        ours = {key[len(PREFIX) :]: text for key, text in stored.items() if key.startswith(PREFIX)}
        return {key: text for key, text in (ours | self._waiting).items() if text is not None}
