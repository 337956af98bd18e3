"""Which strategy wins? The exact answer, a simulation, and the marks for a rule of one's own."""

from typing import TYPE_CHECKING, NamedTuple

from pig.app.session import Session
from pig.app.sharing import Shared
from pig.common.jobs import Job, stage
from pig.common.wording import PigError
from pig.screens.lab.draft import Draft, ReplaceDraft
from pig.screens.lab.experiment import Ending, Experiment
from pig.screens.lab.settings import EXAMPLE_RULE, TO_BEAT, Settings, checked_number
from pig.strategy.match import MatchOdds, match_plans
from pig.strategy.plans import Plans, plan_pair
from pig.strategy.rule_links import author_name
from pig.strategy.simulate import MatchTrial, drags_on
from pig.strategy.strategies import HOLD_POINTS, MY_RULE, OPTIMAL, Strategy

if TYPE_CHECKING:
    from pig.screens.lab.marking import Comparisons, Marks

SIDES = ("a", "b")


class MatchResult(NamedTuple):
    exact: MatchOdds
    trial: MatchTrial


class _Solved(NamedTuple):
    pairing: Settings  # without what does not bear on the exact answer
    a: Plans
    b: Plans
    exact: MatchOdds
    first: Strategy  # with its function, if it is a rule


class MatchExperiment(Experiment):
    """Its form splits a strategy in two: `a` is the kind, and `a-at` the hold point."""

    name = "match"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.result: MatchResult | None = None
        self.marks: Marks | None = None
        self.rule_error: PigError | None = None  # in the rule
        self.draft = Draft(session.storage)
        self.visiting: str | None = None  # whose rule is on show, if not mine. It may be nameless
        self.linked_rule = ""  # as that rule came
        self.handed_in: Shared | None = None
        self.lacks_name = False
        self._session = session
        self._solved: _Solved | None = None
        self._comparisons: Comparisons | None = None

    def open(self, settings: Settings) -> None:
        """A link shows its own rule. With none, or with mine, the editor is on my draft."""
        own, own_name = self.draft.rule, ("", author_name(self.draft.author))
        is_mine = not settings.rule or (settings.rule == own and settings.author in own_name)
        self.visiting, self.linked_rule = None if is_mine else settings.author, settings.rule
        self.handed_in, self.lacks_name = None, False
        super().open(settings._replace(rule=settings.rule or own))

    def edit(self, field: str, text: str) -> None:
        if field == "author":
            self.draft.author, self.lacks_name, self.handed_in = text, False, None
            return
        if field == "rule" and text != self.form["rule"]:
            self._change_rule(text)
        if (
            (field, text) == ("a", MY_RULE.kind)
            and text != self.form["a"]
            and self.settings.b == OPTIMAL
        ):
            self.form |= {"b": TO_BEAT.kind, "b-at": str(TO_BEAT.point)}
        super().edit(field, text)

    def back_to_mine(self) -> None:
        self.open(self.settings._replace(rule="", author=""))

    def make_mine(self) -> None:
        def replace() -> None:
            self.draft.rule, self.visiting = self.form["rule"], None
            self.settings = self.settings._replace(author="")

        if self.draft.rule == EXAMPLE_RULE:
            replace()
        else:
            self._session.show(ReplaceDraft(self.draft, replace))

    def hand_in(self) -> str | None:
        """The address of the rule as it now stands, unless something must be put right first."""
        author = author_name(self.draft.author)
        self.lacks_name, self.handed_in = not author, None
        if not self.has_results:
            self.apply()
        if self.lacks_name or self.error or not self.form["rule"].strip():
            return None
        return self.settings._replace(author=author, reveal=1).link

    def note_handed_in(self, shared: Shared) -> None:
        self.handed_in = shared

    def _change_rule(self, text: str) -> None:
        """The old marks go at once, so that nobody takes them for this rule's."""
        if self.visiting is None:
            self.draft.rule = text
        self.settings = self.settings._replace(rule=text, author="")
        self.runner.stop()
        self.ending = self.handed_in = None

    def _read_form(self) -> Settings | None:
        settings = super()._read_form()
        return settings and settings._replace(author=self.settings.author)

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
        pairing = settings._replace(games=0, seed=0, reveal=1, author="")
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
        return _Solved(pairing, a, b, exact, first)

    def _solve_rule(self, pairing: Settings) -> Job[_Solved]:
        from pig.strategy.rule.running import rule_strategy

        return (yield from self._solve(pairing, rule_strategy(pairing.rule)))

    def _mark(self, solved: _Solved) -> "Job[Marks]":
        from pig.screens.lab.marking import comparisons_for, mark

        pairing = solved.pairing
        odds = yield from stage(self._odds.solve(pairing.goal, pairing.rules), 0, 0.1)
        is_perfect = pairing.b == OPTIMAL
        if self._comparisons is None or self._comparisons.perfect.odds is not odds:
            measuring = comparisons_for(odds, solved.b if is_perfect else None)
            self._comparisons = yield from stage(measuring, 0.1, 0.7)
        known = solved.exact.overall if is_perfect else None
        return (yield from stage(mark(solved.first, solved.a, self._comparisons, known), 0.7, 1))

    def _settings_so_far(self) -> Settings:
        played = sum(self.result.trial.games) if self.result else 0
        return self.settings._replace(games=played or self.settings.games)
