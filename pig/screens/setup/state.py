"""The setup form: what was typed becomes a game, or an error."""

from collections.abc import Sequence
from typing import NamedTuple

from pig.app.session import ScreenState, Session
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


class SetupForm(ScreenState):
    """It shares the address `#play` with the board, and shows when there is no game."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.error: SetupError | None = None
        self._renames_seen = session.games.renames()
        self._was_stored = session.last_setup.is_stored

    @property
    def names_are_stale(self) -> bool:
        session = self.session
        return session.table.game is None and (
            session.games.renames() != self._renames_seen
            or session.last_setup.is_stored != self._was_stored
        )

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
        else:
            self.error = None
            self.session.last_setup.remember(setup)
            self._was_stored = True
            self.session.table.start(setup)

    def edited(self) -> None:
        self.error = None

    def names_now(self, typed: Typed) -> Sequence[str]:
        """The form's names after what any tab has done since: a rename, or deleting everything."""
        seen, self._renames_seen = self._renames_seen, self.session.games.renames()
        was_stored, self._was_stored = self._was_stored, self.session.last_setup.is_stored
        if was_stored and not self._was_stored:
            seats = zip(typed.names, typed.types, strict=True)
            return ["" if kind == HUMAN else name for name, kind in seats]
        return renamed(typed.names, typed.types, [r for r in self._renames_seen if r not in seen])


def _named(typed: Typed) -> list[str]:
    """Only where several people play must they give their names."""
    alone = typed.types.count(HUMAN) == 1
    defaults = {kind: computer.name for kind, computer in COMPUTERS.items()}
    defaults[HUMAN] = typed.solo_name if alone else ""
    seats = zip(typed.names, typed.types, strict=True)
    return [name if clean_name(name) else defaults.get(kind, "") for name, kind in seats]
