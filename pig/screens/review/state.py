"""The review of a finished game: working it out, and stepping through it."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from pig.app.session import ScreenState, Session
from pig.app.sharing import Shared
from pig.app.timers import Runner
from pig.common.address import Address
from pig.common.jobs import Job, finish, stage
from pig.game.turns import State
from pig.records.backup import Backup
from pig.records.game_link import game_at
from pig.records.importing import Import
from pig.records.save_error import SaveError
from pig.records.save_format import GAMES, SavedGame
from pig.strategy.odds import is_exact
from pig.strategy.review import Review, face_counts, replaying, review

PAGE_SIZE = 100  # rows of the table of moves


class Analysis:
    """All that is known of one game. Views cache their work by its identity."""

    def __init__(self, states: list[State], found: Review | None) -> None:
        self.states = states
        self.final = states[-1]
        self.review = found  # only where the odds are exact
        self.faces = face_counts(states)


class Reviewing(ScreenState):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.game: SavedGame | None = None
        self.error: SaveError | None = None
        self.analysis: Analysis | None = None
        self.step = 0
        self.is_stepping = False  # whether the controls for going through the moves are unfolded
        self.page: int | None = None  # None while the table is closed
        self.runner = Runner(session.scheduler)
        self.is_from_link = False
        self.shared: Shared | None = None
        self.saved_as_file: Literal["too-long", "local-file"] | None = None  # and why
        self.keep_error: SaveError | None = None
        self._game_id = ""  # in the records: for a game from a link, once it has been kept

    @property
    def last_page(self) -> int:
        return len(self.game.moves) // PAGE_SIZE if self.game else 0

    @property
    def keeping(self) -> Literal["kept", "differs"] | None:
        """What has become of a game from a link, as the records stand now."""
        stored = self.session.store.find(GAMES, self._game_id) if self._game_id else None
        if not (self.is_from_link and stored and self.game):
            return None
        return "kept" if stored.moves == self.game.moves else "differs"

    @property
    def needs_newer_release(self) -> bool:
        return self.error is not None and self.error.code == "newer-link"

    def open(self, address: Address) -> None:
        first, *rest = address.path or ("",)
        self.is_from_link, self.error = first == "shared", None
        self._game_id = "" if self.is_from_link else first.lower()
        if self.is_from_link:
            self._show(partial(game_at, "".join(rest)))

    def update(self) -> None:
        if not self.is_from_link:
            self._show(partial(self.session.games.load, self._game_id))
            if self.game:
                self.session.grader.consider(self.game)

    def close(self) -> None:
        self.runner.stop()
        self.game = self.analysis = self.page = None
        self.shared = self.saved_as_file = self.keep_error = None
        self.is_stepping = False

    def keep(self) -> None:
        """Add a game from a link to this device's records."""
        if self.game:
            session, self.keep_error = self.session, None
            backup = Backup({GAMES: [session.games.dated(self.game)]}, {})
            adding = Import(session.games, session.far_games, backup)
            try:
                finish(adding.run())
                self._game_id = adding.ids[self.game.id]
            except SaveError as error:
                self.keep_error = error

    def note_shared(self, shared: Shared) -> None:
        self.shared = shared if self.is_open else None

    def go_to(self, step: int) -> None:
        if self.analysis:
            self.step = max(0, min(step, self.analysis.final.moves))

    def show_move(self, step: int) -> None:
        self.is_stepping = True
        self.go_to(step)

    def unfold_steps(self, unfolded: bool) -> None:
        self.is_stepping = unfolded

    def show_table(self, shown: bool) -> None:
        """Open the table of moves on the page of the chosen move, or close it."""
        at_the_end = self.game is None or self.step == len(self.game.moves)
        self.page = (0 if at_the_end else self.step // PAGE_SIZE) if shown else None

    def turn_page(self, by: int) -> None:
        self.page = max(0, min((self.page or 0) + by, self.last_page))

    def _analyse(self, game: SavedGame) -> Job[Analysis]:
        setup = game.state.setup
        states = yield from stage(replaying(setup, game.moves), 0, 0.05)
        if not is_exact(setup):
            return Analysis(states, None)
        odds = yield from stage(self.session.odds.solve(setup.goal, setup.rules.key), 0.05, 0.9)
        return Analysis(states, (yield from stage(review(states, odds), 0.9, 1)))

    def _show(self, read: Callable[[], SavedGame | None]) -> None:
        try:
            game, self.error = read(), None
        except SaveError as error:
            game, self.error = None, error
        if game is None or not game.state.over:
            self.close()
            return
        before, self.game = self.game, game
        if before is None:
            self.step = len(game.moves)
        if before is None or before.state != game.state:
            self.runner.start(self._analyse(game), self._analysed)

    def _analysed(self, analysis: Analysis) -> None:
        self.analysis = analysis
        self.go_to(self.step)
