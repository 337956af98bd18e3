"""One tab's visit: its records, the table, the screen on show and the open dialog."""

from collections.abc import Callable, Collection
from typing import Any

from pig.app.dialogs import Confirm, Dialog, Question
from pig.app.drawing import Drawing
from pig.app.grader import Grader
from pig.app.in_play import GameInPlay
from pig.app.odds_cache import FetchTable, OddsCache
from pig.app.table import Table
from pig.app.timers import Action, Scheduler, Timer
from pig.app.upkeep import Upkeep
from pig.common.address import Address, parse_address
from pig.game.dice import Dice
from pig.records.far_games import FarGames
from pig.records.inventory import RENAMING
from pig.records.people import People
from pig.records.save_format import GAMES
from pig.records.storage import PREFIX, BrowserStorage, SafeStorage
from pig.records.store import Store
from pig.records.stored_games import StoredGames
from pig.text.messages import _

_RETRY_MS = 1000
_GATHER_MS = 200  # an import in another tab writes thousands of games, one after another


class ScreenState:
    """What a screen remembers, and its commands. It needs no browser."""

    def __init__(self, session: "Session") -> None:
        self.session = session

    @property
    def is_open(self) -> bool:
        return self in (self.session.screen, self.session.inner)

    @property
    def is_playing(self) -> bool:
        """Whether it shows a game under way, so that the display should stay on."""
        return False

    @property
    def needs_newer_release(self) -> bool:
        """Whether it was opened by a link that only a later release can read."""
        return False

    def open(self, address: Address) -> None:
        """Take up what the address asks for. It is called each time the screen is shown."""

    def update(self) -> None:
        """Take up any change in the records, and start what follows. It runs before each redraw."""

    def close(self) -> None: ...

    def publish(self, address: str) -> None:
        """Rewrite the URL, or inside another screen, offer the address to that one."""
        if self.session.screen is self:
            self.session.address = address
        elif self.session.inner is self:
            self.session.inner_address = address

    def present(self, panels: Collection[str], revealed: bool) -> None:
        """Show only these panels, with or without their answers, for a lesson."""

    def settle(self) -> bool:
        """Finish what was typed, before a lesson moves on. Say whether there is news to see."""
        return False


class Session:
    """All that one tab knows, which every screen shares."""

    def __init__(
        self,
        browser_storage: BrowserStorage | None,
        *,
        scheduler: Scheduler,
        dice: Dice,
        fetch_table: FetchTable,
        screen_named: Callable[[str], ScreenState],
        has_motion: Callable[[], bool],
        site: str,
    ) -> None:
        """Open the records. `screen_named` gives a screen by its name, and loads it if it must.

        `site` is the address at which other people can open the game, or "" if there is none.
        """
        # What the browser gives, or in a test, its stand-ins.
        self.site = site
        self.scheduler = scheduler  # the clock and the timers
        self.dice = dice
        self.has_motion = has_motion  # whether the player allows animations

        # What is stored. Each of these reads and writes through those before it.
        self.storage = SafeStorage(browser_storage)  # texts, by key
        self.store = Store(self.storage, clock=scheduler.now)  # records, such as games and classes
        self.games = StoredGames(self.store)
        self.far_games = FarGames(self.games)
        self.people = People(self.storage)  # faces and head starts

        # The family's game, and the work that goes on in the background.
        self.table = Table(self.games, scheduler=scheduler, dice=dice, has_motion=has_motion)
        self.table.clear_after_a_break()
        self.odds = OddsCache(fetch_table)
        self.grader = Grader(self.games, self.odds, scheduler)
        self.upkeep = Upkeep(self.games, scheduler)

        # What is on show.
        self.screen: ScreenState | None = None
        self.inner: ScreenState | None = None  # a screen that a lesson shows inside itself
        self.dialog: Dialog | None = None
        self.menu_is_open = False

        # Addresses, each from its `#` on.
        self.address = ""  # the open screen's. Changing it rewrites the address bar
        self.inner_address = ""
        self.came_from = ""
        self.game_address = "#play"  # of the game that was last on the board

        self._screen_named = screen_named
        self._always_updated: list[ScreenState] = []
        self._dialog_elements = {Dialog.element}  # those that have been shown
        self._retry = Timer(scheduler)  # saves again while storage is full
        self._news = Timer(scheduler)  # redraws after another tab's change

    @property
    def fresh_address(self) -> str:
        """Where this tab starts again after Delete everything."""
        return "#leaderboard?deleted" if self.storage.was_cleared_here else "#play"

    def always_update(self, screen: ScreenState) -> None:
        """Keep a screen up to date even while another one is open."""
        self._always_updated.append(screen)

    def go(self, address: str) -> None:
        parsed = parse_address(address)
        screen = self._screen_named(parsed.screen)
        self.show_inside(None)
        if self.screen:
            self.screen.close()
        self.came_from, self.address = self.address, address
        self.screen, self.dialog, self.store.met_newer = screen, None, False
        self.storage.read_again()
        self.table.update()
        screen.open(parsed)

    def show_inside(self, address: str | None) -> None:
        if self.inner:
            self.inner.close()
        self.inner = self.dialog = None
        self.inner_address = address or ""
        if address:
            parsed = parse_address(address)
            self.inner = self._screen_named(parsed.screen)
            self.inner.open(parsed)

    def update(self) -> None:
        """Bring everything up to date, and start whatever follows. The page draws after this."""
        self.upkeep.update()
        self.table.update()
        if self.table.game:
            self.grader.consider(self.table.game)
        for shown in (self.inner, self.screen):
            if shown and shown not in self._always_updated:
                shown.update()
        if self.dialog and not self.dialog.applies():
            self.dialog = None
        for screen in self._always_updated:  # after the dialog, since computers wait for it
            screen.update()
        if self.storage.error == "full" and not self._retry.pending:
            self._retry.start(_RETRY_MS, self.storage.retry)

    def show(self, dialog: Dialog | None) -> None:
        """Open a dialog, or close the one that is open."""
        self.dialog = dialog
        if dialog:
            self._dialog_elements.add(dialog.element)

    def draw_dialogs(self) -> Drawing:
        """Draw the open dialog, and close the others."""
        shown = self.dialog and self.dialog.element
        # The one to open comes last, so that closing another does not take the focus back from it.
        elements = sorted(self._dialog_elements, key=lambda element: element == shown)
        modals: Drawing = {element: {"modal": element == shown} for element in elements}
        return (self.dialog.draw() if self.dialog else {}) | modals

    def leave(self, table: GameInPlay[Any, Any], game_id: str, leave: Action) -> None:
        """Call `leave`: at once if the game is finished, and otherwise after asking."""
        table.catch_up()  # another tab may have undone its ending
        if table.is_playing(game_id):
            detail = _(
                "This game is not finished, so it will not count and cannot be brought back."
            )
            question = Question(_("Leave this game?"), detail, yes=_("Leave game"))
            self.show(Confirm(question, leave, applies=lambda: table.is_playing(game_id)))
        else:
            leave()

    def agree(self) -> None:
        """Say yes to the dialog, if it still applies to what is stored at this very moment."""
        self.storage.read_again()
        self.update()
        dialog, self.dialog = self.dialog, None
        if dialog:
            dialog.agree()

    def decline(self) -> None:
        """Close the dialog with a No."""
        dialog, self.dialog = self.dialog, None
        if dialog:
            dialog.decline()

    def storage_changed(self, key: str | None, text: str | None = None) -> None:
        """Take note that another tab wrote this text. With no key, any may have changed."""
        own = key and key.removeprefix(PREFIX)
        self.storage.read_again(own)
        if own == RENAMING:
            self.upkeep.hear_of(text)
        in_bulk = tuple(kind.prefix for kind in (GAMES, *GAMES.parts))
        in_play = GAMES.prefix + self.store.in_play(GAMES)[0]
        self._news.start(_GATHER_MS if own and own.startswith(in_bulk) and own != in_play else 0)
