"""Which strategy wins? The exact answer, a simulation, and the marks for a rule of one's own."""

from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from pig.app.session import Session
from pig.game.wording import PigError
from pig.jobs import Job, stage
from pig.records.json_text import compact, parse
from pig.records.save_error import SaveError
from pig.screens.lab.experiment import Ending, Experiment
from pig.screens.lab.settings import EXAMPLE_RULE, Settings, checked_number
from pig.strategy.match import MatchOdds, match_plans
from pig.strategy.plans import Plans, plan_pair
from pig.strategy.simulate import MatchTrial, drags_on
from pig.strategy.strategies import HOLD_POINTS, MY_RULE, OPTIMAL, Strategy, StrategyError

if TYPE_CHECKING:
    from pig.screens.lab.marking import Comparisons, Marks

SIDES = ("a", "b")
_DRAFT = "rule-draft"  # the rule being written, and the one that the address held at the time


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

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.result: MatchResult | None = None
        self.marks: Marks | None = None
        self.rule_error: PigError | None = None  # in the rule
        self._storage = session.storage
        self._solved: _Solved | None = None
        self._comparisons: Comparisons | None = None

    def open(self, settings: Settings) -> None:
        rule = self._draft_instead_of(settings.rule) or EXAMPLE_RULE
        super().open(settings._replace(rule=rule))

    def edit(self, field: str, text: str) -> None:
        if field == "rule":
            self._storage.put(_DRAFT, compact({"text": text, "linked": self.settings.rule}))
        super().edit(field, text)

    def _draft_instead_of(self, linked: str) -> str:
        """A reload gets the draft back. Someone else's link shows their rule instead."""
        with suppress(SaveError):
            match parse(self._storage.get(_DRAFT) or ""):
                case {"text": str(text), "linked": began} if linked in ("", began):
                    return text
        return linked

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
        self.result = self.marks = self.rule_error = None
        return self._run(self.settings)

    def _run(self, settings: Settings) -> Job[Ending]:
        pairing = settings._replace(games=0, seed=0, reveal=1)
        is_rule = settings.a == MY_RULE
        try:
            if self._solved is None or self._solved.pairing != pairing:
                solving = self._solve_rule(pairing) if is_rule else self._solve(pairing, pairing.a)
                self._solved = yield from stage(solving, 0, 0.4 if is_rule else 1)
        except PigError as rule_error:
            self.rule_error = rule_error
            return "rule-error"
        a, b, rules = self._solved.a, self._solved.b, settings.rule_set
        self.result = MatchResult(self._solved.exact, MatchTrial(a, b, rules, settings.seed))
        if is_rule:
            self.marks = yield from stage(self._mark(self._solved), 0.4, 1)
        if drags_on(a, b, rules):
            return "drags-on"
        yield from self.result.trial.play(settings.games)
        return "done"

    def _solve(self, pairing: Settings, first: Strategy) -> Job[_Solved]:
        goal, rules, odds = pairing.goal, pairing.rule_set, None
        if OPTIMAL in (first, pairing.b):
            odds = yield from stage(self._odds.solve(goal, rules.key), 0, 0.5)
        a, b = yield from stage(plan_pair(first, pairing.b, goal, rules, odds), 0.5, 0.7)
        exact = yield from stage(match_plans(a, b, rules.chances), 0.7, 1)
        return _Solved(pairing, a, b, exact)

    def _solve_rule(self, pairing: Settings) -> Job[_Solved]:
        from pig.strategy.rule.running import compile_rule, error_in

        first = MY_RULE._replace(rule=compile_rule(pairing.rule))
        try:
            return (yield from self._solve(pairing, first))
        except StrategyError as error:
            raise error_in(error, pairing.rule) from None

    def _mark(self, solved: _Solved) -> "Job[Marks]":
        from pig.screens.lab.marking import comparisons_for, mark

        pairing = solved.pairing
        odds = yield from stage(self._odds.solve(pairing.goal, pairing.rules), 0, 0.1)
        is_perfect = pairing.b == OPTIMAL
        if self._comparisons is None or self._comparisons.perfect.odds is not odds:
            measuring = comparisons_for(odds, solved.b if is_perfect else None)
            self._comparisons = yield from stage(measuring, 0.1, 0.7)
        known = solved.exact.overall if is_perfect else None
        return (yield from stage(mark(solved.a, self._comparisons, known), 0.7, 1))

    def _settings_so_far(self) -> Settings:
        played = sum(self.result.trial.games) if self.result else 0
        return self.settings._replace(games=played or self.settings.games)
