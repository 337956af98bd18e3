"""Dialogs. Each knows what it is about, its words, and whether it still applies."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, ClassVar, NamedTuple

from pig.app.drawing import Drawing
from pig.app.in_play import GameInPlay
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
    """A yes-or-no question. `ask` returns its words, or None once it no longer applies."""

    def __init__(
        self, ask: Callable[[], Question | None], on_yes: Action, on_no: Action = lambda: None
    ) -> None:
        self._ask, self._on_yes, self._on_no = ask, on_yes, on_no

    def applies(self) -> bool:
        return self._ask() is not None

    def draw(self) -> Drawing:
        title, detail, yes, no = self._ask() or Question("", "", "")
        return {
            "#confirm-title": {"text": title},
            "#confirm-text": {"text": detail},
            "#confirm-yes": {"text": yes},
            "#confirm-no": {"text": no or _("Cancel")},
        }

    def agree(self) -> None:
        self._on_yes()

    def decline(self) -> None:
        self._on_no()


class LeaveGame(Dialog):
    def __init__(self, table: GameInPlay[Any, Any], game_id: str, leave: Action) -> None:
        self._table = table
        self._game_id = game_id
        self._leave = leave

    def applies(self) -> bool:
        return self._table.is_playing(self._game_id)

    def draw(self) -> Drawing:
        detail = _("It is not finished, so it will not count and cannot be brought back.")
        return question(_("Leave this game?"), detail, yes=_("Leave game"))

    def agree(self) -> None:
        self._leave()


def question(title: str, detail: str, yes: str, no: str = "") -> Drawing:
    """Draw the words of the dialog that asks before something is lost."""
    words = {"#confirm-title": title, "#confirm-text": detail, "#confirm-yes": yes}
    words["#confirm-no"] = no or _("Cancel")
    return {selector: {"text": text} for selector, text in words.items()}
