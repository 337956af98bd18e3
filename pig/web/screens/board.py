"""The board: draws the game, and turns presses and keys into commands."""

from pyscript import document, window
from pyscript.ffi import is_none

from pig.game.setup import HUMAN, Setup
from pig.game.turns import replay
from pig.play.table import Ticket
from pig.records.save_format import Record
from pig.views import board as view
from pig.web.context import Context
from pig.web.dom import Event, by_id, fill, flag, keep_focus, on, on_click, part, screen_name
from pig.web.screens.seats import Seats
from pig.web.screens.thinkers import Thinkers
from pig.web.sound import Sound
from pig.web.tasks import Timer

_CROWD = 4  # seats from which the cards are compact


class BoardScreen:
    def __init__(self, context: Context, sound: Sound) -> None:
        self._context = context
        self._controller = context.controller
        self._sound = sound
        self._seats = Seats()
        self._thinkers = Thinkers(context, self._seats)
        self._shown: Ticket | None = None
        self._allowed = dict.fromkeys(("#roll", "#hold", "#rematch"), False)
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
        part("#board").set(hidden=flag(record is None))
        if record and (ticket != before or record.state.setup != self._seats.setup):
            moved = before is not None and ticket == (before.game_id, before.moves + 1)
            self._draw_position(record, moved)
            if moved:
                self._sound.play_move(record.state)
            if self._stage is not None and ticket != before:
                by_id("announcer").textContent = view.announcement(record.state)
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
        state, shown = record.state, view.board(record.state)
        if state.setup != self._seats.setup:
            self._lay_out(state.setup)
        for card, seat in zip(self._seats, shown.seats, strict=True):
            card.draw(seat)
        part("#board").set(
            data_phase=state.phase,
            data_moves=state.moves,
            data_last=state.last and state.last.kind,
            data_fresh=flag(moved),  # only a new move is animated
        )
        accent = None if shown.accent is None else f"seat-{shown.accent}"
        part("#headline").set(text=shown.headline, class_=accent)
        part("#table").set(data_mood=shown.mood)
        part("#mascot use").set(href=f"#pig-{shown.mood}")
        part("#turn-total").set(text=state.turn_total)
        part("#stamp").set(text=view.stamp(state))
        part("#message").set(text=shown.message)
        part("#roll span").set(text=shown.roll_label)
        part("#hold span").set(text=shown.hold_label)
        part("#to-review").set(href=f"#review/{record.id}")
        part("#trail").fill(view.trail(state))
        part("#losers").fill([] if state.winner is None else view.losers(state))
        dice = view.dice(state)
        part("#dice").set(share=1 / max(1, len(dice)))
        fill(by_id("dice"), dice)  # always anew, so that the same face tumbles again
        over = state.winner is not None
        self._allowed = {"#roll": shown.can_roll, "#hold": shown.can_hold, "#rematch": over}
        if by_id("log-dialog").open:
            _draw_log(record)

    def _lay_out(self, setup: Setup) -> None:
        seats, computers = len(setup.names), set(setup.types) != {HUMAN}
        self._seats.lay_out(setup)
        part("#game-title").fill(view.title(setup))
        part("#pace").set(hidden=flag(not computers))
        part("#board").set(
            data_seats=seats,
            data_crowd=flag(seats >= _CROWD),
            data_computers=flag(computers),
            data_dice=setup.rules.dice,
        )

    def _draw_buttons(self) -> None:
        wait = self._controller.wait_ms
        for button, allowed in self._allowed.items():
            # The stylesheet greys out only what is not allowed, so a mere pause does not flicker.
            part(button).set(aria_disabled=bool(wait) or not allowed, data_allowed=flag(allowed))
        if wait:
            self._pause.start(wait, self._draw_buttons)

    def _press(self, hold: bool) -> None:
        if by_id("hold" if hold else "roll").getAttribute("aria-disabled") == "false":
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
