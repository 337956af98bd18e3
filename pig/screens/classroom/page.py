"""Binds the class screen to the page."""

from collections.abc import Callable
from functools import partial

from pyscript import document, window

from pig.app.class_games import ask_to_end
from pig.app.drawing import Drawing
from pig.app.in_play import Ticket
from pig.app.session import Session
from pig.game.dice import FACES
from pig.screens.classroom.board import BUTTONS, announcement
from pig.screens.classroom.corrections import Attendance, FixTap, UndoRoll
from pig.screens.classroom.data_view import workbook
from pig.screens.classroom.dialogs import (
    ConfirmWithTick,
    delete_class,
    delete_class_game,
    remove_names,
)
from pig.screens.classroom.pasting import PasteField
from pig.screens.classroom.state import Classroom
from pig.screens.classroom.table import ClassCommand
from pig.screens.classroom.view import view
from pig.web import files
from pig.web.browser import keep_awake
from pig.web.dom import (
    CLICKER_FORWARD,
    Event,
    by_id,
    keep_focus,
    listen,
    on,
    on_click,
    on_data_click,
    on_pad,
    on_submit,
    shortcut,
)
from pig.web.page import Page
from pig.web.paint import paint
from pig.web.panels import listen_to_panels
from pig.web.redraw import after_redraw, then_redraw
from pig.web.sound import sound

_ROLL = ClassCommand("roll")
_KEYS = dict.fromkeys((" ", "r", *CLICKER_FORWARD), _ROLL)
_KEYS |= {"u": ClassCommand("undo"), "s": ClassCommand("next")}
_KEYS |= {str(face): ClassCommand("enter", face) for face in FACES}


class ClassPage(Page):
    has_sound = True

    def __init__(self, session: Session) -> None:
        self.state = self._room = Classroom(session)
        self._session = session
        self._shown: Ticket | None = None  # what the class sees is what a press is meant for
        self._stage: object = None
        self._bind_setup()
        self._bind_board()
        self._bind_data()
        self._bind_dialogs()

    def _bind_setup(self) -> None:
        room, session = self._room, self._session
        form, store = room.form, session.store
        on("class-form", "input", lambda event: form.edit(event.target.name, event.target.value))
        on_submit("class-form", self._start)
        _bind_paste("names-read", lambda: form.class_list)
        on_click("class-answers", room.toggle_answers)
        on_data_click("absences", "who", lambda pupil: form.switch_absent(int(pupil)))
        on_data_click("class-setup", "use", room.use_class)
        on_data_click(
            "class-setup", "delete", lambda game: session.show(delete_class_game(store, game))
        )
        on_data_click(
            "class-setup",
            "delete-class",
            lambda saved: session.show(delete_class(room.table, store, saved)),
        )

    def _bind_board(self) -> None:
        room, session = self._room, self._session
        for selector, command in BUTTONS.items():
            on_click(document.querySelector(selector), partial(self._press, command))
        on_pad("class-pad", lambda face, row: self._press(ClassCommand("enter", face, row)))
        on_data_click("pupils", "pupil", lambda n: self._press(ClassCommand("tap", pupil=int(n))))
        on_click("class-new", room.new_game)
        on_click("class-fix", lambda: session.show(FixTap(room.table)))
        on_click("class-who", lambda: session.show(Attendance(room.table)))
        on_click("class-end", self._ask_to_end)
        on_click("class-to-data", lambda: by_id("class-data").scrollIntoView())
        listen(document, "keydown", self._key)
        listen(document, "keyup", self._key)

    def _bind_data(self) -> None:
        room = self._room
        on("totals", "input", lambda event: room.totals.edit(event.target.value))
        on_submit("totals-form", self._plot)
        on("played", "input", lambda event: room.set_count(event.target.value))
        _bind_paste("totals-read", lambda: room.totals)
        on("compared", "change", lambda event: room.compare(event.target.value))
        on_click("class-reveal", room.toggle_answers)
        on_click("class-print", lambda: window.print())
        on_click("class-export", self._export)
        on_click("remove-names", self._ask_to_remove_names)
        listen_to_panels("class-data", room.show_table)

    def _bind_dialogs(self) -> None:
        on_data_click("undo-dialog", "undo", self._undo_roll)
        on("fix-form", "change", self._fix_changed)
        on_submit("fix-form", self._session.agree)
        on_click("class-dialog-yes", self._session.agree)
        on_click(document.querySelector("#class-dialog .tick"), self._tick)
        on_data_click("attendance", "who", self._switch_absent)
        on("latecomer", "input", self._type_latecomer)
        on_submit("latecomer-form", self._add_latecomer)

    def draw(self) -> Drawing:
        return view(self._room)

    def after_paint(self) -> None:
        table, game, studied = self._room.table, self._room.on_board, self._room.studied
        shown, self._shown = self._shown, table.ticket if game else None
        if game and shown != self._shown and table.just_moved and not table.moved_elsewhere:
            paint({"#announcer": {"children": [announcement(game.state)]}})
            cue = "bust" if game.state.loss_in(game.state.rounds[-1]) else "roll"
            sound.play(cue if table.in_progress else "win")
            keep_awake(self._room.is_playing)
        before, self._stage = self._stage, (game and game.id, studied and studied.id)
        if before != self._stage:
            window.scrollTo(0, 0)
            heading = "class-title" if game else "class-data-title" if studied else "class-heading"
            keep_focus(by_id(heading))

    def _start(self) -> None:
        self._room.start()
        if not (self._room.on_board or self._session.dialog):
            field = by_id("class-round-count" if self._room.form.error else "class-names")
            after_redraw(lambda: field.focus())

    def _press(self, command: ClassCommand) -> None:
        self._room.press(command, self._shown)

    def _ask_to_end(self) -> None:
        if game := self._room.on_board:
            ask_to_end(self._session, game)

    def _undo_roll(self, how: str) -> None:
        if isinstance(dialog := self._session.dialog, UndoRoll):
            dialog.choice = ClassCommand("remove" if how == "remove" else "undo")
            self._session.agree()

    def _key(self, event: Event) -> None:
        """Act on a shortcut. The space bar rolls, and must not also press the focused button."""
        room, session, command = self._room, self._session, _KEYS.get(shortcut(event, repeats=True))
        game = room.on_board if room.is_open else None
        if not (command and game) or session.dialog or session.menu_is_open:
            return
        if not (room.is_playing or command.action == "undo"):
            return
        if command == _ROLL and game.real_dice and game.state.phase == "between":
            command = ClassCommand("next")
        event.preventDefault()
        if event.type == "keydown" and not event.repeat:
            then_redraw(partial(self._press, command))

    def _plot(self) -> None:
        room = self._room
        room.plot_totals()
        error = room.totals.paste.error
        if error and error.code in ("no-count", "last-is-sum", "played"):
            after_redraw(lambda: by_id("played").focus())

    def _export(self) -> None:
        game = self._room.studied
        files.download_workbook(f"pig-class {game.label if game else ''}", workbook(self._room))

    def _ask_to_remove_names(self) -> None:
        room = self._room
        if game := room.studied:
            self._session.show(remove_names(room.table, room.form, self._session.store, game.id))

    def _tick(self) -> None:
        if isinstance(dialog := self._session.dialog, ConfirmWithTick):
            dialog.ticked = not dialog.ticked

    def _switch_absent(self, pupil: str) -> None:
        if isinstance(dialog := self._session.dialog, Attendance):
            dialog.switch(int(pupil))

    def _type_latecomer(self, event: Event) -> None:
        if isinstance(dialog := self._session.dialog, Attendance):
            dialog.typed = event.target.value

    def _add_latecomer(self) -> None:
        if isinstance(dialog := self._session.dialog, Attendance):
            dialog.add_latecomer()

    def _fix_changed(self, event: Event) -> None:
        choice = event.target.value if event.target.id == "fix-choice" else ""
        pupil, in_round = (int(by_id(f"fix-{part}").value) for part in ("pupil", "round"))
        if isinstance(dialog := self._session.dialog, FixTap):
            dialog.choose(pupil, in_round, choice)


def _bind_paste(element: str, field: Callable[[], PasteField]) -> None:
    def switch(which: str) -> None:
        field().switch(which)  # the table is drawn anew, which would lose the focus
        tick = f"table [data-tick={which.replace('leave', 'row')}]"
        after_redraw(lambda: by_id(element).querySelector(tick).focus())

    on_data_click(element, "tick", switch)
    on(element, "input", lambda event: field().fill(field().text, event.target.value), capture=True)


PAGE = ClassPage
