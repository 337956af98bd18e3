"""The Lab as a whole: from a link to an experiment, and from its settings back to a link."""

from collections.abc import Collection

from pig.app.session import ScreenState, Session
from pig.app.timers import Timer
from pig.common.address import Address
from pig.common.wording import PigError
from pig.screens.lab.contest.state import Contest
from pig.screens.lab.experiment import Experiment
from pig.screens.lab.match import MatchExperiment
from pig.screens.lab.policy import MapExperiment
from pig.screens.lab.rule.state import Writing
from pig.screens.lab.settings import SEEDS, Settings, from_link
from pig.screens.lab.stop import StopExperiment

_PUBLISH_MS = 120  # Safari refuses new addresses at a slider's pace


class Lab(ScreenState):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.stop = StopExperiment(session)
        self.match = MatchExperiment(session)
        self.map = MapExperiment(session)
        self.contest = Contest(session)
        self.rule = Writing(session)
        every = self.stop, self.match, self.map, self.rule, self.contest
        self.experiments = {experiment.name: experiment for experiment in every}
        self.current: Experiment = self.stop
        self.bad_link: PigError | None = None
        self.open_tables: set[str] = set()  # by panel
        self.only: Collection[str] | None = None  # the panels that a lesson's step shows
        self._publishing = Timer(session.scheduler)
        self._link = ""

    def open(self, address: Address) -> None:
        if address.path:  # a hand-in, which opens as a match against perfect play
            hand_in = {"experiment": "match", "a": "rule", "code": address.path[0]}
            address = address._replace(settings=hand_in)
        settings, self.bad_link = from_link(address)
        self.current = self.experiments[settings.experiment]
        try:
            self.current.read_link(address)
        except PigError as error:
            settings, self.bad_link = Settings(settings.experiment, reveal=settings.reveal), error
        self.only = None
        if not settings.reveal and all(e.settings.reveal for e in self.experiments.values()):
            self._hide_answers()
        self.current.open(settings)
        self._publish_soon()

    def update(self) -> None:
        self.current.update()
        if self.current.link != self._link:
            self.bad_link = None
            self._publish_soon()

    def close(self) -> None:
        self.current.runner.stop()
        self._publishing.cancel()

    def edit(self, experiment: str, field: str, text: str, apply: bool = False) -> None:
        """Take a change to a field. It runs nothing if the field's form has been hidden since."""
        edited = self.experiments[experiment]
        edited.edit(field, text)
        if self.is_open and edited is self.current:
            self.bad_link = None
            if apply and field not in edited.texts:
                edited.apply()

    def play_more(self, turns: int) -> None:
        """Play more turns, or with 0, start again. A lesson shows no seed, so it gets new dice."""
        if not turns and self.only is not None:
            self.stop.edit("seed", str((self.stop.settings.seed + 1) % len(SEEDS)))
        self.stop.play_more(turns)

    def toggle_answers(self) -> None:
        if self.current.settings.reveal:
            self._hide_answers()
        else:
            self.current.set_reveal(1)

    def present(self, panels: Collection[str], revealed: bool) -> None:
        self.only = panels
        self.current.set_reveal(int(revealed))

    def show_table(self, panel: str, shown: bool) -> None:
        if shown:
            self.open_tables.add(panel)
        else:
            self.open_tables.discard(panel)

    def _hide_answers(self) -> None:
        """Hide the answers of every experiment, so that opening another gives nothing away."""
        for experiment in self.experiments.values():
            experiment.set_reveal(0)

    def _publish_soon(self) -> None:
        self._link = self.current.link
        self._publishing.start(_PUBLISH_MS, self._publish)

    def _publish(self) -> None:
        self.publish(self._link)
