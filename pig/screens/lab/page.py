"""Binds the Lab to the page."""

from functools import partial

from pyscript import document, window

from pig.app.drawing import Drawing
from pig.app.session import Session
from pig.screens.lab.editing import backspaces, new_line
from pig.screens.lab.policy import Map
from pig.screens.lab.state import Lab
from pig.screens.lab.view import panels, view
from pig.web.dom import Element, Event, on, on_click, on_data_click, on_submit, pointed_at
from pig.web.page import Page
from pig.web.panels import listen_to_panels


class LabPage(Page):
    def __init__(self, session: Session) -> None:
        self.state = self._lab = lab = Lab(session)
        for name, experiment in lab.experiments.items():
            form = f"lab-{name}"
            on(form, "input", partial(self._edit, name))
            on(form, "change", partial(self._edit, name))
            on_submit(form, experiment.apply)
            on_data_click(form, "halt", lambda _: lab.current.halt())
            listen_to_panels(
                session,
                form,
                panels=lambda: panels(lab),
                show_table=lab.show_table,
                file_prefix="pig-lab",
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

    def draw(self) -> Drawing:
        return view(self._lab)

    def _edit(self, experiment: str, event: Event) -> None:
        """A slider runs the experiment as it moves, and any other field when it is left."""
        field = event.target
        apply = event.type == "change" or field.type == "range"
        self._lab.edit(experiment, field.name, field.value, apply=apply)

    def _keep_indentation(self, event: Event) -> None:
        """By the kind of input and not by key, which a phone's keyboard does not report."""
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
        self._lab.edit("match", "rule", field.value)

    def _point(self, panel: Map, section: Element, event: Event) -> None:
        """Hovering previews a position, and a click or a tap chooses it."""
        spot, clicked = pointed_at(event, section), event.type == "click"
        if spot and (clicked or event.pointerType == "mouse"):
            self._lab.map.point(panel, *spot, choose=clicked)


PAGE = LabPage
