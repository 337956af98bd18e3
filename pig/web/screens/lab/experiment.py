"""What the three experiments share: a form bound to the URL, a job to run, and panels."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from time import perf_counter

from pyscript import document, window

from pig.jobs import Job
from pig.lab.settings import Settings, check
from pig.views.lab.result import Data, Panel
from pig.views.nodes import el
from pig.web import browser
from pig.web.dom import Element, Event, by_id, fill, make, on, on_click, set_attribute, set_text
from pig.web.tasks import Oracle, Runner, Timer

_REDRAW_SECONDS = 0.2


class PanelBox:
    """A chart with its table and its CSV."""

    def __init__(self, section: Element) -> None:
        self._section = section
        self._data = self._table = Data("", (), ())
        self.body = section.appendChild(make(el("div.stack")))
        details = el("details", el("summary", "Show as a table"), el("div"))
        export = el("button.quiet", "Export CSV", type="button")
        foot = section.appendChild(make(el("div.panel-foot", details, export)))
        self._details = foot.firstElementChild
        on(self._details, "toggle", lambda _: self._draw_table())
        name = f"pig-lab-{section.dataset.panel}.csv"
        on_click(foot.lastElementChild, lambda: browser.download(name, self._data.csv()))
        self.hide()

    def show(self, panel: Panel, table: Data | None = None) -> None:
        self._data, self._table = panel.data, table or panel.data
        self._section.hidden = False
        fill(self.body, panel.nodes)
        self._draw_table()

    def hide(self) -> None:
        self._section.hidden = True

    def _draw_table(self) -> None:
        fill(self._details.lastElementChild, [self._table.table()] if self._details.open else [])


class Experiment(ABC):
    name: str

    def __init__(self, oracle: Oracle) -> None:
        self.oracle = oracle
        self.settings = Settings(self.name)
        self.form = by_id(f"lab-{self.name}")
        sections = self.form.querySelectorAll("[data-panel]")
        self.panels = {section.dataset.panel: PanelBox(section) for section in sections}
        self._runner = Runner()
        self._publishing = Timer()
        self._drawn_at = 0.0
        on(self.form, "submit", self._submit)
        on(self.form, "change", lambda _: self.apply_form())
        on_click(self.form.querySelector("[data-halt]"), self._halt)

    @abstractmethod
    def run(self) -> Job[str]:
        """Work out and draw what `self.settings` ask for. Returns a closing remark."""

    def draw(self) -> None:  # noqa: B027
        """Show the results so far."""

    def stopped(self) -> None:  # noqa: B027
        """Bring the settings into line with a run that was cut short."""

    def open(self, settings: Settings) -> None:
        self.form.hidden = False
        self.use(settings)

    def close(self) -> None:
        self._runner.stop()
        self._publishing.cancel()
        self.form.hidden = True

    def use(self, settings: Settings) -> None:
        self.settings = settings
        self.write_form()
        set_text(by_id("lab-note"), "")
        self._set_busy(True, "")
        self._drawn_at = perf_counter()
        self._runner.start(self.run(), self._progress, self._finished)
        self.publish()

    def publish(self) -> None:
        """Put the settings in the URL, though not at a slider's pace, which Safari refuses."""
        link = self.settings.link
        set_attribute(document.querySelector(f"[data-tab={self.name}]"), "href", link)

        def replace() -> None:
            if window.location.hash.startswith("#lab"):
                window.history.replaceState(None, "", link)

        self._publishing.start(120, replace)

    def read_form(self) -> dict[str, str]:
        fields = self.form.querySelectorAll("[name]")
        return {field.name: field.value for field in fields}

    def write_form(self) -> None:
        for field in self.form.querySelectorAll("[name]"):
            field.value = str(getattr(self.settings, field.name))

    def apply_form(self, adjust: Callable[[Settings], Settings] | None = None) -> None:
        try:
            settings = check(self.name, self.read_form())
        except ValueError as error:
            set_text(by_id("lab-note"), error)
            by_id("lab-note").scrollIntoView(False)
        else:
            self.use(adjust(settings) if adjust else settings)

    def _submit(self, event: Event) -> None:
        event.preventDefault()
        self.apply_form()

    def _progress(self, share: float) -> None:
        self.form.querySelector("progress").value = share
        if perf_counter() - self._drawn_at > _REDRAW_SECONDS:
            self.draw()
            self._drawn_at = perf_counter()

    def _finished(self, remark: str) -> None:
        self.draw()
        self._set_busy(False, remark)

    def _halt(self) -> None:
        if self._runner.busy:
            self._runner.stop()
            self.stopped()
            self.write_form()
            self.publish()
            self._finished("Stopped.")

    def _set_busy(self, busy: bool, remark: str) -> None:
        self.form.toggleAttribute("data-busy", busy)
        self.form.querySelector("progress").value = 0
        set_attribute(self.form.querySelector("[data-halt]"), "aria-disabled", not busy)
        set_text(self.form.querySelector(".status"), remark)
