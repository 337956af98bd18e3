"""A class's contest: every handed-in rule against perfect play, and then against each other."""

from itertools import combinations, product
from typing import NamedTuple

from pig.app.session import Session
from pig.common.jobs import Job, stage
from pig.common.wording import PigError
from pig.records.inventory import CONTEST_LINKS
from pig.screens.lab.entries import Pasted, read_entries
from pig.screens.lab.experiment import Ending, Experiment
from pig.screens.lab.marking import better_opposite
from pig.screens.lab.settings import Settings
from pig.strategy.bots import STRATEGIES
from pig.strategy.plans import plan_pair, plans_for
from pig.strategy.round_robin import RoundRobin
from pig.strategy.strategies import OPTIMAL, Strategy, StrategyError


class Checked(NamedTuple):
    """A rule that has been through the checker: its player in the round robin, or why not."""

    player: int | None = None
    error: StrategyError | None = None
    opposite: float | None = None


class Field:
    """All that has been worked out for one goal and rule set, so that a second run is quick."""

    def __init__(self, settings: Settings) -> None:
        self.goal, self.rules = settings.goal, settings.rule_set
        self.robin = RoundRobin(self.rules.chances)
        self.computers: dict[Strategy, int] = {}
        self.checked: dict[str, Checked] = {}  # by a rule's text


class Contest(Experiment):
    name = "contest"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.links = ""
        self.entries: list[Pasted] = []
        self.left_out: list[str] = []
        self.field = Field(self.settings)
        self.places_shown = 0  # from the last, while the rest are hidden
        self._storage = session.storage

    def open(self, settings: Settings) -> None:
        stored = self._storage.get(CONTEST_LINKS) or ""
        if stored != self.links:
            self.links, self.ending = stored, None
        super().open(settings)

    def edit(self, field: str, text: str) -> None:
        if field != "links":
            super().edit(field, text)
        elif text != self.links:
            self.links, self.ending, self.error = text, None, None
            self.runner.stop()
            self._storage.put(CONTEST_LINKS, text or None)

    def checked(self, entry: Pasted) -> Checked:
        return self.field.checked.get(entry.rule) or Checked(error=entry.error)

    @property
    def players(self) -> list[int]:
        """One for each entry that runs, so identical rules are there twice."""
        return [p for entry in self.entries if (p := self.checked(entry).player) is not None]

    @property
    def all_are_checked(self) -> bool:
        return all(entry.error or entry.rule in self.field.checked for entry in self.entries)

    def reveal_next(self) -> None:
        """From last place to first."""
        self.places_shown = 0 if self.settings.reveal else self.places_shown + 1
        self.set_reveal(int(self.places_shown >= len(self.players)))

    def _begin(self) -> Job[Ending]:
        settings, self.places_shown = self.settings, 0
        if (self.field.goal, self.field.rules) != (settings.goal, settings.rule_set):
            self.field = Field(settings)
        try:
            self.entries, self.left_out = read_entries(self.links)
        except PigError as error:
            self.entries, self.left_out, self.error = [], [], error
        return self._run(self.field)

    def _run(self, field: Field) -> Job[Ending]:
        rules = list(dict.fromkeys(entry.rule for entry in self.entries if not entry.error))
        if not rules:
            return "done"
        odds = yield from stage(self._odds.solve(field.goal, field.rules.key), 0, 0.02)
        for strategy in [each for each in STRATEGIES.values() if each not in field.computers]:
            plans = yield from stage(plans_for(strategy, field.goal, odds), 0.02, 0.02)
            field.computers[strategy] = field.robin.enter(plans)

        checking = 4 / (4 + len(rules) / 2 + len(field.computers))  # its share of the work
        for done, rule in enumerate(rules):
            if rule not in field.checked:
                share = checking * done / len(rules)
                field.checked[rule] = yield from stage(_check(rule, field), share, share)
        players = list(dict.fromkeys(self.players))
        pairs = [*combinations(players, 2), *product(field.computers.values(), players)]
        for done, pair in enumerate(pairs):
            share = checking + (1 - checking) * done / len(pairs)
            yield from stage(field.robin.play(*pair), share, share)
        return "done"


def _check(rule: str, field: Field) -> Job[Checked]:
    from pig.strategy.rule.running import rule_strategy  # only once there is a rule

    yield 0
    try:
        strategy = rule_strategy(rule)
        plans, _same = yield from plan_pair(strategy, strategy, field.goal, field.rules)
    except StrategyError as error:
        return Checked(error=error)
    robin, perfect = field.robin, field.computers[OPTIMAL]
    player = robin.enter(plans)
    chance = yield from robin.play(player, perfect)
    opposite = yield from better_opposite(strategy, chance, robin.plans[perfect], field.rules)
    return Checked(player, opposite=opposite)
