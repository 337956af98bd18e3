"""Keys and texts, saved in the browser when it can, and in memory when it cannot."""

import os
from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple, Protocol

from pig.records.inventory import CLEARED, LASTING

PREFIX = "pig-dice:"  # all of one owner's GitHub Pages projects share their storage


class BrowserStorage(Protocol):
    """What `localStorage` offers."""

    def get(self, key: str) -> str | None: ...
    def put(self, key: str, value: str | None) -> None:
        """Write, or remove for None. Raises OSError when full."""

    def everything(self) -> dict[str, str]: ...
    def ask_to_keep(self) -> None:
        """Ask the browser never to clear this storage by itself."""

    def is_kept(self) -> bool:
        """Say whether it has promised that."""


# From what a key held when a write began to wait, and what another tab has put there since, to
# what it should hold now. None stands for no value.
Merge = Callable[[str | None, str | None], str | None]


class _Waiting(NamedTuple):
    text: str | None
    before: str | None
    merge: Merge | None


class SafeStorage:
    """Storage that never fails: a write that the browser refuses waits in memory."""

    def __init__(self, browser: BrowserStorage | None) -> None:
        """Wrap the browser's storage, which is None where it is blocked."""
        self.changes = 0  # grows whenever anything may have changed
        self._browser = browser
        self._waiting: dict[str, _Waiting] = {}
        self._listeners: list[Callable[[str | None], None]] = []
        self._everything: dict[str, str] | None = None
        self._cleared = self._in_browser(CLEARED)  # as it was when this tab opened
        self.was_cleared_here = False

    @property
    def was_cleared(self) -> bool:
        """Whether any tab has deleted everything since this one opened. It then writes nothing."""
        return self.was_cleared_here or self._in_browser(CLEARED) != self._cleared

    @property
    def is_kept(self) -> bool:
        return self._browser is not None and self._browser.is_kept()

    @property
    def error(self) -> Literal["blocked", "full"] | None:
        if self._browser is None:
            return "blocked"
        return "full" if self._waiting else None

    def listen(self, listener: Callable[[str | None], None]) -> None:
        """Call `listener` with each key that changes, or with None when any may have."""
        self._listeners.append(listener)

    def get(self, key: str) -> str | None:
        return self._waiting[key].text if key in self._waiting else self._in_browser(key)

    def is_on(self, key: str) -> bool:
        return self.get(key) == "1"

    def switch(self, key: str, on: bool) -> None:
        self.put(key, "1" if on else None)

    def ask_to_keep(self) -> None:
        if self._browser:
            self._browser.ask_to_keep()

    def everything(self) -> dict[str, str]:
        """Read every value. This is slow, so the answer is reused until something changes."""
        if self._everything is None:
            stored = self._browser.everything() if self._browser else {}
            ours = {k.removeprefix(PREFIX): v for k, v in stored.items() if k.startswith(PREFIX)}
            texts = ours | {key: write.text for key, write in self._waiting.items()}
            self._everything = {key: text for key, text in texts.items() if text is not None}
        return self._everything

    def put(self, key: str, text: str | None, merge: Merge | None = None) -> None:
        """Write, or remove for None. If it has to wait, and has no `merge`, another tab's wins."""
        if self._waiting or not self._write(key, text):
            earlier = self._waiting.get(key)
            before = earlier.before if earlier else self._in_browser(key)
            self._waiting[key] = _Waiting(text, before, merge)
            self.retry()
        self._changed(key)

    def put_all(self, changes: Mapping[str, str | None]) -> bool:
        """Save every change or none, and say which."""
        before: dict[str, str | None] = {}
        for key, text in changes.items():
            old = self._in_browser(key)
            if not self._write(key, text):
                for written in reversed(before):
                    self._write(written, before[written])
                return False
            before[key] = old
        for key in changes:
            self._changed(key)
        self.retry()
        return True

    def clear(self) -> None:
        """Delete everything but the preferences."""
        self.read_again()
        removals = [(key, None) for key in self.everything() if key not in LASTING]
        mark = CLEARED, os.urandom(8).hex()
        # The mark goes first to stop other tabs, and again in case there was no room for it.
        for key, text in (mark, *removals, mark):
            self._write_to_browser(key, text)
        self._waiting, self.was_cleared_here = {}, True
        self._changed(None)

    def read_again(self, key: str | None = None) -> None:
        """Take note that another tab has changed this key, or with no key, may have changed any."""
        self._changed(key)
        self.retry()

    def retry(self) -> None:
        """Save what is waiting, as far as there is room."""
        for key in list(self._waiting):
            self._merge_with_other_tabs(key)
        removals_first = sorted(self._waiting, key=lambda key: self._waiting[key].text is not None)
        for key in removals_first:
            if not self._write(key, self._waiting[key].text):
                return  # later writes may point at this one, so they wait too
            del self._waiting[key]

    def _merge_with_other_tabs(self, key: str) -> None:
        write, stored = self._waiting[key], self._in_browser(key)
        if stored == write.before:
            return
        text = write.merge(write.before, stored) if write.merge else stored
        if text == stored:
            del self._waiting[key]
        else:
            self._waiting[key] = _Waiting(text, stored, write.merge)
        self._changed(key)

    def _in_browser(self, key: str) -> str | None:
        return self._browser.get(PREFIX + key) if self._browser else None

    def _write(self, key: str, text: str | None) -> bool:
        return self.was_cleared or self._write_to_browser(key, text)

    def _write_to_browser(self, key: str, text: str | None) -> bool:
        if self._browser is None:
            return False
        try:
            self._browser.put(PREFIX + key, text)
        except OSError:
            return False
        return True

    def _changed(self, key: str | None) -> None:
        self.changes += 1
        self._everything = None
        for listener in self._listeners:
            listener(key)
