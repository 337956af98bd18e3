"""The browser's storage, clock and files."""

import json
import re
from collections.abc import Callable
from functools import partial
from itertools import count
from typing import Any

from pyscript import window
from pyscript.ffi import create_proxy, is_none

from pig.app.timers import Action
from pig.web.redraw import then_redraw

_REDUCED_MOTION = window.matchMedia("(prefers-reduced-motion: reduce)")


class LocalStorage:
    def __init__(self, storage: Any) -> None:
        self._storage = storage

    @classmethod
    def open(cls) -> "LocalStorage | None":
        try:
            storage = window.localStorage
        except Exception:  # where site data is blocked, merely looking raises an error
            return None
        return None if is_none(storage) else cls(storage)

    def get(self, key: str) -> str | None:
        try:
            value = self._storage.getItem(key)
        except Exception:
            return None
        return None if is_none(value) else str(value)

    def put(self, key: str, value: str | None) -> None:
        try:
            if value is None:
                self._storage.removeItem(key)
            else:
                self._storage.setItem(key, value)
        except Exception as error:
            raise OSError(str(error)) from None

    def ask_to_keep(self) -> None:
        window.pigStored.askToKeep()

    def is_kept(self) -> bool:
        return bool(window.pigStored.isKept())

    def everything(self) -> dict[str, str]:
        # One crossing from JavaScript, rather than two for every key.
        return dict(json.loads(window.JSON.stringify(window.Object.entries(self._storage))))


class PageScheduler:
    slice_ms = 16

    def __init__(self) -> None:
        self._actions: dict[int, Action] = {}
        self._numbers = count()
        self._fire = create_proxy(self._run)  # one for all timers, so that none is left to free
        self._channel = window.MessageChannel.new()
        self._channel.port1.onmessage = create_proxy(lambda message: self._run(message.data))

    def now(self) -> int:
        return int(window.Date.now())

    def today(self) -> str:
        return today()

    def later(self, delay_ms: int, action: Action, redraw: bool) -> Action:
        number = next(self._numbers)
        self._actions[number] = partial(then_redraw, action) if redraw else action
        window.setTimeout(self._fire, delay_ms, number)
        # A hidden tab gets only one timer a second, but every message at once. The timer is still
        # needed, because WebKit may close the channel while the app is suspended.
        if not delay_ms:
            self._channel.port2.postMessage(number)
        return lambda: self._actions.pop(number, None)

    def _run(self, number: int) -> None:
        if action := self._actions.pop(number, None):
            action()


def today() -> str:
    date = window.Date.new(window.Date.now())
    return f"{date.getFullYear():04}-{date.getMonth() + 1:02}-{date.getDate():02}"


def dated(name: str) -> str:
    """Put today's date into a file's name, so that one file never replaces another."""
    stem, _dot, extension = name.rpartition(".")
    words = re.findall(r"[^\s\\/:*?\"<>|.-]+", stem)
    return f"{'-'.join(words)}-{today()}.{extension}"


def has_motion() -> bool:
    return not _REDUCED_MOTION.matches


def keep_awake(wanted: bool) -> None:
    """Keep the screen on for the next five minutes, or let it sleep."""
    window.pigKeepAwake(wanted)


def fetch_table(name: str, arrived: Callable[[bytes], None]) -> None:
    """Ask for a solved table. The job that waits for it redraws the page when it ends."""
    window.pigBoot.fetchTable(name, create_proxy(lambda data: arrived(data.to_bytes())))


def download(name: str, text: str, done: Callable[[bool], None] = lambda _saved: None) -> None:
    """Save a file. `done` is told whether it was saved, since a share sheet can be cancelled."""
    kinds = {"csv": "text/csv", "json": "application/json", "txt": "text/plain"}
    tell = create_proxy(lambda saved: then_redraw(partial(done, saved)))
    window.pigFiles.save(dated(name), text, kinds[name.rpartition(".")[2]], tell)


def public_address() -> str:
    """Give the address that others can open. A local file has only the published one, if any."""
    here = window.location
    is_hosted = here.protocol.startswith("http")
    return f"{here.origin}{here.pathname}" if is_hosted else str(window.pigBuild.url)
