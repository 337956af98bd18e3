"""The class game, at #class."""

from functools import partial

from pyscript import document, window

from pig.app.session import Session
from pig.game.class_game import ClassState
from pig.game.dice import FACES
from pig.screens.classroom.board import BUTTONS, announcement
from pig.screens.classroom.state import Classroom
from pig.screens.classroom.table import ClassCommand
from pig.screens.classroom.view import class_screen, panels
from pig.web.dom import Event, by_id, keep_focus, on, on_click, on_data_click, on_submit, shortcut
from pig.web.paint import paint
from pig.web.panels import listen_to_panels
from pig.web.sound import sound

# A presentation clicker's forward button sends one of the last three.
_KEYS = dict.fromkeys((" ", "r", "pagedown", "arrowright", "arrowdown"), ClassCommand("throw"))
_KEYS |= {str(face): ClassCommand("enter", face) for face in FACES}


class ClassScreen:
    def __init__(self, session: Session) -> None:
        self.activity = room = Classroom(session, thrown=self._thrown)
        self._shown = ""  # the revision on show
        self._stage: object = None

        on("class-form", "input", lambda event: room.edit(event.target.name, event.target.value))
        on_submit("class-form", self._start)
        on_data_click("class-setup", "use", room.use_class)
        on_data_click("class-setup", "delete", room.ask_to_delete)
        for selector, command in BUTTONS.items():
            on_click(document.querySelector(selector), partial(self._press, command))
        on_data_click("pupils", "pupil", lambda pupil: self._press(ClassCommand("tap", int(pupil))))
        on_click("class-new", room.new_game)
        on_click("class-fix", room.ask_to_fix)
        on("fix-form", "change", self._fix_changed)
        on_submit("fix-form", room.fix)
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
        on(document, "keydown", self._key)
        on(document, "keyup", self._key)

    @property
    def keeps_awake(self) -> bool:
        return self.activity.on_board is not None and self.activity.studied is None

    def draw(self) -> None:
        room = self.activity
        paint(class_screen(room))
        game, studied = room.on_board, room.studied
        self._shown = game.revision if game else ""
        before, self._stage = self._stage, (game and game.id, studied and studied.id)
        if before != self._stage:
            paint({"#totals": {"value": ", ".join(map(str, studied.totals if studied else ()))}})
            window.scrollTo(0, 0)
            heading = "class-title" if game else "class-data-title" if studied else "class-heading"
            keep_focus(by_id(heading))

    def _start(self) -> None:
        self.activity.start()
        if self.activity.on_board:  # so that a reload at the end shows the result, and not the form
            window.history.replaceState(None, "", "#class")
        else:
            by_id("class-round-count" if self.activity.form.error else "class-names").focus()

    def _press(self, command: ClassCommand) -> None:
        self.activity.table.submit(command, self._shown)

    def _key(self, event: Event) -> None:
        """The space bar throws wherever the focus is, so it must not also press a button."""
        session, command = self.activity.session, _KEYS.get(shortcut(event, repeats=True))
        listening = self.keeps_awake and session.activity is self.activity and not session.dialog
        if command and listening and not event.target.matches(".top *"):
            event.preventDefault()
            if event.type == "keydown" and not event.repeat:
                self._press(command)

    def _fix_changed(self, event: Event) -> None:
        choice = event.target.value if event.target.id == "fix-choice" else ""
        pupil, in_round = (int(by_id(f"fix-{part}").value) for part in ("pupil", "round"))
        self.activity.ask_to_fix(pupil, in_round, choice)

    def _thrown(self, state: ClassState) -> None:
        paint({"#announcer": {"children": [announcement(state)]}})
        sound.play("bust" if state.loss_in(state.rounds[-1]) else "roll")
