"""Dialogs. Each knows what it is about, its words, and whether it still applies."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import ClassVar, NamedTuple

from pig.app.drawing import Drawing
from pig.app.timers import Action
from pig.text.messages import _


class Dialog(ABC):
    element: ClassVar[str] = "#confirm"

    @abstractmethod
    def applies(self) -> bool:
        """Say whether the question still makes sense. The dialog closes once it does not.

        It is asked before every redraw, and again at Yes.
        """

    @abstractmethod
    def draw(self) -> Drawing: ...

    def agree(self) -> None:  # noqa: B027 (a dialog may only show something)
        """Do what it asked about."""

    def decline(self) -> None:  # noqa: B027 (mostly there is nothing to do)
        """Do what follows from a No."""


class Question(NamedTuple):
    title: str
    detail: str
    yes: str
    no: str = ""  # Cancel, unless it is given


class Confirm(Dialog):
    """A yes-or-no question, and what each answer does."""

    def __init__(
        self,
        question: Question,
        on_yes: Action,
        on_no: Action = lambda: None,
        applies: Callable[[], object] = lambda: True,
    ) -> None:
        self.question = question
        self._on_yes, self._on_no, self._applies = on_yes, on_no, applies

    def applies(self) -> bool:
        return bool(self._applies())

    def draw(self) -> Drawing:
        return {
            "#confirm-title": {"text": self.question.title},
            "#confirm-text": {"text": self.question.detail},
            "#confirm-yes": {"text": self.question.yes},
            "#confirm-no": {"text": self.question.no or _("Cancel")},
        }

    def agree(self) -> None:
        self._on_yes()

    def decline(self) -> None:
        self._on_no()
