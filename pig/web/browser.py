"""The browser's storage, clock and files."""

import json
from collections.abc import Callable
from functools import lru_cache
from itertools import count
from typing import Any

from pyscript import window
from pyscript.ffi import create_proxy, is_none, to_js

from pig.jobs import Action
from pig.views.sharing import sharing
from pig.views.sheet import Sheet, to_csv
from pig.web.dom import on
from pig.web.paint import paint


class LocalStorage:
    def __init__(self, storage: Any) -> None:
        self._storage = storage

    @classmethod
    def open(cls) -> "LocalStorage | None":
        try:
            storage = window.localStorage
        except Exception:  # where site data is blocked, merely looking throws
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

    def everything(self) -> dict[str, str]:
        # One crossing from JavaScript, rather than two for every key.
        return dict(json.loads(window.JSON.stringify(window.Object.entries(self._storage))))


class PageScheduler:
    slice_ms = 16

    def __init__(self) -> None:
        self._actions: dict[int, Action] = {}
        self._numbers = count()
        self._fire = create_proxy(self._run)  # one for all timers, so that none is left to free

    def now(self) -> int:
        return int(window.Date.now())

    def today(self) -> str:
        date = window.Date.new(window.Date.now())
        return f"{date.getFullYear():04}-{date.getMonth() + 1:02}-{date.getDate():02}"

    def later(self, delay_ms: int, action: Action) -> Action:
        number = next(self._numbers)
        self._actions[number] = action
        window.setTimeout(self._fire, delay_ms, number)
        return lambda: self._actions.pop(number, None)

    def _run(self, number: int) -> None:
        if action := self._actions.pop(number, None):
            action()


@lru_cache(maxsize=1000)
def local_time(ms: int) -> str:
    style = to_js({"dateStyle": "medium", "timeStyle": "short"})
    return str(window.Date.new(float(ms)).toLocaleString(None, style))


def fetch_table(name: str, arrived: Callable[[bytes], None]) -> None:
    window.pigBoot.fetchTable(name, create_proxy(lambda data: arrived(data.to_bytes())))


def download(name: str, text: str) -> None:
    kinds = {"csv": "text/csv", "json": "application/json", "txt": "text/plain"}
    window.pigFiles.save(name, text, kinds[name.rpartition(".")[2]])


def download_sheet(name: str, sheet: Sheet) -> None:
    """A spreadsheet follows the computer's own locale, whatever the page's language."""
    decimal_comma = "," in window.Intl.NumberFormat.new().format(1.5)
    download(name, to_csv(sheet, decimal_comma))


def public_link(fragment: str) -> str | None:
    """None from a local file, whose address means nothing to anyone else."""
    here = window.location
    return f"{here.origin}{here.pathname}{fragment}" if here.protocol.startswith("http") else None


def share(what: dict[str, str], report_in: str) -> None:
    """A `url` or a `text`, through the share sheet where there is one, and else the clipboard."""

    def report(outcome: str) -> None:
        paint({report_in: {"children": sharing(outcome, "".join(what.values()))}})

    window.pigFiles.shareText(to_js(what), create_proxy(report))


class FileReader:
    """Reads files with events, since the slim runtime cannot await a promise."""

    def __init__(self, read: Callable[[bytes | None], None]) -> None:
        """`read` is given None if the file cannot be read."""
        self._reader = window.FileReader.new()
        on(self._reader, "load", lambda _: read(self._reader.result.to_bytes()))
        on(self._reader, "error", lambda _: read(None))

    def read(self, file: Any) -> None:
        self._reader.abort()
        self._reader.readAsArrayBuffer(file)
