"""The class screen: the form, the game under way, and the data of finished games."""

from collections.abc import Collection
from contextlib import suppress
from functools import partial

from pig.app.session import ScreenState, Session
from pig.class_game.rounds import ClassRules
from pig.class_game.settings import ClassError, check_class_rules
from pig.class_game.totals import read_totals, totals_in
from pig.common.address import Address
from pig.records.classes import CLASS_GAMES, SAVED_CLASSES, ClassGame
from pig.records.inventory import HIDE_ANSWERS
from pig.records.times import is_believable
from pig.screens.classroom.dialogs import ReplaceClass
from pig.screens.classroom.form import ClassForm
from pig.screens.classroom.pasting import PasteField
from pig.screens.classroom.table import ClassTable

# What may follow `#class/` in place of a game's id. Lessons use the last two.
_PAST, _LATEST, _THEORY = "past", "latest", "theory"
_LINK_SETTINGS = (*ClassRules._fields, "dice", "reveal")
_A_LESSON_MS = 3_600_000


class Classroom(ScreenState):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.form = ClassForm(session.store)
        self.table = ClassTable(session)
        self.open_tables: set[str] = set()
        self.totals = PasteField(read_totals)
        self.totals_were_refused = False
        self.waiting_link: dict[
            str, str
        ] = {}  # the settings of a link that was opened during a game
        self.theory_of: ClassRules | None = None  # shown with no game
        self.only: Collection[str] | None = None  # the panels that a lesson's step shows
        self._revealed_by_lesson = False
        self._page = self._compared_id = ""
        self._totals_of: tuple[str, tuple[int, ...]] | None = None
        self._wants_form = False
        self._listed: dict[str, ClassGame] = {}
        self._past: tuple[ClassGame, ...] = ()

    @property
    def is_playing(self) -> bool:
        return self.on_board is not None and self.table.in_progress

    @property
    def revealed(self) -> bool:
        if self.only is not None:
            return self._revealed_by_lesson
        return not self.session.storage.is_on(HIDE_ANSWERS)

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
        put_away = self._wants_form and not self.table.in_progress
        return None if self._page or put_away else self.table.game

    @property
    def studied(self) -> ClassGame | None:
        """The finished game whose data is on show."""
        if self._page == _LATEST:
            return None if self.table.in_progress else next(iter(self.past), None)
        if self._page:
            return self.session.store.all(CLASS_GAMES).records.get(self._page)
        return None if self.table.in_progress else self.on_board

    @property
    def lacks_a_game(self) -> bool:
        """Whether a lesson asks for the latest game's data, and there is none."""
        return self._page == _LATEST and self.studied is None

    @property
    def is_lost(self) -> bool:
        """Whether the address names a game that is not here."""
        return self._page not in ("", _PAST, _LATEST, _THEORY) and self.studied is None

    @property
    def comparable(self) -> list[ClassGame]:
        studied = self.studied
        return [game for game in self.past if studied and game.scores and game.id != studied.id]

    @property
    def compared(self) -> ClassGame | None:
        """The one that was chosen, or else the same class's last game by the same rules."""
        game, others = self.studied, self.comparable
        if game is None:
            return None
        chosen = [other for other in others if other.id == self._compared_id]
        alike = [
            other
            for other in others
            if other.state.rules == game.state.rules
            and other.is_of_class(game.label, game.state.names)
        ]
        earlier = [other for other in alike if other.place < game.place]
        return next(iter(chosen or earlier or alike[::-1]), None)

    def open(self, address: Address) -> None:
        self._page, self._compared_id, self.only = "/".join(address.path).lower(), "", None
        self.table.update()
        self.table.just_moved = False  # so that a throw from before is not animated again
        settings, wants_list = address.only(_LINK_SETTINGS), "all" in address.settings
        self._wants_form = bool(settings or wants_list) and not self.table.in_progress
        self.theory_of = None
        if self._page == _THEORY:
            with suppress(ClassError):
                self.theory_of = check_class_rules(settings)
        elif settings:
            self._follow_link(settings)
        elif wants_list and self.table.in_progress:
            self._page = _PAST

    def present(self, panels: Collection[str], revealed: bool) -> None:
        self.only, self._revealed_by_lesson = panels, revealed
        game = self.table.game  # a lesson's second game has the same class, even after a reload
        is_recent = game and abs(self.session.store.clock() - game.time) < _A_LESSON_MS
        if game and is_recent and self._wants_form and not self.form.class_list.text:
            self._use_class_of(game)

    def update(self) -> None:
        self.table.update()
        self.form.update()
        if self.is_playing and self._wants_form:  # another tab began it
            self._wants_form = False
        game = self.studied
        shown = game and (game.id, game.totals)
        if shown != self._totals_of:
            self._totals_of, self.totals_were_refused = shown, False
            self.totals.fill(", ".join(map(str, game.totals if game else ())))

    def use_class(self, saved_id: str) -> None:
        if saved := self.session.store.find(SAVED_CLASSES, saved_id):
            self.form.use_class(saved.label, saved.names)

    def start(self) -> None:
        """It asks first if that would replace a saved class."""
        if self.form.opening() and self.form.would_replace:
            self.session.show(ReplaceClass(self.form, self._start))
        else:
            self._start(save_class=True)

    def new_game(self) -> None:
        """Back to the form, filled in for the same class. An unfinished game is asked about."""

        def leave(game: ClassGame) -> None:
            self.form.use_rules(game.state.rules)
            self._use_class_of(game)
            if self.waiting_link:
                self.form.use_link(self.waiting_link)
            self.waiting_link = {}
            self.table.leave(game.id)

        if game := self.table.game:
            self.session.leave(self.table, game.id, partial(leave, game))

    def plot_totals(self) -> None:
        paste, store = self.totals.paste, self.session.store
        self.totals_were_refused = paste.error is not None
        # As it is stored now, since another tab may have deleted it or played on.
        game = self.studied and store.find(CLASS_GAMES, self.studied.id)
        if game and CLASS_GAMES.is_finished(game) and not paste.error:
            game = self.table.stamped(game._replace(totals=totals_in(paste)))
            self._totals_of = game.id, game.totals
            store.save(CLASS_GAMES, game.id, game)

    def compare(self, game_id: str) -> None:
        self._compared_id = game_id

    def toggle_answers(self) -> None:
        self.session.storage.switch(HIDE_ANSWERS, self.revealed)

    def show_table(self, panel: str, shown: bool) -> None:
        (self.open_tables.add if shown else self.open_tables.discard)(panel)

    def _use_class_of(self, game: ClassGame) -> None:
        names = () if game.is_anonymous else game.state.names
        self.form.use_class(game.label, names, (game.state.names[n] for n in game.state.absent))
        self.form.fields["dice"] = "real" if game.real_dice else "screen"

    def _follow_link(self, settings: dict[str, str]) -> None:
        if (reveal := settings.get("reveal")) in ("0", "1"):
            self.session.storage.switch(HIDE_ANSWERS, reveal == "0")
        self.form.use_link(settings)
        self.waiting_link = settings if self.table.in_progress else {}
        if self.waiting_link:  # so that a reload at the end shows the result, and not the form
            self.publish("#class")

    def _start(self, save_class: bool) -> None:
        self.table.catch_up()  # another tab may have just begun one
        if not self.table.in_progress and (state := self.form.opening()):
            if save_class:
                self.form.save_class()
            self.table.start(state, self.form.label, self.form.fields["dice"] == "real")
            self._wants_form, self._page, self.waiting_link = False, "", {}
        if self.on_board:
            self.publish("#class")

    def _lateness(self, game: ClassGame) -> tuple[bool, int, str]:
        """A game from a broken clock goes last, or it would be the latest for ever."""
        return is_believable(game.place, self.session.store.clock()), game.place, game.id
