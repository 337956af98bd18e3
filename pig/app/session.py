"""One tab's visit: the table, all that runs beside it, and what the player is looking at."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from pig.app.analyst import Analyst
from pig.app.computers import DRIVER, Computers
from pig.app.grader import Grader
from pig.app.odds_cache import FetchTable, OddsCache
from pig.app.table import Change, Table
from pig.app.timers import Action, Scheduler, Timer
from pig.game.dice import Dice
from pig.records.grades import GRADE
from pig.records.last_setup import LastSetup
from pig.records.preferences import Preferences
from pig.records.storage import PREFIX, BrowserStorage, SafeStorage
from pig.records.stored_games import GAME, RETRIES, StoredGames

LOG_PAGE = 100  # turns
_RETRY_MS = 1000
_GATHER_MS = 200  # an import in another tab writes thousands of games


class Activity(Protocol):
    """What lies behind a screen other than the board."""

    def open(self, address: str) -> None:
        """The URL's fragment now points here."""

    def follow(self) -> None:
        """The stored games or names may have changed."""

    def close(self) -> None: ...


class Dialog(NamedTuple):
    name: str  # a view knows its words by this
    subject: object = None  # what its view speaks of
    on_yes: Action | None = None


class Session:
    def __init__(
        self,
        browser_storage: BrowserStorage | None,
        *,
        scheduler: Scheduler,
        dice: Dice,
        fetch_table: FetchTable,
        notify: Callable[[Change], None],
    ) -> None:
        self.scheduler = scheduler
        self.dice = dice
        self.storage = SafeStorage(browser_storage)
        self.games = StoredGames(self.storage)
        self.preferences = Preferences(self.storage)
        self.last_setup = LastSetup(self.storage)
        self.odds = OddsCache(fetch_table)
        self.table = Table(
            self.games, self.preferences, scheduler=scheduler, dice=dice, notify=self._changed
        )
        self.analyst = Analyst(self.odds, scheduler, self.detail_changed)
        self.grader = Grader(self.games, self.odds, scheduler, self.records_changed)
        self.dialog: Dialog | None = None
        self.at_table = False
        self.address = self.came_from = ""
        self.activity: Activity | None = None
        self._computers = Computers(self.table, self.preferences, self.storage, scheduler)
        self._notify = notify
        self._retry = Timer(scheduler)
        self._gathering = Timer(scheduler)

    def go(self, address: str, activity: Activity | None = None, at_table: bool = False) -> None:
        """Another screen is on show."""
        if self.activity:
            self.activity.close()
        self.came_from, self.address = self.address, address
        self.activity, self.at_table, self.dialog = activity, at_table, None
        if activity:
            activity.open(address)
        if self.table.game:
            self.grader.consider(self.table.game)
        self.detail_changed()

    def new_game(self) -> None:
        """Leave the game, asking first if it is unfinished."""
        game = self.table.game
        if game and self.table.in_progress:
            self.show(Dialog("leave", game.id, on_yes=lambda: self.table.leave(game.id)))
        elif game:
            self.table.leave(game.id)

    def show_log(self) -> None:
        """Open the log, or lengthen it if it is open."""
        shown = self.dialog.subject if self.dialog and self.dialog.name == "log" else 0
        assert isinstance(shown, int)
        self.show(Dialog("log", shown + LOG_PAGE))

    def set_pace(self, pace: str) -> None:
        self.preferences.pace = pace
        self.detail_changed()

    def set_muted(self, muted: bool) -> None:
        self.preferences.muted = muted
        self.detail_changed()

    def show(self, dialog: Dialog | None) -> None:
        """Open a dialog, or close the one that is open."""
        self.dialog = dialog
        self.detail_changed()

    def agree(self) -> None:
        dialog, self.dialog = self.dialog, None
        if dialog and dialog.on_yes:
            dialog.on_yes()

    def storage_changed(self, key: str | None) -> None:
        """Another tab, perhaps another site's, wrote this key. With None, anything may differ."""
        own = key.removeprefix(PREFIX) if key and key.startswith(PREFIX) else ""
        self.storage.outdated(own)
        self.storage.retry()  # it may have made room
        if own == DRIVER:
            self._computers.defer()
            self.detail_changed()
        elif own.startswith((GAME, GRADE, RETRIES)) and own != GAME + self.games.on_table()[0]:
            self._gathering.start(_GATHER_MS, self.records_changed)
        else:
            self.records_changed()

    def records_changed(self) -> None:
        self.table.refresh(at_least="records")

    def detail_changed(self) -> None:
        self._changed("detail")

    def _changed(self, change: Change) -> None:
        """Set going whatever follows from a change, and only then let it be drawn."""
        game, playing = self.table.game, self.table.in_progress
        if change != "detail":
            if self.dialog and not self._still_stands(self.dialog):
                self.dialog = None
            if game:
                self.grader.consider(game)
            if self.activity:
                self.activity.follow()
        watched = game.state.setup if game and playing and self.at_table else None
        self.analyst.update(watched, self.preferences.coach)
        self._computers.update(
            watched=self.at_table, dialog_open=self.dialog is not None, odds=self.analyst.odds
        )
        if self.storage.error == "full" and not self._retry.pending:
            self._retry.start(_RETRY_MS, self._save_again)
        self._notify(change)

    def _still_stands(self, dialog: Dialog) -> bool:
        game = self.table.game
        if dialog.name == "leave":  # "it will not count" must not be said of a finished game
            return game is not None and game.id == dialog.subject and not game.state.over
        return game is not None or dialog.name != "log"

    def _save_again(self) -> None:
        self.storage.retry()
        self.detail_changed()
