"""What does perfect play look like? The optimal policy, and a position on it."""

import re
from typing import Literal

from pig.common.jobs import Job, stage
from pig.common.typed import whole_number
from pig.screens.lab.experiment import Ending, Experiment
from pig.screens.lab.settings import GOALS, Settings
from pig.strategy.odds import Odds
from pig.strategy.plans import Plans, first_hold, plans_for
from pig.strategy.strategies import OPTIMAL

Map = Literal["overview", "section"]


class Policy:
    """A way of playing, for one goal and rule set. Views cache their work by its identity."""

    def __init__(self, odds: Odds, plans: Plans) -> None:
        self.odds = odds
        self.goal = odds.goal
        self.plans = plans

    def first_holds(self, theirs: int) -> list[int | None]:
        """List, for each of my scores, the first turn total to hold at. None means never."""
        return [first_hold(self.plans[mine][theirs], self.goal - mine) for mine in range(self.goal)]

    def hold_runs(self, mine: int, theirs: int) -> list[range]:
        """Return the turn totals at which it holds, short of the goal."""
        return [range(*run.span()) for run in re.finditer(b"\x01+", self.plans[mine][theirs])]


class MapExperiment(Experiment):
    name = "map"
    policy: Policy | None = None
    _preview: Settings | None = None

    @property
    def shown(self) -> Settings:
        """The position under the mouse, or else the chosen one."""
        return self._preview or self.settings

    def point(self, on: Map, across: float, up: float, choose: bool) -> None:
        """Preview or choose the position at a spot on a map, from 0 to 1 each way."""
        goal = self.settings.goal
        mine, other = (min(goal - 1, int(share * goal)) for share in (across, up))
        if on == "overview":
            self._preview = self.settings._replace(mine=mine, theirs=other)
        else:
            self._preview = self.settings._replace(mine=mine, total=other)
        if choose:
            self._use(self._preview)

    def point_away(self) -> None:
        self._preview = None

    def _typed_settings(self) -> dict[str, str]:
        """Read the form. If only the goal has changed, scale the position to match."""
        old = self.settings
        goal = whole_number(self.form["goal"], GOALS) or old.goal
        moved = {
            "mine": old.mine * goal // old.goal,
            "theirs": old.theirs * goal // old.goal,
            "total": min(old.total, old.total * goal // old.goal),
        }
        untouched = {key: str(n) for key, n in moved.items() if self.form[key] == old.as_text[key]}
        return self.form | untouched

    def _begin(self) -> Job[Ending]:
        odds, self._preview = self.policy and self.policy.odds, None
        if odds and (odds.goal, odds.rules) != (self.settings.goal, self.settings.rules):
            self.policy = None
        return self._solve(self.settings)

    def _solve(self, settings: Settings) -> Job[Ending]:
        if self.policy is None:
            odds = yield from stage(self._odds.solve(settings.goal, settings.rules), 0, 0.8)
            plans = yield from stage(plans_for(OPTIMAL, settings.goal, odds), 0.8, 1)
            self.policy = Policy(odds, plans)
        return "done"
