"""A pupil's rule in a link: as a packed `code`, with their name, or as plain text in `rule`."""

import re
from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import unquote

from pig.common.address import parse_address
from pig.common.link_codes import pack, unpack
from pig.common.typed import clean_name
from pig.strategy.strategies import LONGEST_RULE, StrategyError

LONGEST_AUTHOR = 60
_LONGEST_LINK = 13 * LONGEST_RULE  # a character can take twelve when it is percent-encoded
_LAB = re.compile(r"#/?lab/?\?", re.IGNORECASE)


class Linked(NamedTuple):
    rule: str
    author: str = ""


def code_for(linked: Linked) -> str:
    return pack(f"{author_name(linked.author)}\n{linked.rule}")


def author_name(typed: str) -> str:
    return clean_name(clean_name(typed[: 8 * LONGEST_AUTHOR])[:LONGEST_AUTHOR])


def is_link(text: str) -> bool:
    return bool(re.search(r"://|#/?lab|%23lab", text, re.IGNORECASE))


def read_link(link: str) -> Linked:
    """Raises `StrategyError` unless it holds a whole rule."""
    if len(link) > _LONGEST_LINK:
        raise StrategyError.because("long-link", most=LONGEST_RULE)
    if not _LAB.search(link):  # a mail program may wrap a link inside one of its own
        link = next((unquote(part) for part in link.split("&") if "%23lab" in part), link)
    query = _LAB.split(link.strip())[1:]
    return linked_in(parse_address(f"#lab?{query[-1] if query else ''}").settings)


def linked_in(settings: Mapping[str, str]) -> Linked:
    if "code" in settings:
        text = unpack(settings["code"][:_LONGEST_LINK], 4 * (LONGEST_RULE + LONGEST_AUTHOR))
        if text is None:
            raise StrategyError.because("cut-link")
        author, _break, rule = text.partition("\n")
    else:
        author, rule = "", settings.get("rule", "")
    if not rule:
        raise StrategyError.because("no-rule")
    if len(rule) > LONGEST_RULE:
        raise StrategyError.because("long-link", most=LONGEST_RULE)
    return Linked(rule, author_name(author))
