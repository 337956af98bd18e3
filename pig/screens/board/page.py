"""The board."""

from functools import partial

from pyscript import document, window

from pig.app.session import Session
from pig.app.table import Change, Command, Ticket
from pig.app.timers import Timer
from pig.game.dice import FACES
from pig.game.turns import State
from pig.screens.board import view
from pig.web.dom import Event, by_id, keep_focus, on, on_click, shortcut
from pig.web.paint import paint
from pig.web.sound import sound

_AFTER_PICTURE_MS = 60  # words and sound wait, so that a move is drawn sooner
_KEYS = {"r": Command("roll"), "h": Command("hold")}
_KEYS |= {str(face): Command("enter", face) for face in FACES}


class BoardScreen:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._table = table = session.table
        self._afterwards = Timer(session.scheduler)
        self._shown: Ticket | None = None  # what the player sees is what a press is meant for
        self._stage = self._stage_now()

        for selector, command in view.BUTTONS.items():
            on_click(document.querySelector(selector), partial(self._press, command))
        on_click("rematch", lambda: table.rematch(self._shown))
        on_click("new-game", session.new_game)
        on_click("another-game", lambda: None if table.paused else session.new_game())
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
            self._afterwards.start(_AFTER_PICTURE_MS, partial(self._speak, change, game.state))

    def _speak(self, change: Change, state: State) -> None:
        paint(view.announcement(self._table))
        if change == "move":
            sound.play_move(state)

    def place_focus(self) -> None:
        """When the controls on show change, the one that had the focus may be gone."""
        before, self._stage = self._stage, self._stage_now()
        if before == self._stage or not self._session.at_table:
            return
        if self._table.game is None:
            keep_focus(document.querySelector("#setup h1"))
        else:  # never Rematch, which one more eager Enter would press
            window.scrollTo(0, 0)
            first = "pad" if self._table.game.state.setup.real_dice else "roll"
            keep_focus(by_id(first if self._table.in_progress else "headline"))

    def _stage_now(self) -> tuple[str, bool] | None:
        return self._table.game and (self._table.game.id, self._table.in_progress)

    def _key(self, event: Event) -> None:
        command = _KEYS.get(shortcut(event))
        if command and self._shown and self._session.at_table and not self._session.dialog:
            event.preventDefault()  # a select would take the letter as a search
            self._press(command)

    def _press(self, command: Command) -> None:
        self._table.submit(command, self._shown)

    def _more_log(self) -> None:
        self._session.show_log()
        keep_focus(by_id("log"))

    def _guard_link(self, event: Event) -> None:
        if self._table.paused:  # it appears where Hold to win was
            event.preventDefault()
