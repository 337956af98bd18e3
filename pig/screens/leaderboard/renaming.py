"""Renaming a player, which merges them with anyone who has the name, once that is agreed."""

from typing import Protocol

from pig.app.session import Dialog, Session
from pig.game.setup import SetupError, check_name
from pig.game.typed import same_name
from pig.records.players import Player, Roster
from pig.records.renames import Rename


class Listing(Protocol):
    """Who is known, kept up to date, and which of them is chosen."""

    roster: Roster
    chosen: Player | None


class Renaming:
    def __init__(self, session: Session, listing: Listing) -> None:
        self.error: SetupError | None = None
        self._session = session
        self._listing = listing
        self._asked: Player | None = None

    def ask(self) -> None:
        self._asked, self.error = self._listing.chosen, None
        if self._asked:
            self._session.show(Dialog("rename", self._asked))

    def submit(self, typed: str, merge_agreed: bool = False) -> None:
        roster, self.error = self._listing.roster, None
        player = self._asked and roster.find(self._asked.name, self._asked.type)
        if player is None:  # another tab has renamed or deleted them
            self._session.show(None)
            return
        try:
            name = check_name(typed)
            if any(same_name(name, other.name) for other in player.opponents):
                raise SetupError.because("have-met", name=name)
        except SetupError as error:
            self.error = error
            self._session.show(Dialog("rename", player))
            return

        namesake = roster.find(name, player.type)
        if namesake is None or namesake is player:
            self._rename(player, name)
        elif merge_agreed:
            self._rename(player, namesake.name)
        else:
            self._session.show(
                Dialog("merge", (player, namesake), lambda: self.submit(typed, merge_agreed=True))
            )

    def _rename(self, player: Player, name: str) -> None:
        session = self._session
        order = session.games.next_order(session.scheduler.now())
        rename = Rename(order, player.type, old=tuple(player.spellings), new=name)
        session.games.add_rename(rename)
        session.last_setup.follow([rename])
        self._listing.chosen = Player(player.type, name)
        session.dialog = None
        session.records_changed()
