"""A lesson under way. Its address holds its place, its games and its experiment."""

from typing import Literal
from urllib.parse import urlencode

from pig.app.class_games import make_way
from pig.app.session import ScreenState, Session
from pig.app.timers import Pause, Runner
from pig.common.address import Address
from pig.common.typed import whole_number
from pig.records.classes import CLASS_GAMES, ClassGame
from pig.screens.lesson.figures import Figures, figures_for
from pig.screens.lesson.lessons import GAMES, LESSONS, Step

_AFTER_A_GAME_MS = 2000  # one more press of the clicker must not take the ending away
_DOUBLE_PRESS_MS = 400
_MOST_TO_CARRY_ON = 12
_BOARD = "#class/board/"


class Teaching(ScreenState):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.number, self.at = "1", 0
        self.revealed = False
        self.games: dict[str, str] = {}  # their ids, by the names in `GAMES`
        self.is_choosing = False  # between a new class, and carrying on with an earlier one
        self.has_lost_games = False  # the address named games that are not here
        self.left_at = ""  # the address of the lesson that this tab was last teaching
        self.is_example = False  # a made-up class stands in for the teacher's own
        self.is_unknown = False  # the address named no lesson or step that exists
        self.shows_plan = False
        self.to_print: Literal["plan", "sheet"] | None = None  # or else what is on the screen
        self.figures: Figures = {}
        self.runner = Runner(session.scheduler)
        self.after_next = Pause(session.scheduler)
        self._plotted: object = None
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
        return not (
            self.is_choosing or self.is_playing or self._ending.is_on or self.session.dialog
        )

    @property
    def game_elsewhere(self) -> str:
        """The address of a class game that is under way, if this step does not show it."""
        game = self.session.store.under_way(CLASS_GAMES)
        if game is None or self.is_playing or self.is_example or self.is_choosing:
            return ""
        for number, step in enumerate(self.steps, start=1):
            if self.games.get(step.plays) == game.id:
                return f"#lesson/1/{number}?{urlencode(self.games)}"
        return "#class"

    @property
    def to_carry_on(self) -> list[ClassGame]:
        """The recent games of Greedy Pig, the latest first."""
        greedy = [game for game in self._stored_games() if game.state.rules.game == "greedy-pig"]
        return greedy[:_MOST_TO_CARRY_ON]

    def open(self, address: Address) -> None:
        number, step = [*address.path, "", ""][:2]
        settings = address.settings
        self.number = number if number in LESSONS else "1"
        self.is_example = "example" in settings
        self.games = {name: game_id for name, game_id in address.only(GAMES).items() if game_id}
        at = whole_number(step or "1", range(1, len(self.steps) + 1))
        self.at = (at or 1) - 1
        self.runner.start(figures_for(self.number, self.session.odds), self._take_figures)
        # A second game that was never begun is dropped, and its step simply begins another.
        lost = self._lost_games() - ({self.step.plays} - {"first"})
        self.has_lost_games = bool(lost) and not self.is_example
        needs_a_game = not step or (self.at > 0 and "{first}" in self.step.address)
        could_choose = needs_a_game and self.number == "1" and not (self.games or self.is_example)
        if self.has_lost_games or (could_choose and self.to_carry_on):
            self.is_choosing, self.revealed, self.at, self.shows_plan = True, False, 0, False
        else:
            experiment = f"#lab?{urlencode(settings)}" if "experiment" in settings else ""
            self._go_to(self.at, "revealed" in settings, experiment)
        self.is_unknown = number not in ("", *LESSONS) or at is None

    def update(self) -> None:
        if self.is_choosing:
            return
        if self._was_playing and not self.is_playing:
            self._ending.begin(_AFTER_A_GAME_MS)
        if self.is_playing and not self._was_playing:
            self.shows_plan = False  # the board needs the room
        self._was_playing = self.is_playing
        self._note_the_steps_game()
        if (plotted := self._totals()) != self._plotted:  # new totals come before their answer
            self._plotted = plotted
            self._reveal(False)
        screen, _mark, experiment = self.session.inner_address.partition("?")
        parts = ["example" if self.is_example else urlencode(self.games)]
        parts += ["revealed"] * self.revealed + [experiment] * (screen == "#lab")
        query = "&".join(filter(None, parts))
        self.publish(f"#lesson/{self.number}/{self.at + 1}?{query}".rstrip("?"))
        if self.games:
            self.left_at = self.session.address

    def start_new_class(self) -> None:
        def start() -> None:
            self.games, self.left_at = {}, ""
            self._go_to(0)

        make_way(self.session, start)

    def carry_on(self, game_id: str) -> None:
        """Go back to the lesson that a game was part of, or begin one with it as the first."""
        store = self.session.store
        game = store.find(CLASS_GAMES, game_id)
        if game is None:
            return
        if store.find(CLASS_GAMES, game.first_id):
            self.games, name = {"first": game.first_id, "second": game.id}, "second"
        else:
            self.games, name = {"first": game.id}, "first"
        at = [step.plays for step in self.steps].index(name)
        self._go_to(at + 1 if CLASS_GAMES.is_finished(game) else at)

    def close(self) -> None:
        self.runner.stop()
        self.to_print = None

    def next(self) -> None:
        """Reveal the answer, if there is one to reveal, and otherwise move on."""
        if self.after_next.is_on or self.is_choosing:
            return
        if self.session.inner and self.session.inner.settle():
            pass  # the class must see its plot before the answer
        elif self.has_secret:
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
        self.is_example, self.games = wanted, {}
        self._go_to(0)

    def toggle_plan(self) -> None:
        self.shows_plan = not self.shows_plan

    def _go_to(self, at: int, revealed: bool = False, experiment: str = "") -> None:
        self.session.show_inside(None)  # which may drop a game that was never begun
        lost = self._lost_games()
        self.games = {name: self.games[name] for name in self.games if name not in lost}
        if "first" in self.games and "second" not in self.games:  # it may have been begun before
            seconds = [g.id for g in self._stored_games() if g.first_id == self.games["first"]]
            self.games |= {"second": seconds[0]} if seconds else {}
        self.at, self.to_print = at, None
        self.is_unknown = self.is_choosing = self.shows_plan = self._was_playing = False
        self._ending.cancel()
        self.after_next.cancel()
        is_an_experiment = self.step.address.startswith("#lab")
        self.session.show_inside(experiment if experiment and is_an_experiment else self._inside())
        self._plotted = self._totals()
        self._reveal(revealed and bool(self.step.answer))

    def _inside(self) -> str:
        """Make the address of what this step shows."""
        games = dict(zip(GAMES, GAMES, strict=True)) if self.is_example else self.games
        if self.step.plays in games:
            address = _BOARD + games[self.step.plays]
        else:
            address = self.step.address.format_map(dict.fromkeys(GAMES, "none") | games)
        return address.replace("#class/", "#class/example/") if self.is_example else address

    def _note_the_steps_game(self) -> None:
        """Take up a game that has just begun in this step, or drop one that has been left."""
        name, inside = self.step.plays, self.session.inner_address
        game_id = inside.removeprefix(_BOARD) if inside.startswith(_BOARD) else ""
        if name and not self.is_example and game_id != self.games.get(name, ""):
            earlier = {each: self.games[each] for each in self.games if each != name}
            self.games = {} if name == "first" else earlier  # a new first may be another class
            self.games |= {name: game_id} if game_id else {}

    def _stored_games(self) -> list[ClassGame]:
        """List the class games, the latest first."""
        store = self.session.store
        games = [store.under_way(CLASS_GAMES), *store.all(CLASS_GAMES).records.values()]
        return sorted(filter(None, games), key=lambda game: -game.place)

    def _lost_games(self) -> set[str]:
        store = self.session.store
        return {name for name in self.games if not store.find(CLASS_GAMES, self.games[name])}

    def _totals(self) -> object:
        games = (self.session.store.find(CLASS_GAMES, each) for each in self.games.values())
        return [game.totals for game in games if game and game.totals]

    def _reveal(self, revealed: bool) -> None:
        self.revealed = revealed
        if self.session.inner:
            self.session.inner.present(self.step.parts, revealed=not self.has_secret)

    def _take_figures(self, figures: Figures) -> None:
        self.figures = self.figures | figures
