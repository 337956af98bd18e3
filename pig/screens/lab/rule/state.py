"""The pupil's editor. It always shows the stored draft, which only typing in it changes."""

from pig.app.session import Session
from pig.app.sharing import Shared
from pig.common.jobs import Job, stage
from pig.screens.lab.experiment import Ending, Experiment
from pig.screens.lab.policy import Policy
from pig.screens.lab.rule.draft import Draft
from pig.screens.lab.settings import TO_BEAT, Settings
from pig.strategy.bots import STRATEGIES
from pig.strategy.marking import Mark, Marker, marker_for
from pig.strategy.odds import USUAL_GOAL
from pig.strategy.rule_links import Linked, author_name, hand_in_address
from pig.strategy.strategies import KEEP_PACE, StrategyError


class Writing(Experiment):
    name = "rule"
    texts = ("rule", "author")

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.draft = Draft(session.storage)
        self.text = self.draft.rule  # as this tab last saw it
        self.marker: Marker | None = None
        self.mark: Mark | None = None
        self.maps: tuple[Policy, Policy] | None = None  # the rule's, and perfect play's
        self.rule_error: StrategyError | None = None
        self.handed_in: Shared | None = None
        self.lacks_name = False

    def open(self, settings: Settings) -> None:
        self.update()
        self.handed_in, self.lacks_name = None, False
        super().open(settings)

    def update(self) -> None:
        """Follow the draft. The old mark goes at once, so that nobody takes it for this rule's."""
        if self.text != self.draft.rule:
            self.text = self.draft.rule
            self.maps = self.handed_in = None
            self._drop_results()

    def edit(self, field: str, text: str) -> None:
        if field == "author":
            if text != self.draft.author:
                self.draft.author, self.lacks_name, self.handed_in = text, False, None
        elif field == "rule":
            is_up_to_date = self.text == self.draft.rule  # or another tab has written a newer one
            if is_up_to_date and text != self.text:
                self.draft.rule = text
            self.update()
        else:
            super().edit(field, text)

    def hand_in(self) -> str | None:
        """Return the address to hand in, if there is a name. The rule is checked meanwhile."""
        self.update()
        author = author_name(self.draft.author)
        self.lacks_name, self.handed_in = not author, None
        if not self.has_results or self.ending == "stopped":
            self.apply()
        return hand_in_address(Linked(self.text, author)) if author else None

    def note_handed_in(self, shared: Shared) -> None:
        self.handed_in = shared

    def _drop_results(self) -> None:
        super()._drop_results()
        self.mark = None

    def _begin(self) -> Job[Ending]:
        self.mark = self.maps = self.rule_error = None
        return self._run(self.settings, self.text)

    def _run(self, settings: Settings, text: str) -> Job[Ending]:
        solving = self._odds.solve(settings.goal, settings.rules)
        self.marker = marker = yield from stage(marker_for(solving, self.marker), 0, 0.2)
        try:
            mark = yield from stage(marker.mark(text), 0.2, 0.6)
        except StrategyError as error:
            self.rule_error = error
            return "rule-error"
        yield from stage(marker.mark_named(TO_BEAT), 0.6, 0.7)
        self.mark = mark
        is_usual = (settings.rules, settings.goal) == ("classic", USUAL_GOAL)
        for strategy in [*STRATEGIES.values(), *[KEEP_PACE] * is_usual]:
            yield from stage(marker.mark_named(strategy), 0.8, 0.8)
        self.maps = Policy(marker.odds, mark.plans), Policy(marker.odds, marker.perfect)
        return "done"
