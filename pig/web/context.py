"""What the screens share."""

from collections.abc import Callable
from typing import NamedTuple

from pig.play.table import Controller
from pig.records.storage import Store
from pig.web.dom import by_id, on_click, set_text
from pig.web.tasks import Oracle


class Confirm:
    """Asks before something is lost."""

    def __init__(self) -> None:
        self._action: Callable[[], object] = lambda: None
        on_click("confirm-yes", self._agreed)

    def ask(self, question: str, detail: str, yes: str, action: Callable[[], object]) -> None:
        self._action = action
        for part, text in (("title", question), ("text", detail), ("yes", yes)):
            set_text(by_id(f"confirm-{part}"), text)
        by_id("confirm").showModal()

    def _agreed(self) -> None:
        by_id("confirm").close()
        self._action()


class Context(NamedTuple):
    store: Store
    controller: Controller
    oracle: Oracle
    confirm: Confirm
    redraw: Callable[[], None]  # after anything that changed the game or the store

    @property
    def coach_on(self) -> bool:
        return self.store.get("coach") == "1"
