"""The messages in the page's own markup and scripts, as site/language.js meets them."""

import re
from html.parser import HTMLParser

_SPOKEN = ("aria-label", "placeholder")
_UNSPOKEN = ("script", "style", "noscript")
_WITHOUT_AN_END = ("input", "link", "meta")


def in_markup(markup: str) -> list[str]:
    """List the messages in some markup. Each run of text is one, so no tag may split a sentence."""
    reader = _Reader()
    reader.feed(markup)
    return [text.strip() for text in reader.texts if any(map(str.isalpha, text))]


def in_script(script: str, marks: str = "_|N_|inPage_") -> list[str]:
    return re.findall(rf'\b(?:{marks})\(\s*"([^"]+)"', script)


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.texts: list[str] = []
        self._unspoken = [False]  # for each element that is open

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        unspoken = self._unspoken[-1] or tag in _UNSPOKEN or ("translate", "no") in attrs
        if not unspoken:
            self.texts += [value for name, value in attrs if name in _SPOKEN and value]
        if tag not in _WITHOUT_AN_END:
            self._unspoken.append(unspoken)

    def handle_endtag(self, tag: str) -> None:
        self._unspoken.pop()

    def handle_data(self, data: str) -> None:
        if not self._unspoken[-1]:
            self.texts.append(data)
