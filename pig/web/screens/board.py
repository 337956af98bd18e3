"""The board."""

from pyscript import document, window

from pig.play.session import Session
from pig.play.table import Change, Command, Ticket
from pig.views import board as view
from pig.web.dom import Event, by_id, keep_focus, on, on_click
from pig.web.keys import shortcut
from pig.web.paint import paint
from pig.web.sound import Sound

_KEYS = {"r": Command("roll"), "h": Command("hold")}


class BoardScreen:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._table = table = session.table
        self._sound = Sound(session.preferences, session.scheduler)
        self._shown: Ticket | None = None  # what the player sees is what a press is meant for
        self._stage = self._stage_now()

        on_click("roll", lambda: table.submit(Command("roll"), self._shown))
        on_click("hold", lambda: table.submit(Command("hold"), self._shown))
        on_click("rematch", lambda: table.rematch(self._shown))
        on_click("new-game", session.new_game)
        on_click("coach", lambda: table.set_coach(not session.preferences.coach))
        on_click("show-log", session.show_log)
        on_click("more-log", self._more_log)
        on("pace", "change", lambda event: session.set_pace(event.target.value))
        on("to-review", "click", self._guard_link)
        on(document, "keydown", self._key)

    def draw(self, change: Change) -> None:
        paint(view.board(self._session))
        self._shown, game = self._table.ticket, self._table.game
        if game and change in ("move", "game"):
            paint(view.announcement(game.state))
        if game and change == "move":
            self._sound.play_move(game.state)

    def place_focus(self) -> None:
        """When the controls on show change, the one that had the focus may be gone."""
        before, self._stage = self._stage, self._stage_now()
        if before == self._stage or not self._session.at_table:
            return
        if self._table.game is None:
            keep_focus(document.querySelector("#setup h1"))
        else:  # never Rematch, which one more eager Enter would press
            window.scrollTo(0, 0)
            keep_focus(by_id("roll" if self._table.in_progress else "headline"))

    def _stage_now(self) -> tuple[str, bool] | None:
        return self._table.game and (self._table.game.id, self._table.in_progress)

    def _key(self, event: Event) -> None:
        command = _KEYS.get(shortcut(event))
        if command and self._shown and self._session.at_table and not self._session.dialog:
            event.preventDefault()  # a select would take the letter as a search
            self._table.submit(command, self._shown)

    def _more_log(self) -> None:
        self._session.show_log()
        keep_focus(by_id("log"))

    def _guard_link(self, event: Event) -> None:
        if event.detail > 1 and self._table.paused:  # it appears where Hold to win was
            event.preventDefault()
