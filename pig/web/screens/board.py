"""The board: draws the game, and turns presses and keys into commands."""

from pyscript import document, window
from pyscript.ffi import is_none

from pig.controller import Ticket
from pig.game import replay
from pig.saves import Record
from pig.setup import HUMAN, Setup
from pig.views import board as view
from pig.web.context import Context
from pig.web.dom import (
    Element,
    Event,
    by_id,
    fill,
    keep_focus,
    on,
    on_click,
    screen_name,
    set_attribute,
    set_text,
)
from pig.web.screens.thinkers import Thinkers
from pig.web.sound import Sound
from pig.web.tasks import Timer

_CROWD = 4  # seats from which the cards are compact


class BoardScreen:
    def __init__(self, context: Context, sound: Sound) -> None:
        self._context = context
        self._controller = context.controller
        self._sound = sound
        self._thinkers = Thinkers(context)
        self._board = by_id("board")
        self._buttons = [by_id(name) for name in ("roll", "hold", "rematch")]
        self._seats: list[tuple[Element, view.Seat | None]] = []
        self._setup: Setup | None = None
        self._shown: Ticket | None = None
        self._allowed = (False, False, False)
        self._pause = Timer()
        self._stage: tuple[object, ...] | None = None  # changes when the controls on show do

        on_click("roll", lambda: self._press(hold=False))
        on_click("hold", lambda: self._press(hold=True))
        on_click("rematch", self._rematch)
        on_click("new-game", self._new_game)
        on_click("show-log", self._show_log)
        on("to-review", "click", self._guard_link)
        on(document, "keydown", self._key)

    def draw(self) -> None:
        record, ticket, before = self._controller.record, self._controller.ticket, self._shown
        self._board.hidden = record is None
        if record and (ticket != before or record.state.setup != self._setup):
            moved = before is not None and ticket == (before.game_id, before.moves + 1)
            self._draw_position(record, moved)
            if moved:
                self._sound.play_move(record.state)
            if self._stage is not None and ticket != before:
                set_text(by_id("announcer"), view.announcement(record.state))
        self._shown = ticket
        self._thinkers.update()
        self._draw_buttons()
        stage = (record.id, self._controller.in_progress) if record else ()
        if self._stage not in (None, stage) and screen_name() == "play":
            self._rescue_focus(record)
        self._stage = stage

    def _rescue_focus(self, record: Record | None) -> None:
        if record is None:
            keep_focus(document.querySelector("#setup h1"))
        else:  # never Rematch, which one more eager Enter would press
            window.scrollTo(0, 0)
            keep_focus(by_id("roll" if self._controller.in_progress else "headline"))

    def _draw_position(self, record: Record, moved: bool) -> None:
        state, board = record.state, self._board
        shown = view.board(state)
        if state.setup != self._setup:
            self._seat_players(state.setup)
        for index, seat in enumerate(shown.seats):
            card, drawn = self._seats[index]
            if seat != drawn:
                _draw_seat(card, seat)
                self._seats[index] = card, seat

        board.classList.toggle("fresh", moved)  # only a new move is animated
        set_attribute(board, "data-phase", state.phase)
        set_attribute(board, "data-moves", state.moves)
        set_attribute(board, "data-last", state.last and state.last.kind)
        board.style.setProperty("--thrown", str(len(state.last.faces) if state.last else 1))
        set_attribute(by_id("table"), "data-mood", shown.mood)
        set_attribute(by_id("mascot").firstElementChild, "href", f"#pig-{shown.mood}")
        by_id("headline").className = "" if shown.accent is None else f"seat-{shown.accent}"
        set_text(by_id("headline"), shown.headline)
        set_text(by_id("turn-total"), state.turn_total)
        set_text(by_id("stamp"), view.stamp(state))
        set_text(by_id("message"), shown.message)
        set_text(self._buttons[0].firstElementChild, shown.roll_label)
        set_text(self._buttons[1].firstElementChild, shown.hold_label)
        fill(by_id("dice"), view.dice(state))
        fill(by_id("trail"), view.trail(state))
        self._allowed = shown.can_roll, shown.can_hold, state.winner is not None
        fill(by_id("losers"), [] if state.winner is None else view.losers(state))
        by_id("to-review").href = f"#review/{record.id}"
        if by_id("log-dialog").open:
            _draw_log(record)

    def _seat_players(self, setup: Setup) -> None:
        self._setup, seats = setup, len(setup.names)
        fill(by_id("seats"), (view.seat_card(setup, seat) for seat in range(seats)))
        self._seats = [(card, None) for card in by_id("seats").children]
        fill(by_id("game-title"), view.title(setup))
        computers = set(setup.types) != {HUMAN}
        by_id("pace").hidden = not computers
        set_attribute(self._board, "data-computers", "" if computers else None)
        set_attribute(self._board, "data-seats", seats)
        set_attribute(self._board, "data-crowd", "" if seats >= _CROWD else None)
        set_attribute(self._board, "data-dice", setup.rules.dice)

    def _draw_buttons(self) -> None:
        wait = self._controller.wait_ms
        for button, allowed in zip(self._buttons, self._allowed, strict=True):
            allowed = allowed and self._shown is not None
            set_attribute(button, "aria-disabled", bool(wait) or not allowed)
            button.classList.toggle("pausing", allowed)  # no grey flicker for a mere pause
        if wait:
            self._pause.start(wait, self._draw_buttons)

    def _press(self, hold: bool) -> None:
        if self._buttons[hold].getAttribute("aria-disabled") == "false":
            self._controller.press(self._shown, hold, self._context.coach_on)
            self._context.redraw()

    def _key(self, event: Event) -> None:
        key = str(getattr(event, "key", "")).lower()  # autofill sends keydowns without one
        if event.target.nodeType != 1 or not is_none(event.target.closest("input, select")):
            return
        if key == "enter" and event.repeat:  # held down, it would click again and again
            event.preventDefault()
        if key in ("r", "h") and screen_name() == "play" and not event.repeat:
            modified = event.ctrlKey or event.metaKey or event.altKey or event.shiftKey
            if not modified and is_none(document.querySelector("dialog[open]")):
                self._press(hold=key == "h")

    def _guard_link(self, event: Event) -> None:
        if event.detail > 1 and self._controller.wait_ms:  # it appears where Hold to win was
            event.preventDefault()

    def _rematch(self) -> None:
        self._controller.sync()
        record = self._controller.record
        if record and not self._controller.in_progress and not self._controller.wait_ms:
            self._controller.start(record.state.setup, self._context.coach_on)
        self._context.redraw()

    def _new_game(self) -> None:
        game = self._shown and self._shown.game_id

        def leave() -> None:
            self._controller.sync()
            if self._controller.record and self._controller.record.id == game:
                self._controller.leave()
            self._context.redraw()

        if self._controller.in_progress:
            detail = "It is not finished, so it will not count and cannot be brought back."
            self._context.confirm.ask("Leave this game?", detail, "Leave game", leave)
        else:
            leave()

    def _show_log(self) -> None:
        if self._controller.record:
            _draw_log(self._controller.record)
            by_id("log-dialog").showModal()


def _draw_log(record: Record) -> None:
    fill(by_id("log"), view.log(list(replay(record.state.setup, record.moves))))


def _draw_seat(card: Element, seat: view.Seat) -> None:
    set_attribute(card, "data-score", seat.score)
    set_attribute(card, "aria-current", seat.current or None)
    card.classList.toggle("won", seat.badge == "Winner")
    card.style.setProperty("--banked", str(seat.banked_share))
    card.style.setProperty("--risk", str(seat.risk_share))
    set_text(card.querySelector(".score"), seat.score)
    set_text(card.querySelector(".risk"), f"+{seat.at_risk}" if seat.at_risk else "")
    set_text(card.querySelector(".badge"), seat.badge)
