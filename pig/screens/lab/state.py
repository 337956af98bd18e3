"""The Lab as a whole: from a link to an experiment, and from its settings back to a link."""

from collections.abc import Callable

from pig.app.session import Session
from pig.app.timers import Timer
from pig.game.wording import PigError
from pig.records.rule_draft import RuleDraft
from pig.screens.lab.experiment import Experiment
from pig.screens.lab.match import MatchExperiment
from pig.screens.lab.policy import MapExperiment
from pig.screens.lab.settings import from_link
from pig.screens.lab.stop import StopExperiment

_PUBLISH_MS = 120  # Safari refuses new addresses at a slider's pace


class Lab:
    def __init__(self, session: Session, publish: Callable[[str, str], None]) -> None:
        """`publish(old, new)` replaces the link in the address bar."""
        parts = session.odds, session.scheduler, self._changed
        self.stop = StopExperiment(*parts)
        self.match = MatchExperiment(*parts, draft=RuleDraft(session.storage))
        self.map = MapExperiment(*parts)
        self.experiments = {each.name: each for each in (self.stop, self.match, self.map)}
        self.current: Experiment = self.stop
        self.bad_link: PigError | None = None
        self.open_tables: set[str] = set()  # by panel
        self._session = session
        self._publish = publish
        self._publishing = Timer(session.scheduler)
        self._link = self._address = ""

    def open(self, address: str) -> None:
        self._address = address
        settings, self.bad_link = from_link(address)
        self.current = self.experiments[settings.experiment]
        if not settings.reveal and all(e.settings.reveal for e in self.experiments.values()):
            # Nor may the other experiments give their answers away.
            for experiment in self.experiments.values():
                experiment.set_reveal(0)
        self.current.open(settings)
        self._publish_soon()

    def follow(self) -> None:
        """The Lab shows nothing that is stored."""

    def close(self) -> None:
        self.current.runner.stop()
        self._publishing.cancel()

    def edit(self, field: str, text: str) -> None:
        self.bad_link = None
        self.current.edit(field, text)

    def toggle_answers(self) -> None:
        self.current.set_reveal(1 - self.current.settings.reveal)
        self._changed()

    def show_table(self, panel: str, shown: bool) -> None:
        if shown:
            self.open_tables.add(panel)
        else:
            self.open_tables.discard(panel)
        self._changed()

    def _changed(self) -> None:
        if self.current.settings.link != self._link:
            self.bad_link = None
            self._publish_soon()
        self._session.detail_changed()

    def _publish_soon(self) -> None:
        self._link = self.current.settings.link
        self._publishing.start(_PUBLISH_MS, self._replace_address)

    def _replace_address(self) -> None:
        self._publish(self._address, self._link)
        self._address = self._link
