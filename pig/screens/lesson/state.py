"""A lesson under way. Its address holds its place and its experiment, so a reload keeps both."""

from typing import Literal
from urllib.parse import urlencode

from pig.app.session import ScreenState, Session
from pig.app.timers import Pause, Runner
from pig.common.address import Address
from pig.common.typed import whole_number
from pig.records.classes import CLASS_GAMES
from pig.records.lesson import LessonRecord
from pig.screens.lesson.figures import Figures, figures_for
from pig.screens.lesson.lessons import LESSONS, Step

_AFTER_A_GAME_MS = 2000  # one more press of the clicker must not take the ending away
_DOUBLE_PRESS_MS = 400


class Teaching(ScreenState):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.number, self.at = "1", 0
        self.revealed = False
        self.is_example = False  # a made-up class stands in for the teacher's own
        self.is_unknown = False  # the address named no lesson or step that exists
        self.shows_plan = False
        self.to_print: Literal["plan", "sheet"] = "plan"
        self.figures: Figures = {}
        self.runner = Runner(session.scheduler)
        self.after_next = Pause(session.scheduler)
        self._record = LessonRecord(session.store)
        self._was_playing = False
        self._ending = Pause(session.scheduler)

    @property
    def steps(self) -> tuple[Step, ...]:
        return LESSONS[self.number].steps

    @property
    def step(self) -> Step:
        return self.steps[self.at]

    @property
    def has_secret(self) -> bool:
        return bool(self.step.answer) and not self.revealed

    @property
    def is_playing(self) -> bool:
        return self.session.inner is not None and self.session.inner.is_playing

    @property
    def follows_clicker(self) -> bool:
        return not (self.is_playing or self._ending.is_on or self.session.dialog)

    @property
    def game_elsewhere(self) -> str:
        """The address of a class game that is under way, if this step does not show it."""
        game = self.session.store.under_way(CLASS_GAMES)
        if game is None or self.is_playing or self.is_example:
            return ""
        board = f"/{self._record.slot_of(game.id)}/board"
        steps = enumerate(LESSONS["1"].steps, start=1)
        return next((f"#lesson/1/{n}" for n, step in steps if board in step.address), "#class")

    def open(self, address: Address) -> None:
        number, step = [*address.path, "1", "1"][:2]
        settings = address.settings
        self.number = number if number in LESSONS else "1"
        self.is_example, self.shows_plan = "example" in settings, False
        is_from_the_start = self.number == "1" and not address.path[1:] and not self.is_example
        if is_from_the_start and self._record.finished("second"):  # so this is another class
            self._record.forget()
        at = whole_number(step, range(1, len(self.steps) + 1))
        self.runner.start(figures_for(self.number, self.session.odds), self._take_figures)
        experiment = f"#lab?{urlencode(settings)}" if "experiment" in settings else ""
        self._go_to((at or 1) - 1, "revealed" in settings, experiment)
        self.is_unknown = number not in LESSONS or at is None

    def update(self) -> None:
        if self._was_playing and not self.is_playing:
            self._ending.begin(_AFTER_A_GAME_MS)
        self._was_playing = self.is_playing
        parts = ["example"] * self.is_example + ["revealed"] * self.revealed
        screen, _mark, experiment = self.session.inner_address.partition("?")
        parts += [experiment] if screen == "#lab" else []
        self.publish(f"#lesson/{self.number}/{self.at + 1}?{'&'.join(parts)}".rstrip("?"))

    def close(self) -> None:
        self.runner.stop()

    def next(self) -> None:
        """Reveal the answer, if there is one to reveal, and otherwise move on."""
        if self.after_next.is_on:
            return
        if self.session.inner:
            self.session.inner.settle()
        if self.has_secret:
            self._reveal(True)
        elif self.step != self.steps[-1]:
            self._go_to(self.at + 1)
        if self.step.answer:  # a second press would give it away, or take it away
            self.after_next.begin(_DOUBLE_PRESS_MS)

    def back(self) -> None:
        if self.session.inner:
            self.session.inner.settle()
        if self.revealed:
            self._reveal(False)
        elif self.at:
            self._go_to(self.at - 1)

    def use_example(self, wanted: bool) -> None:
        self.is_example = wanted
        self._go_to(0)

    def toggle_plan(self) -> None:
        self.shows_plan = not self.shows_plan

    def _go_to(self, at: int, revealed: bool = False, experiment: str = "") -> None:
        self.at, self.is_unknown, self._was_playing = at, False, False
        self.shows_plan, self.to_print = False, "plan"
        self._ending.cancel()
        self.after_next.cancel()
        address = self.step.address
        if self.is_example:
            address = address.replace("/lesson/", "/example/")
        self.session.show_inside(
            experiment if experiment and address.startswith("#lab") else address
        )
        self._reveal(revealed and bool(self.step.answer))

    def _reveal(self, revealed: bool) -> None:
        self.revealed = revealed
        if self.session.inner:
            self.session.inner.present(self.step.panels, revealed=not self.has_secret)

    def _take_figures(self, figures: Figures) -> None:
        self.figures = self.figures | figures
