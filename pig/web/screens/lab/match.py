"""Which strategy wins?"""

from pig.game.rules import RULES
from pig.game.typed import whole_number
from pig.jobs import Job, stage
from pig.lab.settings import Settings
from pig.strategy.match import MatchOdds, match_plans
from pig.strategy.plans import Plans, plan_pair
from pig.strategy.simulate import MatchTrial, drags_on
from pig.strategy.strategies import HOLD_POINTS, OPTIMAL, parse_strategy
from pig.text.words import count
from pig.views.lab import match as view
from pig.web.dom import by_id
from pig.web.screens.lab.experiment import Experiment


class MatchExperiment(Experiment):
    name = "match"
    _solved: tuple[object, Plans, Plans, MatchOdds] | None = None
    _results: tuple[MatchOdds, MatchTrial] | None = None

    def read_form(self) -> dict[str, str]:
        typed = super().read_form()
        for side in "ab":
            at = by_id(f"match-{side}-at")
            at.parentElement.hidden = typed[side] != "hold-at"
            if typed[side] == "hold-at":
                if (point := whole_number(at.value, HOLD_POINTS)) is None:
                    limits = f"{HOLD_POINTS[0]} to {HOLD_POINTS[-1]}"
                    raise ValueError(f"A hold point must be a whole number from {limits}.")
                typed[side] += f"-{point}"
        return typed

    def write_form(self) -> None:
        super().write_form()
        for side, strategy in (("a", self.settings.a), ("b", self.settings.b)):
            at, holds = by_id(f"match-{side}-at"), strategy.startswith("hold-at-")
            at.parentElement.hidden = not holds
            if holds:
                by_id(f"match-{side}").value = "hold-at"
                at.value = strategy.removeprefix("hold-at-")

    def use(self, settings: Settings) -> None:
        self._results = None
        super().use(settings)

    def run(self) -> Job[str]:
        settings, rules = self.settings, RULES[self.settings.rules]
        pairing = parse_strategy(settings.a), parse_strategy(settings.b), settings.goal, rules
        if self._solved is None or self._solved[0] != pairing:
            self.draw()
            odds = None
            if OPTIMAL in pairing:
                odds = yield from stage(self.oracle.solve(settings.goal, rules.key), 0, 0.5)
            a, b = yield from stage(plan_pair(*pairing, odds), 0.5, 0.7)
            exact = yield from stage(match_plans(a, b, rules.chances), 0.7, 1)
            self._solved = pairing, a, b, exact
        _, a, b, exact = self._solved
        trial = MatchTrial(a, b, rules, settings.seed)
        self._results = exact, trial
        if drags_on(a, b, rules):
            return view.DRAGS_ON
        yield from trial.play(settings.games)
        return f"{count(settings.games, 'game')} played."

    def draw(self) -> None:
        for name, panel in (("exact", view.exact), ("running", view.running)):
            if self._results:
                self.panels[name].show(panel(self.settings, *self._results))
            else:
                self.panels[name].hide()

    def stopped(self) -> None:
        if self._results and (played := sum(self._results[1].games)):
            self.settings = self.settings._replace(games=played)
