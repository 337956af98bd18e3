"""Which strategy wins? The exact answer, and a simulation."""

from typing import NamedTuple

from pig.jobs import Job, stage
from pig.lab.experiment import Ending, Experiment
from pig.lab.settings import Settings, checked_number
from pig.strategy.match import MatchOdds, match_plans
from pig.strategy.plans import Plans, plan_pair
from pig.strategy.simulate import MatchTrial, drags_on
from pig.strategy.strategies import HOLD_POINTS, OPTIMAL, Strategy

SIDES = ("a", "b")


class MatchResult(NamedTuple):
    exact: MatchOdds
    trial: MatchTrial


class _Solved(NamedTuple):
    pairing: Settings  # without what does not bear on the exact answer
    a: Plans
    b: Plans
    exact: MatchOdds


class MatchExperiment(Experiment):
    """Its form splits a strategy in two: `a` is the kind, and `a-at` the hold point."""

    name = "match"
    result: MatchResult | None = None
    _solved: _Solved | None = None

    def _typed_settings(self) -> dict[str, str]:
        typed = dict(self.form)
        for side in SIDES:
            point = typed.pop(f"{side}-at")
            if typed[side] == "hold-at":
                typed[side] = str(Strategy("hold-at", checked_number("hold", point, HOLD_POINTS)))
        return typed

    def _fill_form(self) -> None:
        super()._fill_form()
        for side, strategy, usual in (("a", self.settings.a, "20"), ("b", self.settings.b, "25")):
            self.form[side] = strategy.kind
            self.form[f"{side}-at"] = str(strategy.point or self.form.get(f"{side}-at", usual))

    def _begin(self) -> Job[Ending]:
        self.result = None
        return self._run(self.settings)

    def _run(self, settings: Settings) -> Job[Ending]:
        pairing = settings._replace(games=0, seed=0, reveal=1)
        if self._solved is None or self._solved.pairing != pairing:
            self._solved = yield from self._solve(pairing)
        a, b, rules = self._solved.a, self._solved.b, settings.rule_set
        self.result = MatchResult(self._solved.exact, MatchTrial(a, b, rules, settings.seed))
        if drags_on(a, b, rules):
            return "drags-on"
        yield from self.result.trial.play(settings.games)
        return "done"

    def _solve(self, pairing: Settings) -> Job[_Solved]:
        goal, rules, odds = pairing.goal, pairing.rule_set, None
        if OPTIMAL in (pairing.a, pairing.b):
            odds = yield from stage(self._odds.solve(goal, rules.key), 0, 0.5)
        a, b = yield from stage(plan_pair(pairing.a, pairing.b, goal, rules, odds), 0.5, 0.7)
        exact = yield from stage(match_plans(a, b, rules.chances), 0.7, 1)
        return _Solved(pairing, a, b, exact)

    def _settings_so_far(self) -> Settings:
        played = sum(self.result.trial.games) if self.result else 0
        return self.settings._replace(games=played or self.settings.games)
