"""Binds the board to the page."""

from functools import partial

from pyscript import document, window

from pig.app.drawing import Drawing
from pig.app.session import Session
from pig.app.table import Command, Table
from pig.app.timers import Timer
from pig.game.dice import FACES
from pig.records.far_games import LIST_ADDRESS
from pig.records.inventory import PACE
from pig.screens.board.state import Board
from pig.screens.board.view import BUTTONS, announcement, first_frame, view
from pig.web.dom import Event, by_id, keep_focus, listen, on, on_click, shortcut
from pig.web.page import Page, add_markup, add_styles
from pig.web.paint import paint
from pig.web.redraw import after_redraw, redraw, redraw_in_next_frame
from pig.web.sound import sound

_AFTER_PICTURE_MS = 90  # words and sound wait, so that a move is drawn sooner
_KEYS = {"r": Command("roll"), "h": Command("hold")}
_KEYS |= {str(face): Command("enter", face) for face in FACES}


class BoardPage(Page):
    has_sound = True

    def __init__(self, session: Session) -> None:
        add_markup("#board", "pig.screens.board")
        add_styles("pig.screens.board", "styles.css", "seats.css", "table.css", "table-motion.css")
        self.state = self._board = board = Board(session)
        self._afterwards = Timer(session.scheduler)
        self._shown = board.table.ticket  # what the player sees is what a press is meant for
        self._spoken = self._shown
        self._stage = self._stage_now()
        self._address = ""

        for selector, command in BUTTONS.items():
            listen(document.querySelector(selector), "click", partial(self._press, command))
        on_click("rematch", lambda: board.table.rematch(self._shown))
        listen("middle", "click", partial(self._press, Command("roll")))
        on_click("offer", lambda: board.take_offer(self._shown))
        on_click("new-game", self._new_game)
        on_click("another-game", lambda: None if board.table.paused else self._new_game())
        on_click("coach", lambda: board.set_coach(not board.has_coach))
        on_click("send-turn", partial(self._send_turn, "share"))
        on_click("copy-turn", partial(self._send_turn, "copy"))
        on("far-status", "copy", lambda _: self._send_turn("copied by hand"))
        on_click("change-seat", lambda: board.far.change_seat() if board.far else None)
        on_click("keep-ending", lambda: board.far.keep() if board.far else None)
        on_click("show-log", board.show_log)
        on_click("more-log", self._more_log)
        on("pace", "change", self._set_pace)
        listen("to-review", "click", self._guard_link)
        listen(document, "keydown", self._key)

    @property
    def _table(self) -> Table:
        return self._board.table

    def draw(self) -> Drawing:
        return view(self._board)

    def after_paint(self) -> None:
        if self._table.is_throwing:
            return
        self._shown = self._table.ticket
        if self._spoken != self._shown:
            self._spoken = self._shown
            self._leave_hold()
            self._afterwards.start(_AFTER_PICTURE_MS, self._speak, redraw=False)
        self._place_focus()
        self._scroll_to_what_was_asked_for()

    def _scroll_to_what_was_asked_for(self) -> None:
        before, self._address = self._address, self._board.session.address
        if before != self._address and self._board.bad_link:
            window.scrollTo(0, 0)
        elif before != self._address == LIST_ADDRESS:
            by_id("far-paste").open = True
            by_id("far-start").scrollIntoView(False)

    def _speak(self) -> None:
        paint(announcement(self._table))
        if self._table.on_show and self._table.just_moved:
            sound.play_move(self._table.on_show.state)

    def _leave_hold(self) -> None:
        """Move the focus from Hold to Roll, once there is nothing to hold."""
        game = self._table.game
        if game and not game.state.can_hold and document.activeElement == by_id("hold"):
            by_id("pad" if game.state.setup.real_dice else "roll").focus()

    def _place_focus(self) -> None:
        """When the controls on show change, the one that had the focus may be gone."""
        before, self._stage = self._stage, self._stage_now()
        if before == self._stage or not self._board.is_open:
            return
        if self._table.game is None or self._board.shows_form:
            keep_focus(document.querySelector("#setup h1"))
        else:  # never Rematch, which one more eager Enter would press
            window.scrollTo(0, 0)
            first = "pad" if self._table.game.state.setup.real_dice else "roll"
            keep_focus(by_id(first if self._board.is_playing else "headline"))

    def _stage_now(self) -> tuple[str, bool, bool] | None:
        game, far = None if self._board.shows_form else self._table.game, self._board.far
        return game and (game.id, self._table.in_progress, far is not None and far.has_turn_to_send)

    def _key(self, event: Event) -> None:
        command = _KEYS.get(shortcut(event))
        if command and self._board.is_playing and not self._board.session.dialog:
            event.preventDefault()  # a select would take the letter as a search
            self._press(command, event)

    def _press(self, command: Command, _event: Event) -> None:
        """Store the move, and answer in the first frame with as little as will do."""
        table, before = self._table, self._table.ticket
        table.submit(command, self._shown)
        has_moved = table.ticket != before and table.just_moved and not table.moved_elsewhere
        if has_moved and table.is_throwing:
            paint(first_frame(table))  # the page redraws when the dice land
        elif has_moved and command.action == "hold" and self._board.session.has_motion():
            self._shown = table.ticket
            paint(first_frame(table))
            redraw_in_next_frame()
        else:
            redraw()

    def _new_game(self) -> None:
        if self._board.far:  # that game simply waits, and Back returns to it
            window.location.hash = LIST_ADDRESS
        else:
            self._board.new_game()

    def _send_turn(self, how: str) -> None:
        from pig.app.sharing import Shared  # so that the page starts without these
        from pig.screens.board.far_view import link_of, message_with
        from pig.web import files

        board, far = self._board, self._board.far
        if not (far and far.game and (link := link_of(far, board.session.site))):
            return
        if how == "share":
            files.share(message_with(far.game.state, link), board.note_shared)
        elif how == "copy":
            files.copy(link, board.note_shared)
        else:
            board.note_shared(Shared("copied", link))

    def _set_pace(self, event: Event) -> None:
        self._board.session.storage.put(PACE, event.target.value)

    def _more_log(self) -> None:
        self._board.show_log()
        after_redraw(lambda: keep_focus(by_id("log")))

    def _guard_link(self, event: Event) -> None:
        if self._table.paused:  # it appears where Hold to win was
            event.preventDefault()


PAGE = BoardPage
