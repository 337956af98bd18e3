"""When should I stop? One turn of "hold at N", many times over."""

from pig.common.jobs import Job
from pig.screens.lab.experiment import Ending, Experiment
from pig.screens.lab.settings import Settings
from pig.strategy.simulate import MOST_RUNS, TurnTrial


class StopExperiment(Experiment):
    name = "stop"
    trial: TurnTrial
    _trial_of: Settings | None = None

    def play_more(self, turns: int) -> None:
        """None more means to start over."""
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
        return "done"

    def _settings_so_far(self) -> Settings:
        return self.settings._replace(turns=self.trial.turns)
