"""Binds the Lab to the page."""

from functools import partial

from pyscript import document

from pig.app.drawing import Drawing
from pig.app.session import Session
from pig.screens.lab.policy import Map
from pig.screens.lab.rule.page import bind_editor
from pig.screens.lab.state import Lab
from pig.screens.lab.view import view, workbook
from pig.web import files
from pig.web.dom import (
    Element,
    Event,
    by_id,
    on,
    on_click,
    on_data_click,
    on_submit,
    pointed_at,
)
from pig.web.page import Page
from pig.web.panels import listen_to_panels


class LabPage(Page):
    def __init__(self, session: Session) -> None:
        self.state = self._lab = lab = Lab(session)
        self._awaits_entries = False
        for name, experiment in lab.experiments.items():
            form = f"lab-{name}"
            on(form, "input", partial(self._edit, name))
            on(form, "change", partial(self._edit, name))
            on_submit(form, experiment.apply)
            on_data_click(form, "halt", lambda _: lab.current.halt())
            listen_to_panels(form, lab.show_table)
        on_click("lab-export", self._export)
        bind_editor(lab.rule, session.site)
        on_click("make-mine", lab.match.make_mine)
        on_click("reveal-next", lab.contest.reveal_next)
        on_click("show-pasted", lab.contest.toggle_pasted)
        on_click("copy-for-pupils", self._copy_for_pupils)
        on_data_click("lab-contest", "switch", lab.contest.switch)
        on_submit("lab-contest", self._await_entries)
        on_click("reveal", lab.toggle_answers)
        on_data_click("lab-stop", "turns", lambda turns: lab.play_more(int(turns)))
        on_data_click("lab-stop", "try", lambda point: lab.stop.try_holding_at(int(point)))

        maps: tuple[Map, ...] = ("overview", "section")
        for panel in maps:
            section = document.querySelector(f"[data-panel={panel}]")
            on(section, "pointermove", partial(self._point, panel, section))
            on(section, "click", partial(self._point, panel, section))
            on(section, "pointerleave", lambda _: lab.map.point_away())

    def draw(self) -> Drawing:
        return view(self._lab)

    def after_paint(self) -> None:
        """Scroll to a contest's entries. Until they are read, the page is too short for it."""
        contest = self._lab.contest
        if self._awaits_entries and (contest.entries or not contest.runner.busy):
            self._awaits_entries = False
            if contest.entries and not contest.error:
                by_id("contest-run").scrollIntoView()

    def _edit(self, experiment: str, event: Event) -> None:
        """Take a field's change. A slider runs the experiment at once, and others when left."""
        field = event.target
        if not field.name:  # a link that is there to be copied
            return
        apply = event.type == "change" or field.type == "range"
        self._lab.edit(experiment, field.name, field.value, apply=apply)

    def _export(self) -> None:
        if sheets := workbook(self._lab):
            files.download_workbook(f"pig-{self._lab.current.name}", sheets)

    def _copy_for_pupils(self) -> None:
        contest = self._lab.contest
        if address := contest.address_for_pupils():
            files.copy((self._lab.session.site or "pig.html") + address, contest.note_copied)

    def _await_entries(self) -> None:
        by_id("links").scrollTo(0, 0)  # a paste leaves it at the links' ends
        self._awaits_entries = True

    def _point(self, panel: Map, section: Element, event: Event) -> None:
        """Preview the position under the mouse, or choose the one that is clicked or tapped."""
        spot, clicked = pointed_at(event, section), event.type == "click"
        if spot and (clicked or event.pointerType == "mouse"):
            self._lab.map.point(panel, *spot, choose=clicked)


PAGE = LabPage
