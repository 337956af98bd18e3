"""The class screen: the form, the game under way, and the data of finished games."""

from functools import partial

from pig.app.session import ScreenState, Session
from pig.game.class_input import ClassError
from pig.game.totals import read_totals
from pig.records.classes import CLASS_GAMES, SAVED_CLASSES, ClassGame
from pig.records.times import is_believable
from pig.screens.classroom.form import ClassForm
from pig.screens.classroom.table import ClassTable


class Classroom(ScreenState):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.form = ClassForm(session.store)
        self.table = ClassTable(session)
        self.open_tables: set[str] = set()
        self.totals_error: ClassError | None = None
        self.left_out: tuple[str, ...] = ()  # lines of the last paste that had no total
        self._studied_id = self._compared_id = ""
        self._wants_form = False
        self._listed: dict[str, ClassGame] = {}
        self._past: tuple[ClassGame, ...] = ()

    @property
    def is_playing(self) -> bool:
        return self.on_board is not None and self.studied is None

    @property
    def past(self) -> tuple[ClassGame, ...]:
        """The finished games, the latest first. They are read only when something shows them."""
        listed = self.session.store.all(CLASS_GAMES).records
        if listed is not self._listed:
            in_order = sorted(listed.values(), key=self._lateness, reverse=True)
            self._listed, self._past = listed, tuple(in_order)
        return self._past

    @property
    def on_board(self) -> ClassGame | None:
        game = self.table.game
        put_away = game and self._wants_form and game.state.phase == "over"
        return None if self._studied_id or put_away else game

    @property
    def studied(self) -> ClassGame | None:
        """The finished game whose data is on show."""
        if self._studied_id:
            return self.session.store.all(CLASS_GAMES).records.get(self._studied_id)
        return self.on_board if self.on_board and self.on_board.state.phase == "over" else None

    @property
    def is_lost(self) -> bool:
        """Whether the address names a game that is not here."""
        return bool(self._studied_id) and self.studied is None

    @property
    def comparable(self) -> list[ClassGame]:
        studied = self.studied
        return [game for game in self.past if studied and game.scores and game.id != studied.id]

    @property
    def compared(self) -> ClassGame | None:
        """The one that was chosen, or else the latest."""
        others = self.comparable
        return next((g for g in others if g.id == self._compared_id), others[0] if others else None)

    def open(self, address: str) -> None:
        path, _mark, query = address.partition("?")
        self._studied_id, self._wants_form = path.partition("/")[2], bool(query)
        self.totals_error, self.left_out = None, ()
        self.table.update()
        self.table.just_moved = False  # so that a throw from before is not animated again
        if "=" in query:
            self.form.use_link(query)

    def update(self) -> None:
        self.table.update()

    def use_class(self, saved_id: str) -> None:
        if saved := self.session.store.find(SAVED_CLASSES, saved_id):
            self.form.use_class(saved.label, saved.names)

    def start(self) -> None:
        self.table.catch_up()  # another tab may have just begun one
        if not self.table.in_progress and (state := self.form.opening()):
            self.table.start(state, self.form.label, self.form.fields["dice"] == "real")
            self._wants_form, self._studied_id = False, ""
        if self.on_board:  # so that a reload at the end shows the result, and not the form
            self.session.address = "#class"

    def new_game(self) -> None:
        """Back to the form, filled in for the same class. An unfinished game is asked about."""

        def leave(game: ClassGame) -> None:
            self.form.use_rules(game.state.rules)
            self.form.use_class(game.label, game.state.names)
            self.form.fields["dice"] = "real" if game.real_dice else "screen"
            self.table.leave(game.id)

        if game := self.table.game:
            self.session.leave(self.table, game.id, partial(leave, game))

    def set_totals(self, text: str) -> None:
        try:
            totals = read_totals(text)
        except ClassError as error:
            self.totals_error = error
            return
        self.totals_error, self.left_out, store = None, totals.left_out, self.session.store
        # As it is stored now, since another tab may have deleted it or played on.
        game = self.studied and store.find(CLASS_GAMES, self.studied.id)
        if game and CLASS_GAMES.is_finished(game):
            store.save(
                CLASS_GAMES, game.id, self.table.stamped(game._replace(totals=totals.numbers))
            )

    def compare(self, game_id: str) -> None:
        self._compared_id = game_id

    def show_table(self, panel: str, shown: bool) -> None:
        (self.open_tables.add if shown else self.open_tables.discard)(panel)

    def _lateness(self, game: ClassGame) -> tuple[bool, int, str]:
        """A game from a broken clock goes last, or it would be the latest for ever."""
        return is_believable(game.place, self.session.store.clock()), game.place, game.id
