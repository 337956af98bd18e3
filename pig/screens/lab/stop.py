"""When should I stop? One turn of "hold at N", many times over."""

from pig.app.session import Session
from pig.common.jobs import Job
from pig.screens.lab.experiment import Ending, Experiment
from pig.screens.lab.settings import Settings
from pig.strategy.simulate import MOST_RUNS, TurnTrial

_TURNS_TO_TRY = 10_000


class StopExperiment(Experiment):
    name = "stop"
    trial: TurnTrial
    _trial_of: Settings | None = None

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.tried: dict[int, float] = {}  # in a lesson, the average score at each hold point
        self._is_trying = False

    def open(self, settings: Settings) -> None:
        self.tried, self._is_trying = {}, False
        super().open(settings)

    def try_holding_at(self, point: int) -> None:
        """Play many turns, and keep their average beside those of the other numbers."""
        self.form |= {"hold": str(point), "turns": str(_TURNS_TO_TRY)}
        self._is_trying = True
        self.apply()

    def play_more(self, turns: int) -> None:
        """Play this many more turns, or with 0, start over."""
        wanted = min(MOST_RUNS, self.settings.turns + turns) if turns else 0
        self.form["turns"] = str(wanted)
        self.apply()

    def _begin(self) -> Job[Ending]:
        settings = self.settings
        # More turns of the same experiment carry on from where it stands.
        if (
            settings._replace(turns=0, reveal=1) != self._trial_of
            or settings.turns < self.trial.turns
        ):
            self.trial = TurnTrial(settings.rule_set, settings.hold, settings.seed)
            self._trial_of = settings._replace(turns=0, reveal=1)
        return self._play()

    def _play(self) -> Job[Ending]:
        yield from self.trial.play(self.settings.turns - self.trial.turns)
        if self._is_trying:
            points = sum(score * self.trial.scores[score] for score in self.trial.scores)
            self.tried[self.settings.hold] = points / self.trial.turns
        return "done"

    def _settings_so_far(self) -> Settings:
        return self.settings._replace(turns=self.trial.turns)
