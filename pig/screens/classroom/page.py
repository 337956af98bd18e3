"""Binds the class screen to the page."""

from collections.abc import Callable
from functools import partial

from pyscript import document, window

from pig.app.dialogs import Dialog
from pig.app.drawing import Drawing
from pig.app.in_play import Ticket
from pig.app.session import Session
from pig.game.dice import FACES
from pig.records.store import Store
from pig.screens.classroom.board import BUTTONS, announcement
from pig.screens.classroom.dialogs import DeleteClass, DeleteClassGame, FixTap
from pig.screens.classroom.state import Classroom
from pig.screens.classroom.table import ClassCommand
from pig.screens.classroom.view import panels, view
from pig.web.dom import (
    Event,
    by_id,
    keep_focus,
    listen,
    on,
    on_click,
    on_data_click,
    on_submit,
    shortcut,
)
from pig.web.page import Page
from pig.web.paint import paint
from pig.web.panels import listen_to_panels
from pig.web.redraw import after_redraw, then_redraw
from pig.web.sound import sound

# A presentation clicker's forward button sends one of the last three.
_KEYS = dict.fromkeys((" ", "r", "pagedown", "arrowright", "arrowdown"), ClassCommand("throw"))
_KEYS |= {str(face): ClassCommand("enter", face) for face in FACES}


class ClassPage(Page):
    def __init__(self, session: Session) -> None:
        self.state = self._room = room = Classroom(session)
        self._shown: Ticket | None = None  # what the class sees is what a press is meant for
        self._stage: object = None

        on(
            "class-form",
            "input",
            lambda event: room.form.edit(event.target.name, event.target.value),
        )
        on_submit("class-form", self._start)
        on_data_click("class-setup", "use", room.use_class)
        for name, dialog in (("delete", DeleteClassGame), ("delete-class", DeleteClass)):
            on_data_click("class-setup", name, partial(self._ask_to_delete, dialog))
        for selector, command in BUTTONS.items():
            on_click(document.querySelector(selector), partial(self._press, command))
        on_data_click("pupils", "pupil", lambda pupil: self._press(ClassCommand("tap", int(pupil))))
        on_click("class-new", room.new_game)
        on_click("class-fix", lambda: session.show(FixTap(room.table)))
        on("fix-form", "change", self._fix_changed)
        on_submit("fix-form", session.agree)
        on_click("class-to-data", lambda: by_id("class-data").scrollIntoView())
        on_submit("totals-form", lambda: room.set_totals(by_id("totals").value))
        on("compared", "change", lambda event: room.compare(event.target.value))
        on_click("class-print", lambda: window.print())
        listen_to_panels(
            "class-data",
            panels=lambda: panels(room),
            show_table=room.show_table,
            file_prefix="pig-class",
        )
        listen(document, "keydown", self._key)
        listen(document, "keyup", self._key)

    def draw(self) -> Drawing:
        return view(self._room)

    def after_paint(self) -> None:
        table, game, studied = self._room.table, self._room.on_board, self._room.studied
        shown, self._shown = self._shown, table.ticket if game else None
        if game and shown != self._shown and table.just_moved and not table.moved_elsewhere:
            paint({"#announcer": {"children": [announcement(game.state)]}})
            sound.play("bust" if game.state.loss_in(game.state.rounds[-1]) else "roll")
        before, self._stage = self._stage, (game and game.id, studied and studied.id)
        if before != self._stage:
            paint({"#totals": {"value": ", ".join(map(str, studied.totals if studied else ()))}})
            window.scrollTo(0, 0)
            heading = "class-title" if game else "class-data-title" if studied else "class-heading"
            keep_focus(by_id(heading))

    def _start(self) -> None:
        self._room.start()
        if not self._room.on_board:
            field = by_id("class-round-count" if self._room.form.error else "class-names")
            after_redraw(lambda: field.focus())

    def _press(self, command: ClassCommand) -> None:
        self._room.table.submit(command, self._shown)

    def _key(self, event: Event) -> None:
        """The space bar throws wherever the focus is, so it must not also press a button."""
        room, command = self._room, _KEYS.get(shortcut(event, repeats=True))
        listening = room.is_open and room.is_playing and not room.session.dialog
        if command and listening and not event.target.matches(".top *"):
            event.preventDefault()
            if event.type == "keydown" and not event.repeat:
                then_redraw(partial(self._press, command))

    def _ask_to_delete(self, dialog: Callable[[Store, str], Dialog], record_id: str) -> None:
        self._room.session.show(dialog(self._room.session.store, record_id))

    def _fix_changed(self, event: Event) -> None:
        choice = event.target.value if event.target.id == "fix-choice" else ""
        pupil, in_round = (int(by_id(f"fix-{part}").value) for part in ("pupil", "round"))
        if isinstance(dialog := self._room.session.dialog, FixTap):
            dialog.choose(pupil, in_round, choice)


PAGE = ClassPage
