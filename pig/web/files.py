"""Spreadsheets and links out, and files in."""

import json
from collections.abc import Callable, Sequence
from typing import Any

from pyscript import window
from pyscript.ffi import create_proxy

from pig.app.sharing import Outcome, Shared
from pig.app.sheet import Sheet, for_workbook
from pig.web.browser import dated
from pig.web.dom import on
from pig.web.redraw import then_redraw


def download_workbook(name: str, sheets: Sequence[Sheet]) -> None:
    window.pigFiles.saveWorkbook(dated(f"{name}.xlsx"), json.dumps(for_workbook(sheets)))


def share(text: str, done: Callable[[Shared], object]) -> None:
    """Open the share sheet, or where there is none, copy the text."""
    window.pigFiles.shareText(text, _reporter(text, done))


def copy(text: str, done: Callable[[Shared], object]) -> None:
    window.pigFiles.copyText(text, _reporter(text, done))


def _reporter(text: str, done: Callable[[Shared], object]) -> Any:
    def report(outcome: Outcome) -> None:
        then_redraw(lambda: done(Shared(outcome, text)))

    return create_proxy(report)


class FileReader:
    """Reads files with events, since the slim runtime cannot await a promise."""

    def __init__(self, read: Callable[[bytes | None], None]) -> None:
        """Make a reader that calls `read` with each file's content, or None if that fails."""
        self._reader = window.FileReader.new()
        on(self._reader, "load", lambda _: read(self._reader.result.to_bytes()))
        on(self._reader, "error", lambda _: read(None))

    def read(self, file: Any) -> None:
        self._reader.abort()
        self._reader.readAsArrayBuffer(file)
