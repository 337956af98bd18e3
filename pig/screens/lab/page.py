"""The Lab."""

from functools import partial

from pyscript import document, window

from pig.app.session import Session
from pig.screens.lab.policy import Map
from pig.screens.lab.state import Lab
from pig.screens.lab.view import lab_screen, panels
from pig.web.dom import Element, Event, on, on_click, on_data_click, on_submit, pointed_at
from pig.web.paint import paint
from pig.web.panels import listen_to_panels


class LabScreen:
    def __init__(self, session: Session) -> None:
        self.activity = lab = Lab(session, publish=self._publish)
        for name, experiment in lab.experiments.items():
            form = f"lab-{name}"
            on(form, "input", self._edit)
            on(form, "change", self._commit)
            on_submit(form, experiment.apply)
            on_data_click(form, "halt", lambda _: lab.current.halt())
            listen_to_panels(
                form, panels=lambda: panels(lab), show_table=lab.show_table, file_prefix="pig-lab"
            )
        on("rule", "beforeinput", self._keep_indentation)
        on_click("reveal", lab.toggle_answers)
        on_data_click("lab-stop", "turns", lambda turns: lab.stop.play_more(int(turns)))

        maps: tuple[Map, ...] = ("overview", "section")
        for panel in maps:
            section = document.querySelector(f"[data-panel={panel}]")
            on(section, "pointermove", partial(self._point, panel, section))
            on(section, "click", partial(self._point, panel, section))
            on(section, "pointerleave", lambda _: lab.map.point_away())

    def draw(self) -> None:
        paint(lab_screen(self.activity))

    def _edit(self, event: Event) -> None:
        self.activity.edit(event.target.name, event.target.value)
        if event.target.type == "range":
            self.activity.current.apply()

    def _commit(self, event: Event) -> None:
        self.activity.edit(event.target.name, event.target.value)
        self.activity.current.apply()

    def _keep_indentation(self, event: Event) -> None:
        """By the kind of input and not by key, which a phone's keyboard does not report."""
        from pig.screens.lab.editing import backspaces, new_line

        field = event.target
        start, end = field.selectionStart, field.selectionEnd
        before = str(window.String.prototype.slice.call(field.value, 0, start))  # in UTF-16 units
        if event.inputType == "insertLineBreak":
            field.setRangeText(new_line(before), start, end, "end")
        elif event.inputType == "deleteContentBackward" and start == end and backspaces(before) > 1:
            field.setRangeText("", start - backspaces(before), end, "end")
        else:
            return
        event.preventDefault()
        self.activity.edit("rule", field.value)

    def _point(self, panel: Map, section: Element, event: Event) -> None:
        """Hovering previews a position, and a click or a tap chooses it."""
        spot, clicked = pointed_at(event, section), event.type == "click"
        if spot and (clicked or event.pointerType == "mouse"):
            self.activity.map.point(panel, *spot, choose=clicked)

    def _publish(self, old: str, new: str) -> None:
        if window.location.hash == old:  # otherwise the player is on the way to another address
            window.history.replaceState(None, "", new)
