"""A contest's entries, from whatever was pasted. Only a link says whose an entry is."""

import zlib
from typing import NamedTuple

from pig.common.jobs import Job
from pig.common.link_codes import unwrapped
from pig.screens.lab.settings import SettingError
from pig.strategy.rule_links import hand_ins
from pig.strategy.strategies import StrategyError

MOST_ENTRIES = 60
LONGEST_PASTE = 500_000


class Entry(NamedTuple):
    name: str  # empty if the link has none, or cannot be read
    rule: str
    line: int  # where it first stands in the paste, from 1
    pasted: str
    error: StrategyError | None = None

    @property
    def id(self) -> str:
        """The same wherever it stands."""
        return f"{zlib.crc32(ascii((self.name, self.rule or self.pasted)).encode()):08x}"


def read_entries(text: str) -> Job[tuple[list[Entry], list[str]]]:
    """List the entries, each once, and the lines that have no link. Raises `SettingError`."""
    if len(text) > LONGEST_PASTE:
        raise SettingError.because("paste", most=LONGEST_PASTE)
    lines, used, entries = unwrapped(text), set[int](), dict[tuple[str, str], Entry]()
    for found in hand_ins(text):
        used.update(found.lines)
        pasted = "".join(lines[number] for number in found.lines)
        rule, name = found.linked
        entry = Entry(name, rule, found.lines[0] + 1, pasted, found.error)
        entries.setdefault((name, rule or pasted), entry)
        if len(entries) > MOST_ENTRIES:
            raise SettingError.because("entries", most=MOST_ENTRIES)
        yield 0
    no_link = [line for number, line in enumerate(lines) if line.strip() and number not in used]
    return sorted(entries.values(), key=lambda entry: entry.line), no_link
