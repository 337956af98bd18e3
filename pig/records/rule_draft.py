"""The rule that is being written in the Lab."""

from contextlib import suppress

from pig.records.json_text import compact, parse
from pig.records.save_error import SaveError
from pig.records.storage import SafeStorage

_KEY = "rule-draft"


class RuleDraft:
    def __init__(self, storage: SafeStorage) -> None:
        self._storage = storage

    def keep(self, text: str, linked: str) -> None:
        """`linked` is the rule that the address held when this was typed."""
        self._storage.put(_KEY, compact({"text": text, "linked": linked}))

    def instead_of(self, linked: str) -> str:
        """A reload gets the draft back. Someone else's link shows their rule, and leaves it be."""
        with suppress(SaveError):
            match parse(self._storage.get(_KEY) or ""):
                case {"text": str(text), "linked": began} if linked in ("", began):
                    return text
        return linked
