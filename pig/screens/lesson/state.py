"""A lesson under way. Its address holds its place, so a reload keeps it."""

from pig.app.session import ScreenState, Session
from pig.app.timers import Pause, Runner
from pig.common.address import Address
from pig.common.typed import whole_number
from pig.records.classes import CLASS_GAMES
from pig.screens.lesson.figures import Figures, figures_for
from pig.screens.lesson.lessons import LESSONS, Step

_AFTER_A_GAME_MS = 2000  # one more press of the clicker must not take the ending away


class Teaching(ScreenState):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.number, self.at = "1", 0
        self.revealed = False
        self.is_unknown = False  # the address named no lesson or step that exists
        self.figures: Figures = {}
        self.runner = Runner(session.scheduler)
        self._played = False  # this step's game has begun, so its board shows and not the form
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
    def has_game_elsewhere(self) -> bool:
        """Whether a class game is under way, and this step does not show it."""
        store = self.session.store
        game = store.find(CLASS_GAMES, store.in_play(CLASS_GAMES)[0])
        return game is not None and game.state.phase != "over" and not self.is_playing

    def open(self, address: Address) -> None:
        number, step = [*address.path, "1", "1"][:2]
        flags = address.settings
        self.number = number if number in LESSONS else "1"
        at = whole_number(step, range(1, len(self.steps) + 1))
        self.runner.start(figures_for(self.number, self.session.odds), self._take_figures)
        self._go_to((at or 1) - 1, revealed="revealed" in flags, played="played" in flags)
        self.is_unknown = number not in LESSONS or at is None

    def update(self) -> None:
        if self._was_playing and not self.is_playing:
            self._ending.begin(_AFTER_A_GAME_MS)
        self._was_playing = self.is_playing
        self._played = self._played or self.is_playing
        flags = ["played"] * self._played + ["revealed"] * self.revealed
        self.publish(f"#lesson/{self.number}/{self.at + 1}?{'&'.join(flags)}".rstrip("?"))

    def close(self) -> None:
        self.runner.stop()

    def next(self) -> None:
        """It reveals the answer, if there is one to reveal, and otherwise moves on."""
        if self.has_secret:
            self._reveal(True)
        elif self.step != self.steps[-1]:
            self._go_to(self.at + 1)

    def back(self) -> None:
        if self.revealed:
            self._reveal(False)
        elif self.at:
            self._go_to(self.at - 1)

    def _go_to(self, at: int, revealed: bool = False, played: bool = False) -> None:
        self.at, self.is_unknown, self._was_playing = at, False, False
        self._ending.cancel()
        self._played = played and self.step.is_a_game
        self.session.show_inside("#class" if self._played else self.step.address)
        self._reveal(revealed and bool(self.step.answer))

    def _reveal(self, revealed: bool) -> None:
        self.revealed = revealed
        if self.session.inner:
            self.session.inner.present(self.step.panels, revealed=not self.has_secret)

    def _take_figures(self, figures: Figures) -> None:
        self.figures = self.figures | figures
