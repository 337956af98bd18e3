"""Bring every catalogue up to date with the source, and start one for each language code given.

    python -m pig.bundle.refresh [de pt_BR ...]

It needs Babel, which the build does not.
"""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po, write_po

from pig.bundle import page_words
from pig.bundle.assemble import SOURCE
from pig.bundle.languages import CATALOGUES
from pig.bundle.pages import TEMPLATE, with_settings
from pig.bundle.runtime import package_files

_PACKAGE = Path(__file__).parent.parent
_KEYWORDS = {**DEFAULT_KEYWORDS, "counted": (1, 2)}


def template() -> Catalog:
    """Collect every message in the source, without line numbers, which change with every edit."""
    catalogue = Catalog()
    for path, message in _in_the_page():
        catalogue.add(message, locations=[(path, 0)])
    found = extract_from_dir(
        _PACKAGE, keywords=_KEYWORDS, comment_tags=["TRANSLATORS:"], strip_comment_tags=True
    )
    for path, _line, id_, comments, _context in found:
        catalogue.add(id_, locations=[(f"pig/{path}", 0)], auto_comments=comments)
    return catalogue


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def refresh(new_codes: Sequence[str] = (), folder: Path = CATALOGUES) -> None:
    messages = template()
    for path in sorted({*folder.glob("*.po"), *(folder / f"{code}.po" for code in new_codes)}):
        catalogue = read(path) if path.exists() else Catalog(path.stem, fuzzy=False)
        catalogue.update(messages, update_creation_date=False)
        with path.open("wb") as file:
            write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
        to_do = sum(_needs_work(message) for message in catalogue)
        print(f"{path.name}: {to_do} of {len(catalogue)} messages to translate or check")


def _needs_work(message: Message) -> bool:
    """Say whether a translation is unchecked or blank, in any of its plural forms."""
    return message.fuzzy or not message.string or not all(message.string)


def _in_the_page() -> Iterator[tuple[str, str]]:
    paths = [SOURCE / TEMPLATE, *sorted(SOURCE.glob("*.js"))]
    texts = {f"site/{path.name}": path.read_text("utf-8") for path in paths} | package_files("html")
    for name, text in texts.items():
        in_markup = [] if name.endswith(".js") else page_words.in_markup(with_settings(text))
        yield from ((name, message) for message in in_markup + page_words.in_script(text))


if __name__ == "__main__":
    refresh(sys.argv[1:])
