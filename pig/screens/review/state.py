"""The review of a finished game: working it out, and stepping through it."""

from pig.app.session import Session
from pig.app.timers import Runner
from pig.game.turns import State
from pig.jobs import Job, finish, stage
from pig.records import backup
from pig.records.game_link import ADDRESS, game_at
from pig.records.save_error import SaveError
from pig.records.save_format import SavedGame
from pig.strategy.bots import table_goal
from pig.strategy.odds import is_exact
from pig.strategy.review import Review, face_counts, replaying, review
from pig.strategy.rough_review import RoughReview, rough_review

PAGE = 100  # rows of the table of moves


class Analysis:
    """All that is known of one game. Views cache their work by its identity."""

    def __init__(self, states: list[State], found: Review | RoughReview) -> None:
        self.states = states
        self.final = states[-1]
        self.review = found if isinstance(found, Review) else None  # where the odds are exact
        self.rough = found if isinstance(found, RoughReview) else None
        self.faces = face_counts(states)


class Reviewing:
    def __init__(self, session: Session) -> None:
        self.game: SavedGame | None = None
        self.error: SaveError | None = None
        self.analysis: Analysis | None = None
        self.step = 0
        self.page: int | None = None  # None while the table is closed
        self.runner = Runner(session.scheduler, session.detail_changed)
        self._session = session
        self._address = ""
        self.is_shared = False  # it came in a link, and is not stored
        self.kept: bool | SaveError = False

    @property
    def last_page(self) -> int:
        return len(self.game.moves) // PAGE if self.game else 0

    def open(self, address: str) -> None:
        self._address, self.is_shared, self.kept = address, address.startswith(ADDRESS), False
        self.follow()
        self.step = len(self.game.moves) if self.game else 0

    def close(self) -> None:
        self.runner.stop()
        self.game = self.analysis = self.page = None

    def follow(self) -> None:
        before, self.error = self.game, None
        try:
            game = (before or game_at(self._address)) if self.is_shared else self._stored()
        except SaveError as error:
            game, self.error = None, error
        if game is None or not game.state.over:
            self.close()
        elif before is None or before.state != game.state:
            self.game = game
            if not self.is_shared:
                self._session.grader.consider(game)
            self.runner.start(self._analyse(game), self._analysed)

    def keep(self) -> None:
        """Add a shared game to this device's records."""
        if self.game:
            try:
                finish(backup.merge(self._session.games, backup.of_one(self.game).encode()))
                self.kept = True
            except SaveError as error:
                self.kept = error
            self._session.records_changed()

    def go_to(self, step: int) -> None:
        if self.analysis:
            self.step = max(0, min(step, self.analysis.final.moves))
            self._session.detail_changed()

    def show_table(self, shown: bool) -> None:
        """The table opens on the page that holds the chosen move, or else on its first."""
        at_the_end = self.game is None or self.step == len(self.game.moves)
        self.page = (0 if at_the_end else self.step // PAGE) if shown else None
        self._session.detail_changed()

    def turn_page(self, by: int) -> None:
        self.page = max(0, min((self.page or 0) + by, self.last_page))
        self._session.detail_changed()

    def _analyse(self, game: SavedGame) -> Job[Analysis]:
        setup = game.state.setup
        states = yield from stage(replaying(setup, game.moves), 0, 0.05)
        solving = self._session.odds.solve(table_goal(setup), setup.rules.key)
        odds = yield from stage(solving, 0.05, 0.9)
        if is_exact(setup):
            return Analysis(states, (yield from stage(review(states, odds), 0.9, 1)))
        return Analysis(states, (yield from stage(rough_review(states, odds), 0.9, 1)))

    def _stored(self) -> SavedGame | None:
        return self._session.games.load(self._address.partition("/")[2].rstrip("/").lower())

    def _analysed(self, analysis: Analysis) -> None:
        self.analysis = analysis
        self.go_to(self.step)
