"""When should I stop?"""

from pig.game.rules import RULES
from pig.jobs import Job
from pig.strategy.simulate import MOST_RUNS, TurnTrial
from pig.views.lab import stop as view
from pig.web.dom import Event, by_id, data_of, on, set_text
from pig.web.screens.lab.experiment import Experiment
from pig.web.tasks import Oracle


class StopExperiment(Experiment):
    name = "stop"

    def __init__(self, oracle: Oracle) -> None:
        super().__init__(oracle)
        self._trial = TurnTrial(RULES[self.settings.rules], self.settings.hold, self.settings.seed)
        self._trial_of = self.settings._replace(turns=0)
        on("stop-hold", "input", lambda _: self.apply_form())
        on(self.form, "click", self._play_more)

    def read_form(self) -> dict[str, str]:
        return super().read_form() | {"turns": str(self.settings.turns)}

    def run(self) -> Job[str]:
        settings, rules = self.settings, RULES[self.settings.rules]
        set_text(by_id("stop-value"), settings.hold)
        self.panels["averages"].show(view.averages(rules, settings.hold))
        # More turns of the same experiment carry on from where it stands.
        if settings._replace(turns=0) != self._trial_of or settings.turns < self._trial.turns:
            self._trial = TurnTrial(rules, settings.hold, settings.seed)
            self._trial_of = settings._replace(turns=0)
        yield from self._trial.play(settings.turns - self._trial.turns)
        limit = " That is the most the Lab will play." if settings.turns == MOST_RUNS else ""
        return view.progress(self._trial) + limit

    def draw(self) -> None:
        rules = RULES[self._trial_of.rules]
        self.panels["scores"].show(view.scores(rules, self._trial_of.hold, self._trial))
        self.panels["streaks"].show(view.streaks(rules, self._trial))

    def stopped(self) -> None:
        self.settings = self._trial_of._replace(turns=self._trial.turns)

    def _play_more(self, event: Event) -> None:
        if (more := data_of(event, "turns")) is not None:
            turns = min(MOST_RUNS, self.settings.turns + int(more)) if int(more) else 0
            self.apply_form(lambda settings: settings._replace(turns=turns))
