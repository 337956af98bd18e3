"""The setup form: what was typed becomes a game, or an error."""

from collections.abc import Sequence
from typing import NamedTuple

from pig.app.session import Session
from pig.game.characters import COMPUTERS, HUMAN
from pig.game.setup import SetupError, check_setup
from pig.game.typed import clean_name
from pig.records.renames import renamed


class Typed(NamedTuple):
    names: Sequence[str]
    types: Sequence[str]
    goal: str = "100"
    rules: str = "classic"
    start: str = "roll-off"
    dice: str = "screen"
    characters: Sequence[str] = ()
    solo_name: str = ""  # for a lone person who typed none


class SetupForm:
    def __init__(self, session: Session) -> None:
        self.error: SetupError | None = None
        self._session = session
        self._renames_seen = set(session.games.renames())

    def submit(self, typed: Typed) -> None:
        try:
            setup = check_setup(
                _named(typed),
                typed.types,
                typed.goal,
                typed.rules,
                typed.start,
                dice=typed.dice,
                characters=typed.characters,
            )
        except SetupError as error:
            self.error = error
            self._session.detail_changed()
        else:
            self.error = None
            self._session.last_setup.remember(setup)
            self._session.table.start(setup)

    def edited(self) -> None:
        if self.error:
            self.error = None
            self._session.detail_changed()

    def respelt(self, typed: Typed) -> Sequence[str]:
        """The form's names after the renames, from any tab, that it has not yet followed."""
        fresh = sorted(set(self._session.games.renames()) - self._renames_seen)
        self._renames_seen.update(fresh)
        return renamed(typed.names, typed.types, fresh)


def _named(typed: Typed) -> list[str]:
    """Only where several people play must they give their names."""
    alone = typed.types.count(HUMAN) == 1
    defaults = {kind: computer.name for kind, computer in COMPUTERS.items()}
    defaults[HUMAN] = typed.solo_name if alone else ""
    seats = zip(typed.names, typed.types, strict=True)
    return [name if clean_name(name) else defaults.get(kind, "") for name, kind in seats]
