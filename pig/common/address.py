"""The part of a link after its `#`, read into a screen, a path and settings."""

import re
from collections.abc import Collection
from typing import NamedTuple
from urllib.parse import parse_qsl

from pig.common.typed import AFTER_A_LINK

_AS_WRITTEN = ("rule", "code")  # settings in which capitals and punctuation matter


class Address(NamedTuple):
    screen: str
    path: tuple[str, ...]
    settings: dict[str, str]

    def only(self, names: Collection[str]) -> dict[str, str]:
        """Return these settings alone. Mail programs and websites add others of their own."""
        return {name: value for name, value in self.settings.items() if name in names}


def parse_address(link: str) -> Address:
    """Read an address as it arrives from a message, a web page or a person's typing.

    >>> parse_address("#Class/theory?Loses=3&amp;safe=1.")
    Address(screen='class', path=('theory',), settings={'loses': '3', 'safe': '1'})
    """
    place, query = [*re.split("[?&]", link.partition("#")[2], maxsplit=1), ""][:2]
    screen, *path = place.rstrip(AFTER_A_LINK).strip("/").split("/")
    query = re.sub(r"\?(?=\w+=)", "&", query)  # a tracker may start a query of its own
    settings = {}
    for name, value in parse_qsl(query, keep_blank_values=True):
        name = name.strip().lower().rpartition("amp;")[2]  # a web page writes & as &amp;
        settings[name] = (
            value if name in _AS_WRITTEN else value.strip().rstrip(AFTER_A_LINK).lower()
        )
    return Address(screen.lower(), tuple(filter(None, path)), settings)
