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


class Pasted(NamedTuple):
    lines: range  # those that a link stands on, from 0
    text: str


class Entry(NamedTuple):
    name: str  # empty if the link has none, or cannot be read
    rule: str
    sources: tuple[Pasted, ...]  # each place where it stands. Two pupils may hand in the same
    error: StrategyError | None = None

    @property
    def id(self) -> str:
        """Identify it by what it holds, and not by where it stands."""
        return f"{zlib.crc32(ascii((self.name, self.rule or self.sources[0].text)).encode()):08x}"


def read_entries(text: str) -> Job[tuple[list[Entry], list[str]]]:
    """List the entries, each once, and the lines that have no rule. Raises `SettingError`."""
    if len(text) > LONGEST_PASTE:
        raise SettingError.because("paste", most=LONGEST_PASTE)
    lines, used, entries = unwrapped(text), set[int](), dict[tuple[str, str], Entry]()
    for found in hand_ins(text):
        if found.error and found.error.code == "no-rule":  # such as the teacher's own link
            continue
        used.update(found.lines)
        source = Pasted(found.lines, "".join(lines[number] for number in found.lines))
        rule, name = found.linked
        entry = entries.get((name, rule or source.text)) or Entry(name, rule, (), found.error)
        if not any(source.lines[0] in other.lines for other in entry.sources):  # as in link <link>
            entries[name, rule or source.text] = entry._replace(sources=(*entry.sources, source))
        if len(entries) > MOST_ENTRIES:
            raise SettingError.because("entries", most=MOST_ENTRIES)
        yield 0
    no_link = [line for number, line in enumerate(lines) if line.strip() and number not in used]
    return sorted(entries.values(), key=lambda entry: entry.sources[0].lines[0]), no_link
