"""Spreadsheets and links out, and files in."""

from collections.abc import Callable
from functools import cache
from typing import Any

from pyscript import window
from pyscript.ffi import create_proxy

from pig.app.frame import CSV_STYLES
from pig.app.session import Session
from pig.app.sharing import Outcome, Shared
from pig.app.sheet import Export, Sheet, to_csv
from pig.records.inventory import CSV_STYLE
from pig.web.browser import download
from pig.web.dom import Event, on, on_data_click
from pig.web.redraw import then_redraw


def download_sheet(session: Session, name: str, sheet: Sheet) -> None:
    """Until a style is chosen, it follows the computer's locale, and not the page's language."""
    usual = ";," if "," in window.Intl.NumberFormat.new().format(1.5) else ",."
    chosen = session.storage.get(CSV_STYLE)
    session.exported = Export(name, sheet, chosen if chosen in CSV_STYLES else usual)
    download(name, to_csv(sheet, session.exported.style))
    _listen_to_the_offer(session)


@cache
def _listen_to_the_offer(session: Session) -> None:
    def choose(event: Event) -> None:
        session.storage.put(CSV_STYLE, event.target.value)
        if session.exported:
            download_sheet(session, session.exported.name, session.exported.sheet)

    def close(_value: str) -> None:
        session.exported = None

    on("csv-offer", "change", choose)
    on_data_click("csv-offer", "close", close)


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
        """`read` is given None if the file cannot be read."""
        self._reader = window.FileReader.new()
        on(self._reader, "load", lambda _: read(self._reader.result.to_bytes()))
        on(self._reader, "error", lambda _: read(None))

    def read(self, file: Any) -> None:
        self._reader.abort()
        self._reader.readAsArrayBuffer(file)
