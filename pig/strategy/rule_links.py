"""A pupil's rule and name in a link, and finding such links in whatever a teacher pastes."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping
from itertools import accumulate
from typing import NamedTuple

from pig.common.link_codes import find_codes, pack, unpack, unwrapped
from pig.common.typed import clean_name
from pig.strategy.strategies import LONGEST_RULE, StrategyError

LONGEST_AUTHOR = 60
_MOST_BYTES = 4 * (LONGEST_RULE + LONGEST_AUTHOR)
_LONGEST_LINK = 13 * LONGEST_RULE  # a character can take twelve when it is percent-encoded
_LONGEST_PREAMBLE = 1000  # from where a link begins to its code
# Mail filters write the signs of a link as %23, %2523, -23 or *.
_TO_THE_LAB = re.compile(r"(?:#|%(?:25)?23|-23|\*)/?lab(?![a-z])", re.IGNORECASE)
_PLAIN_RULE = re.compile(r"rule(?:=|%(?:25)?3D|-3D)", re.IGNORECASE)
_A_CODE = re.compile("eN[o-r]")
_FILTERS_TAIL = re.compile(r"\S*(?:\w=|%[0-9A-F]{2}|__;|\$$)\S*")


class Linked(NamedTuple):
    rule: str
    author: str = ""


class HandIn(NamedTuple):
    """A link to the Lab in a message: its rule, or else why it has none."""

    lines: range  # those that it stands on, from 0
    linked: Linked = Linked("")
    error: StrategyError | None = None


def hand_in_address(linked: Linked) -> str:
    return f"#lab/{code_for(linked)}"


def code_for(linked: Linked) -> str:
    return pack(f"{author_name(linked.author)}\n{linked.rule}")


def author_name(typed: str) -> str:
    return clean_name(clean_name(typed[: 8 * LONGEST_AUTHOR])[:LONGEST_AUTHOR])


def is_link(text: str) -> bool:
    return bool(re.search(r"://|#/?lab|%23lab", text, re.IGNORECASE))


def read_link(link: str) -> Linked:
    """Read the first hand-in in a text. Raises `StrategyError` unless it is whole."""
    if len(link) > _LONGEST_LINK:
        raise StrategyError.because("long-link", most=LONGEST_RULE)
    for found in hand_ins(link):
        if found.error:
            raise found.error
        return found.linked
    raise StrategyError.because("no-rule")


def linked_in(settings: Mapping[str, str]) -> Linked:
    """Read the rule in an address, where plain text will do. Raises `StrategyError`."""
    if "code" not in settings:
        return _checked(Linked(settings.get("rule", "")))
    text = unpack(settings["code"], _MOST_BYTES)
    if text is None:
        raise StrategyError.because("cut-link")
    return _unpacked(text)


def hand_ins(message: str) -> Iterator[HandIn]:
    """Find each link to the Lab, however it was wrapped. The whole ones come first."""
    lines = unwrapped(message)
    text, line_ends = "".join(lines), list(accumulate(map(len, lines)))
    marks = [mark.start() for mark in _TO_THE_LAB.finditer(text)]
    unused, last_end = set(marks), 0
    for code in find_codes(text, _MOST_BYTES):
        if "\n" not in code.text:  # a game's code, and no rule's
            continue
        start, earliest = code.start, max(last_end, code.start - _LONGEST_PREAMBLE)
        before = bisect_left(marks, code.start)
        if before and marks[before - 1] >= earliest:
            start = marks[before - 1]
            unused.remove(start)
            earliest = max([earliest, *marks[: before - 1][-1:]])
        scheme = text.rfind("://", earliest, start)
        start = scheme if scheme >= 0 and " " not in text[scheme:start] else start
        first, last = bisect_right(line_ends, start), bisect_left(line_ends, code.end)
        while lines[last + 1 : last + 2] and _is_a_tail(lines[last + 1]):
            last += 1
        last_end = code.end
        try:
            yield HandIn(range(first, last + 1), _unpacked(code.text))
        except StrategyError as error:
            yield HandIn(range(first, last + 1), error=error)
    for mark in sorted(unused):
        line = bisect_right(line_ends, mark)
        yield HandIn(range(line, line + 1), error=_why_not_whole(text[mark : line_ends[line]]))


def _is_a_tail(line: str) -> bool:
    """Say whether a line is what a mail filter put after the link above it."""
    return bool(_FILTERS_TAIL.fullmatch(line[:300])) and not re.search("://|lab", line)


def _why_not_whole(link: str) -> StrategyError:
    if _PLAIN_RULE.search(link):
        return StrategyError.because("plain-link")
    return StrategyError.because("cut-link" if _A_CODE.search(link) else "no-rule")


def _unpacked(text: str) -> Linked:
    author, _break, rule = text.partition("\n")
    return _checked(Linked(rule, author_name(author)))


def _checked(linked: Linked) -> Linked:
    if not linked.rule:
        raise StrategyError.because("no-rule")
    if len(linked.rule) > LONGEST_RULE:
        raise StrategyError.because("long-link", most=LONGEST_RULE)
    return linked
