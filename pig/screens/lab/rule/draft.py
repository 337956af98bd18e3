"""This device's own rule, which no link ever replaces, and the name that it is handed in under."""

from pig.records.inventory import RULE, RULE_AUTHOR
from pig.records.json_text import compact, parsed_or_none
from pig.records.storage import SafeStorage

EXAMPLE_RULE = """def hold(mine, theirs, turn_total):
    if theirs > mine:
        return turn_total >= 15
    return turn_total >= 8
"""


class Draft:
    def __init__(self, storage: SafeStorage) -> None:
        self._storage = storage

    @property
    def rule(self) -> str:
        match parsed_or_none(self._storage.get(RULE)):
            case {"text": str(text)}:
                return text
        return EXAMPLE_RULE

    @rule.setter
    def rule(self, text: str) -> None:
        self._storage.put(RULE, compact({"text": text}))

    @property
    def author(self) -> str:
        return self._storage.get(RULE_AUTHOR) or ""

    @author.setter
    def author(self, name: str) -> None:
        self._storage.put(RULE_AUTHOR, name or None)

    def clear(self) -> None:
        self._storage.put(RULE, None)
        self._storage.put(RULE_AUTHOR, None)
