"""The Lab: picks the experiment that the URL names."""

from pyscript import document

from pig.lab.settings import from_link
from pig.web.context import Context
from pig.web.dom import by_id, fragment, set_attribute, set_text
from pig.web.screens.lab.match import MatchExperiment
from pig.web.screens.lab.policy import MapExperiment
from pig.web.screens.lab.stop import StopExperiment


class LabScreen:
    def __init__(self, context: Context) -> None:
        kinds = (StopExperiment, MatchExperiment, MapExperiment)
        self._experiments = {kind.name: kind(context.oracle) for kind in kinds}

    def open(self) -> None:
        self.close()
        settings, note = from_link(fragment())
        for tab in document.querySelectorAll("[data-tab]"):
            set_attribute(tab, "aria-current", tab.dataset.tab == settings.experiment)
        self._experiments[settings.experiment].open(settings)
        set_text(by_id("lab-note"), note)

    def close(self) -> None:
        for experiment in self._experiments.values():
            experiment.close()
