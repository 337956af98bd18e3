"""The pupil's editor. It always shows the stored draft, which only typing in it changes."""

from typing import NamedTuple

from pig.app.dialogs import Confirm, Question
from pig.app.session import Session
from pig.app.sharing import Shared
from pig.common.jobs import Job, stage
from pig.game.characters import COMPUTERS
from pig.screens.lab.experiment import Ending, Experiment
from pig.screens.lab.policy import Policy
from pig.screens.lab.rule.draft import Draft
from pig.screens.lab.settings import TO_BEAT, Settings
from pig.strategy.bots import strategy_of
from pig.strategy.marking import Mark, Marker, marker_for
from pig.strategy.rule_links import Linked, author_name, hand_in_address
from pig.strategy.strategies import KEEP_PACE, Strategy, StrategyError
from pig.text.messages import _


class Marked(NamedTuple):
    """A rule's mark, with all that belongs to it. None of it is ever on show without the rest."""

    settings: Settings
    mark: Mark
    others: dict[Strategy, float]  # the marks to compare it with
    own_map: Policy
    perfect_map: Policy


class Writing(Experiment):
    name = "rule"
    texts = ("rule", "author")

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.draft = Draft(session.storage)
        self.text = self.draft.rule  # as this tab last saw it
        self.result: Marked | None = None
        self.rule_error: StrategyError | None = None
        self.handed_in: Shared | None = None
        self.lacks_name = False
        self._marker: Marker | None = None
        self._session = session

    def open(self, settings: Settings) -> None:
        self.update()
        self.handed_in, self.lacks_name = None, False
        super().open(settings)

    def update(self) -> None:
        """Follow the draft. The old mark goes at once, so that nobody takes it for this rule's."""
        if self.text != self.draft.rule:
            self.text = self.draft.rule
            self.handed_in = None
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
        if not author or _has_other_names(self.text):  # the contest would mark those by their order
            return None
        return hand_in_address(Linked(self.text, author))

    def start_again(self) -> None:
        """Ask, and then bring back the starter and clear the name, for the next pupil."""

        def clear() -> None:
            self.draft.clear()
            self.update()
            self.handed_in, self.lacks_name = None, False
            self.apply()

        detail = _("Your rule and your name will be deleted from this device.")
        self._session.show(Confirm(Question(_("Start again?"), detail, _("Start again")), clear))

    def note_handed_in(self, shared: Shared) -> None:
        self.handed_in = shared

    def _drop_results(self) -> None:
        super()._drop_results()
        self.result = None

    def _begin(self) -> Job[Ending]:
        self.result = self.rule_error = None
        return self._run(self.settings, self.text)

    def _run(self, settings: Settings, text: str) -> Job[Ending]:
        solving = self._odds.solve(settings.goal, settings.rules)
        self._marker = marker = yield from stage(marker_for(solving, self._marker), 0, 0.2)
        try:
            mark = yield from stage(marker.mark(text, needs_our_names=True), 0.2, 0.6)
        except StrategyError as error:
            self.rule_error = error
            return "rule-error"
        is_usual = (settings.rules, settings.goal) == ("classic", 100)
        others = [TO_BEAT, *map(strategy_of, COMPUTERS), *[KEEP_PACE] * is_usual]
        for done, strategy in enumerate(others):
            share = 0.6 + 0.4 * done / len(others)
            yield from stage(marker.mark_named(strategy), share, share)
        maps = Policy(marker.odds, mark.plans), Policy(marker.odds, marker.perfect)
        self.result = Marked(settings, mark, dict(marker.known), *maps)
        return "done"


def _has_other_names(text: str) -> bool:
    from pig.strategy.rule.errors import RuleError  # only once there is a rule
    from pig.strategy.rule.running import compiled

    try:
        compiled(text, needs_our_names=True)
    except RuleError as error:
        return error.code == "our-names"
    return False
