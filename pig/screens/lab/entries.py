"""A contest's entries, from lines that were pasted out of a spreadsheet or an email."""

import re
from typing import NamedTuple

from pig.screens.lab.settings import SettingError
from pig.strategy.rule_links import author_name, is_link, read_link
from pig.strategy.strategies import StrategyError

MOST_ENTRIES = 60
LONGEST_PASTE = 500_000
_LINK = re.compile(r"""(?:https?://|file:/|pig\.html#|#/?lab/?\?)[^\s<>"]*""", re.IGNORECASE)
_TO_THE_LAB = re.compile("(#|%23)/?lab", re.IGNORECASE)
_RUNS_INTO_ANOTHER = re.compile(r"(#lab\?[^\s#]*?)(?=https?://|file:/|pig\.html#)")
_NOT_A_NAME = re.compile(r"\d[/:.-]\d|@|^[\W\d]*$")  # times, addresses and numbers
_LONGEST_CELL = 200


class Pasted(NamedTuple):
    name: str  # "" if neither the line nor the link has one
    line: int
    rule: str = ""
    error: StrategyError | None = None


def read_entries(text: str) -> tuple[list[Pasted], list[str]]:
    """The entries, and the lines that have no link."""
    if len(text) > LONGEST_PASTE:
        raise SettingError.because("paste", most=LONGEST_PASTE)
    entries, left_out = list[Pasted](), list[str]()
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        found = _links_in(line)
        if len(entries) + len(found) > MOST_ENTRIES:
            raise SettingError.because("entries", most=MOST_ENTRIES)
        entries += [_entry(link, _name_in(beside), number) for link, beside in found.items()]
        if line.strip() and not found:
            left_out.append(line.strip())
    return entries, left_out


def _links_in(line: str) -> dict[str, str]:
    """Each link, once, with the text that may hold its name."""
    line = _RUNS_INTO_ANOTHER.sub(r"\1 ", line)
    between, found = _LINK.split(line), dict[str, str]()
    for link, before in zip(map(_trimmed, _LINK.findall(line)), between, strict=False):
        found.setdefault(link, before)  # an email may give it twice
    links = [link for link in found if _TO_THE_LAB.search(link)] or list(filter(is_link, found))
    return {link: found[link] if links[1:] else "\t".join(between) for link in links}


def _entry(link: str, name: str, line: int) -> Pasted:
    try:
        rule, author = read_link(link)
    except StrategyError as error:
        return Pasted(name, line, error=error)
    return Pasted(name or author, line, rule)


def _trimmed(link: str) -> str:
    """Without the next cell, or the end of a sentence. A link made by hand may have brackets."""
    if "(" in link.partition("#")[2] and "%2C" not in link:
        return link.rstrip(".,;")
    start, mark, fragment = link.partition("#")
    fragment = re.split("[,;]", fragment)[0].rstrip(".\u3002]")
    return start + mark + fragment.removesuffix(")" * (fragment.count(")") > fragment.count("(")))


def _name_in(line: str) -> str:
    cells = [cell[:_LONGEST_CELL] for cell in re.split(r"[\t,;<>]", line)]
    cells = [re.sub(r"^\W*\d+[.)]\s", "", cell).strip(' "([]):\uff1a-–—•.') for cell in cells]
    names = [cell for cell in cells if not _NOT_A_NAME.search(cell)]
    return author_name(" ".join(names or [cell for cell in cells if "@" in cell][:1]))
