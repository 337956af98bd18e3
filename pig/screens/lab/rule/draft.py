"""This device's own rule, which no link ever replaces, and the name that it is handed in under."""

from pig.app.dialogs import Dialog, question
from pig.app.drawing import Drawing
from pig.app.timers import Action
from pig.records.inventory import RULE, RULE_AUTHOR
from pig.records.json_text import compact, parsed_or_none
from pig.records.storage import SafeStorage
from pig.text.messages import _

EXAMPLE_RULE = """def hold(mine, theirs, turn_total):
    if theirs >= 90:
        return False
    return turn_total >= 15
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


class ReplaceDraft(Dialog):
    def __init__(self, draft: Draft, replace: Action) -> None:
        self._draft = draft
        self._rule = draft.rule
        self._replace = replace

    def applies(self) -> bool:
        return self._draft.rule == self._rule

    def draw(self) -> Drawing:
        detail = _("The rule that you wrote on this device will be gone.")
        return question(_("Make this your rule?"), detail, yes=_("Replace my rule"))

    def agree(self) -> None:
        self._replace()
