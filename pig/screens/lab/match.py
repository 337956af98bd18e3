"""Which strategy wins? The exact answer, and a simulation."""

from typing import NamedTuple

from pig.app.dialogs import Confirm, Question
from pig.app.session import Session
from pig.common.address import Address
from pig.common.jobs import Job, stage
from pig.common.wording import PigError
from pig.screens.lab.experiment import Ending, Experiment
from pig.screens.lab.rule.draft import EXAMPLE_RULE, Draft
from pig.screens.lab.settings import Settings, checked_number, match_link
from pig.strategy.marking import Mark, Marker, marker_for
from pig.strategy.match import MatchOdds, match_plans
from pig.strategy.plans import Plans, plan_pair
from pig.strategy.rule_links import Linked, author_name, linked_in
from pig.strategy.simulate import MatchTrial, drags_on
from pig.strategy.strategies import HOLD_POINTS, MY_RULE, OPTIMAL, Strategy
from pig.text.messages import _

LINKED = "linked"  # in the form, the choice of a rule that came in a link
SIDES = ("a", "b")


class MatchResult(NamedTuple):
    exact: MatchOdds
    trial: MatchTrial
    mark: Mark | None  # if A is a rule


class _Solved(NamedTuple):
    pairing: tuple[Settings, str]  # all that bears on the exact answer, with any rule's text
    a: Plans
    b: Plans
    exact: MatchOdds
    mark: Mark | None


class MatchExperiment(Experiment):
    """Its form splits a strategy in two: `a` is the kind, and `a-at` the hold point.

    A may be a rule: my draft, which is only read here, or one from a link, which is never stored.
    """

    name = "match"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.result: MatchResult | None = None
        self.rule_error: PigError | None = None
        self.visited: Linked | None = None
        self.is_visiting = False  # whether the rule is that one, and not mine
        self._draft = Draft(session.storage)
        self._session = session
        self._solved: _Solved | None = None
        self._marker: Marker | None = None
        self._run_with = ""  # the rule that the results belong to

    @property
    def rule(self) -> Linked:
        """Strategy A's rule, which is empty unless A is one."""
        if self.settings.a != MY_RULE:
            return Linked("")
        return self.visited if self.visited and self.is_visiting else Linked(self._draft.rule)

    @property
    def link(self) -> str:
        return match_link(self.settings, self.rule) if self.rule.rule else self.settings.link

    def read_link(self, address: Address) -> None:
        self.is_visiting = False
        if address.settings.get("a") == MY_RULE.kind:
            linked, own_names = linked_in(address.settings), ("", author_name(self._draft.author))
            if linked.rule != self._draft.rule or linked.author not in own_names:
                self.visited, self.is_visiting = linked, True

    def open(self, settings: Settings) -> None:
        self.update()
        super().open(settings)

    def update(self) -> None:
        if self.rule.rule != self._run_with:
            self._drop_results()

    def edit(self, field: str, text: str) -> None:
        if field == "a" and text in (MY_RULE.kind, LINKED):
            self.is_visiting = text == LINKED
        super().edit(field, text)

    def make_mine(self) -> None:
        rule, mine = self.rule.rule, self._draft.rule

        def replace() -> None:
            self._draft.rule, self.is_visiting = rule, False
            self._fill_form()

        if mine == EXAMPLE_RULE:
            replace()
        else:
            detail = _("The rule that you wrote on this device will be gone.")
            question = Question(_("Make this your rule?"), detail, yes=_("Replace my rule"))
            self._session.show(Confirm(question, replace, applies=lambda: self._draft.rule == mine))

    def _typed_settings(self) -> dict[str, str]:
        typed = self.form | {"wait": "0"}
        for side in SIDES:
            point = typed.pop(f"{side}-at")
            if typed[side] == "hold-at":
                typed[side] = str(Strategy("hold-at", checked_number("hold", point, HOLD_POINTS)))
        return typed | ({"a": MY_RULE.kind} if typed["a"] == LINKED else {})

    def _fill_form(self) -> None:
        super()._fill_form()
        for side, strategy, usual in (("a", self.settings.a, "20"), ("b", self.settings.b, "25")):
            self.form[side] = strategy.kind
            self.form[f"{side}-at"] = str(strategy.point or self.form.get(f"{side}-at", usual))
        if self.settings.a == MY_RULE and self.is_visiting:
            self.form["a"] = LINKED

    def _begin(self) -> Job[Ending]:
        self.result = self.rule_error = None
        self._run_with = self.rule.rule
        return self._run(self.settings, self._run_with)

    def _run(self, settings: Settings, rule: str) -> Job[Ending]:
        pairing = settings._replace(games=0, seed=0, wait=0, reveal=1), rule
        try:
            if self._solved is None or self._solved.pairing != pairing:
                self._solved = yield from self._solve(*pairing)
        except PigError as rule_error:
            self.rule_error = rule_error
            return "rule-error"
        a, b, rules = self._solved.a, self._solved.b, settings.rule_set
        self.result = MatchResult(
            self._solved.exact, MatchTrial(a, b, rules, settings.seed), self._solved.mark
        )
        if drags_on(a, b, rules):
            return "drags-on"
        if not settings.wait:
            yield from self.result.trial.play(settings.games)
        return "done"

    def _solve(self, settings: Settings, rule: str) -> Job[_Solved]:
        goal, rules, odds, mark = settings.goal, settings.rule_set, None, None
        if settings.a == MY_RULE:
            solving = self._odds.solve(goal, rules.key)
            self._marker = marker = yield from stage(marker_for(solving, self._marker), 0, 0.2)
            mark = yield from stage(marker.mark(rule, not self.is_visiting), 0.2, 0.5)
            b, _same = yield from stage(
                plan_pair(settings.b, settings.b, goal, rules, marker.odds), 0.5, 0.7
            )
            a = mark.plans
        else:
            if OPTIMAL in (settings.a, settings.b):
                odds = yield from stage(self._odds.solve(goal, rules.key), 0, 0.5)
            a, b = yield from stage(plan_pair(settings.a, settings.b, goal, rules, odds), 0.5, 0.7)
        exact = yield from stage(match_plans(a, b, rules.chances), 0.7, 1)
        return _Solved((settings, rule), a, b, exact, mark)

    def _settings_so_far(self) -> Settings:
        played = sum(self.result.trial.games) if self.result else 0
        return self.settings._replace(games=played or self.settings.games)
