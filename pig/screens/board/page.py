"""Binds the board to the page."""

from functools import partial

from pyscript import document, window

from pig.app.drawing import Drawing
from pig.app.session import Session
from pig.app.table import Command
from pig.app.timers import Timer
from pig.game.dice import FACES
from pig.screens.board.state import Board
from pig.screens.board.view import BUTTONS, announcement, view
from pig.web.dom import Event, by_id, keep_focus, listen, on, on_click, shortcut
from pig.web.page import Page, add_styles
from pig.web.paint import paint
from pig.web.redraw import after_redraw, then_redraw
from pig.web.sound import sound

_AFTER_PICTURE_MS = 90  # words and sound wait, so that a move is drawn sooner
_KEYS = {"r": Command("roll"), "h": Command("hold")}
_KEYS |= {str(face): Command("enter", face) for face in FACES}


class BoardPage(Page):
    def __init__(self, session: Session) -> None:
        add_styles("pig.screens.board", "styles.css", "seats.css", "table.css", "table-motion.css")
        self.state = self._board = board = Board(session)
        self._table = table = session.table
        self._afterwards = Timer(session.scheduler)
        self._shown = table.ticket  # what the player sees is what a press is meant for
        self._stage = self._stage_now()

        for selector, command in BUTTONS.items():
            on_click(document.querySelector(selector), partial(self._press, command))
        on_click("rematch", lambda: table.rematch(self._shown))
        on_click("middle", partial(self._press, Command("roll")))
        on_click("next-opponent", lambda: board.play_next_opponent(self._shown))
        on_click("new-game", board.new_game)
        on_click("another-game", lambda: None if table.paused else board.new_game())
        on_click("coach", lambda: board.set_coach(not session.preferences.coach))
        on_click("show-log", board.show_log)
        on_click("more-log", self._more_log)
        on("pace", "change", self._set_pace)
        listen("to-review", "click", self._guard_link)
        listen(document, "keydown", self._key)

    def draw(self) -> Drawing:
        return view(self._board)

    def after_paint(self) -> None:
        shown, self._shown = self._shown, self._table.ticket
        if shown != self._shown:
            self._afterwards.start(_AFTER_PICTURE_MS, self._speak, redraw=False)
            self._place_focus()

    def _speak(self) -> None:
        if game := self._table.game:
            paint(announcement(self._table))
            if self._table.just_moved:
                sound.play_move(game.state)

    def _place_focus(self) -> None:
        """When the controls on show change, the one that had the focus may be gone."""
        before, self._stage = self._stage, self._stage_now()
        if before == self._stage or not self._board.is_open:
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
        if command and self._shown and self._board.is_open and not self._board.session.dialog:
            event.preventDefault()  # a select would take the letter as a search
            then_redraw(partial(self._press, command))

    def _press(self, command: Command) -> None:
        self._table.submit(command, self._shown)

    def _set_pace(self, event: Event) -> None:
        self._board.session.preferences.pace = event.target.value

    def _more_log(self) -> None:
        self._board.show_log()
        after_redraw(lambda: keep_focus(by_id("log")))

    def _guard_link(self, event: Event) -> None:
        if self._table.paused:  # it appears where Hold to win was
            event.preventDefault()


PAGE = BoardPage
