"""The setup form: what was typed becomes a game, or a refusal."""

from collections.abc import Sequence
from typing import NamedTuple

from pig.game.setup import COMPUTERS, SetupError, check_setup
from pig.game.typed import clean_name
from pig.play.session import Session
from pig.records.renames import renamed


class Typed(NamedTuple):
    names: Sequence[str]
    types: Sequence[str]
    goal: str = "100"
    rules: str = "classic"
    start: str = "roll-off"


class SetupForm:
    def __init__(self, session: Session) -> None:
        self.refusal: SetupError | None = None
        self._session = session
        self._renames_seen = set(session.games.renames())

    def submit(self, typed: Typed) -> None:
        names = [
            COMPUTERS[kind].name if kind in COMPUTERS and not clean_name(name) else name
            for name, kind in zip(typed.names, typed.types, strict=True)
        ]
        try:
            setup = check_setup(**typed._replace(names=names)._asdict())
        except SetupError as error:
            self.refusal = error
            self._session.detail_changed()
        else:
            self.refusal = None
            self._session.last_setup.remember(setup)
            self._session.table.start(setup)

    def edited(self) -> None:
        if self.refusal:
            self.refusal = None
            self._session.detail_changed()

    def respelt(self, typed: Typed) -> Sequence[str]:
        """The form's names after the renames, from any tab, that it has not yet followed."""
        fresh = sorted(set(self._session.games.renames()) - self._renames_seen)
        self._renames_seen.update(fresh)
        return renamed(typed.names, typed.types, fresh)
