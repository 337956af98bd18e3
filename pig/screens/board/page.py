"""Binds the board to the page."""

from functools import partial

from pyscript import document, window

from pig.app.drawing import Drawing
from pig.app.session import Session
from pig.app.table import Command, Table
from pig.game.dice import FACES
from pig.records.far_games import LIST_ADDRESS
from pig.records.inventory import PACE
from pig.screens.board.scene import Scene, scene_of
from pig.screens.board.seats import selector
from pig.screens.board.state import Board
from pig.screens.board.view import BUTTONS, announcement, first_frame, view
from pig.web.browser import keep_awake
from pig.web.dom import (
    Event,
    by_id,
    keep_focus,
    listen,
    on,
    on_click,
    on_data_click,
    on_pad,
    shortcut,
)
from pig.web.page import Page, add_markup, add_styles
from pig.web.paint import paint
from pig.web.redraw import after_redraw, redraw, redraw_in_next_frame
from pig.web.sound import sound

_AFTER_PICTURE_MS = 90  # words and sound wait, so that a move is drawn sooner
_KEYS = {"r": Command("roll"), "h": Command("hold")}
_KEYS |= dict.fromkeys(("u", "backspace"), Command("undo"))
_KEYS |= {str(face): Command("enter", face) for face in FACES}
_STYLES = ("styles.css", "seats.css", "table.css", "dice.css", "coins.css", "ending.css")


class BoardPage(Page):
    has_sound = True

    def __init__(self, session: Session) -> None:
        add_markup("#board", "pig.screens.board")
        add_styles("pig.app", "pad.css")
        add_styles("pig.screens.board", *_STYLES)
        self.state = self._board = board = Board(session)
        self._shown = board.table.ticket  # what the player sees is what a press is meant for
        self._told = self._news()
        self._stage = self._stage_now()
        self._address = ""

        for button, command in BUTTONS.items():
            listen(document.querySelector(button), "click", partial(self._press, command))
        listen("dice", "click", partial(self._press, Command("roll")))
        on_pad(
            "pad", lambda face, row: board.table.submit(Command("enter", face, row), self._shown)
        )
        on_click("skip", board.skip)
        on_click("rematch", lambda: board.table.rematch(self._shown))
        on_click("offer", lambda: board.take_offer(self._shown))
        on_click("new-game", self._new_game)
        on_click("another-game", self._new_game)
        on_click("coach", lambda: board.set_coach(not board.has_coach))
        on_click("send-turn", partial(self._send_turn, "share"))
        on_click("copy-turn", partial(self._send_turn, "copy"))
        on("far-status", "copy", lambda _: self._send_turn("copied by hand"))
        on_click("change-seat", lambda: board.far.change_seat() if board.far else None)
        on_data_click("far-who", "i-am", self._say_who)
        on_click("show-log", board.show_log)
        on_click("more-log", self._more_log)
        on("pace", "change", self._set_pace)
        listen(document, "keydown", self._key)

    @property
    def _table(self) -> Table:
        return self._board.table

    def draw(self) -> Drawing:
        return view(self._board)

    def after_paint(self) -> None:
        self._shown = self._table.ticket
        if self._told != self._news():
            scene = scene_of(self._table)
            self._aim_the_coins(scene)
            self._leave_hold()
            self._tell_of(scene)
        self._place_focus()
        self._scroll_to_a_bad_link()

    def _scroll_to_a_bad_link(self) -> None:
        before, self._address = self._address, self._board.session.address
        if before != self._address and self._board.bad_link:
            window.scrollTo(0, 0)

    def _news(self) -> object:
        """Return a value that changes whenever the players have something new to hear."""
        table, state, moment = self._table, self._table.on_show, self._table.playback.now
        is_tumbling = moment is not None and moment.part == "tumble"
        return table.ticket, state and state.moves, is_tumbling

    def _tell_of(self, scene: Scene | None) -> None:
        """Play the scene's sound and say it to a screen reader, once the picture has been drawn."""
        self._told, later = self._news(), self._board.session.scheduler.later
        if scene and scene.tumbling:
            rattle = partial(sound.play, "roll", scene.state.turn_total)
            later(_AFTER_PICTURE_MS, rattle, redraw=False)
            return
        shows_hint = self._table.shows_hint  # now, since a quick next press would take it away

        def tell() -> None:
            paint(announcement(scene, shows_hint))
            if scene and scene.fresh:
                sound.play_result(scene.state)
            if self._board.is_open:
                keep_awake(self._board.is_playing)

        later(_AFTER_PICTURE_MS, tell, redraw=False)

    def _aim_the_coins(self, scene: Scene | None) -> None:
        """Tell the stylesheet how far a hold's coins must fly, to reach their player's score."""
        ended = scene and scene.turn_just_ended
        if ended and ended.kind == "hold" and not self._board.shows_form:
            pile = by_id("flying").getBoundingClientRect()
            card = document.querySelector(f"{selector(ended.seats[0])} .score")
            score = card.getBoundingClientRect()
            across, down = score.x + score.width / 2 - pile.x, score.y + score.height / 2 - pile.y
            paint({"#flying": {"--across": f"{across:.0f}px", "--down": f"{down:.0f}px"}})

    def _leave_hold(self) -> None:
        """Move the focus from Hold to Roll, once there is nothing to hold."""
        state = self._table.on_show
        if state and not state.can_hold and document.activeElement == by_id("hold"):
            by_id(self._first_control()).focus()

    def _place_focus(self) -> None:
        """Give the focus a new place when the controls on show change."""
        before, self._stage = self._stage, self._stage_now()
        if before == self._stage or not self._board.is_open:
            return
        if self._board.shows_form:
            keep_focus(document.querySelector("#setup h1"))
        else:
            window.scrollTo(0, 0)
            keep_focus(by_id(self._first_control()))

    def _first_control(self) -> str:
        """Name the element to focus. It is never Rematch, which one more Enter would press."""
        if self._table.can_skip:
            return "skip"
        if self._board.far and self._board.far.asks_who:
            return "who-title"
        if not self._board.is_playing:
            return "headline"
        return "pad" if self._table.rows else "roll"

    def _stage_now(self) -> tuple[str, str, int] | None:
        game = None if self._board.shows_form else self._table.game
        return game and (game.id, self._first_control(), self._table.rows)

    def _key(self, event: Event) -> None:
        command = _KEYS.get(shortcut(event))
        if command and self._board.is_playing and not self._board.session.dialog:
            event.preventDefault()  # a select would take the letter as a search
            self._press(command, event)

    def _press(self, command: Command, _event: Event) -> None:
        """Store the move, and answer in the first frame with as little as will do."""
        table = self._table
        scene = scene_of(table) if table.submit(command, self._shown) else None
        if scene and scene.tumbling and scene.kind != "roll-off":
            paint(first_frame(table, scene))  # the page redraws when the dice land
            self._tell_of(scene)
        elif scene and scene.flying:
            self._shown = table.ticket
            paint(first_frame(table, scene))
            redraw_in_next_frame()
        else:
            redraw()

    def _new_game(self) -> None:
        """Go to the form. A far game simply waits, and so does the family's game behind it."""
        board = self._board
        if board.far and board.session.table.in_progress:
            window.location.hash = LIST_ADDRESS
            return
        board.new_game()
        if board.far:
            window.location.hash = "#play"

    def _say_who(self, seat: str) -> None:
        if self._board.far and self._board.far.asks_who:
            self._board.far.take_seat(int(seat))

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


PAGE = BoardPage
