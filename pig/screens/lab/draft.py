"""This device's own rule, which no link ever replaces, and the name that it is handed in under."""

from contextlib import suppress

from pig.app.dialogs import Dialog, question
from pig.app.drawing import Drawing
from pig.app.timers import Action
from pig.records.json_text import compact, parse
from pig.records.save_error import SaveError
from pig.records.storage import SafeStorage
from pig.screens.lab.settings import EXAMPLE_RULE
from pig.text.messages import _


class Draft:
    def __init__(self, storage: SafeStorage) -> None:
        self._storage = storage

    @property
    def rule(self) -> str:
        with suppress(SaveError):
            match parse(self._storage.get("rule-draft") or ""):
                case {"text": str(text)} if text:
                    return text
        return EXAMPLE_RULE

    @rule.setter
    def rule(self, text: str) -> None:
        self._storage.put("rule-draft", compact({"text": text, "linked": ""}))

    @property
    def author(self) -> str:
        return self._storage.get("rule-author") or ""

    @author.setter
    def author(self, name: str) -> None:
        self._storage.put("rule-author", name or None)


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
