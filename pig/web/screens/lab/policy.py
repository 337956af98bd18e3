"""What does perfect play look like?"""

from functools import partial

from pyscript.ffi import is_none

from pig.game.typed import whole_number
from pig.jobs import Job, stage
from pig.lab.settings import GOALS, Settings
from pig.strategy.odds import Odds
from pig.strategy.plans import Plans, plans_for
from pig.strategy.strategies import OPTIMAL
from pig.views.lab import policy as view
from pig.web.dom import Event, by_id, fill, make, on, pointed_at, set_text
from pig.web.screens.lab.experiment import Experiment
from pig.web.tasks import Oracle


class MapExperiment(Experiment):
    name = "map"

    def __init__(self, oracle: Oracle) -> None:
        super().__init__(oracle)
        self._solved: tuple[Odds, Plans] | None = None
        self._against: int | None = None
        for name, panel in self.panels.items():
            panel.body.classList.add("pointable")
            for event in ("pointermove", "click"):
                on(panel.body, event, partial(self._point, name))
            on(panel.body, "pointerleave", lambda _: self._show(self.settings))

    def read_form(self) -> dict[str, str]:
        typed = super().read_form()
        goal = whole_number(typed["goal"], GOALS)
        if goal and goal != self.settings.goal:  # bring the chosen position onto the new map
            for key in ("mine", "theirs", "total"):
                typed[key] = str(getattr(self.settings, key) * goal // self.settings.goal)
        return typed

    def run(self) -> Job[str]:
        settings = self.settings
        if not self._is_solved(settings):
            self._solved = self._against = None
            fill(by_id("reading"), [])
            for panel in self.panels.values():
                panel.hide()
            odds = yield from stage(self.oracle.solve(settings.goal, settings.rules), 0, 0.7)
            plans = yield from stage(plans_for(OPTIMAL, settings.goal, odds), 0.7, 0.9)
            overview = yield from stage(view.overview(plans), 0.9, 1)
            self.panels["overview"].show(overview, view.sampled(overview.data))
            self._solved = odds, plans
            yield 1.0
        self._show(settings)
        return ""

    def _is_solved(self, settings: Settings) -> bool:
        odds = self._solved[0] if self._solved else None
        return odds is not None and (odds.goal, odds.rules) == (settings.goal, settings.rules)

    def _show(self, settings: Settings) -> None:
        if not self._solved or not self._is_solved(settings):
            return
        odds, plans = self._solved
        if settings.theirs != self._against:
            self._against = settings.theirs
            set_text(by_id("against"), settings.theirs)
            self.panels["section"].show(view.section(plans, settings.theirs))
        fill(by_id("reading"), view.reading(odds, settings))
        for name, up in (("overview", settings.theirs), ("section", settings.total)):
            plot = self.panels[name].body.querySelector(".plot")
            if not is_none(old := plot.querySelector(".spot")):
                old.remove()
            plot.append(make(view.marker(odds.goal, settings.mine, up)))

    def _point(self, panel: str, event: Event) -> None:
        """Hovering previews a position, and a click or a tap chooses it."""
        spot = pointed_at(event, self.panels[panel].body)
        if spot is None:
            return
        goal = self.settings.goal
        mine, up = (min(goal - 1, int(share * goal)) for share in spot)
        if panel == "overview":
            settings = self.settings._replace(mine=mine, theirs=up)
        else:
            settings = self.settings._replace(mine=mine, total=up)
        if event.type == "click":
            self.use(settings)
        elif event.pointerType == "mouse":
            self._show(settings)
