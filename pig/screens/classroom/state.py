"""The class screen: the form, the game under way, and the data of finished games."""

from collections.abc import Collection
from contextlib import suppress
from functools import partial

from pig.app.session import ScreenState, Session
from pig.class_game.rounds import ClassRules, ClassState, class_opening
from pig.class_game.settings import ClassError, check_class_rules
from pig.class_game.totals import read_totals, totals_in
from pig.common.address import Address
from pig.records.classes import CLASS_GAMES, SAVED_CLASSES, ClassGame
from pig.records.evening import LONGEST_BREAK_MS
from pig.records.inventory import HIDE_ANSWERS, TOLD_TO_BACK_UP
from pig.records.lesson import SLOTS, LessonRecord
from pig.records.times import is_believable
from pig.screens.classroom.dialogs import ReplaceClass
from pig.screens.classroom.example import example_store
from pig.screens.classroom.form import ClassForm
from pig.screens.classroom.pasting import PasteField
from pig.screens.classroom.table import ClassTable

# What may follow `#class/` in place of a game's id.
_PAST, _THEORY = "past", "theory"
_LESSON = "lesson"  # a lesson's step, as in `lesson/first/data`. `example` may stand in its place
_LINK_SETTINGS = (*ClassRules._fields, "dice", "reveal")
_A_LESSON_MS = 3_600_000


class Classroom(ScreenState):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.form = ClassForm(session.store)
        self.store = session.store  # or the example class's
        self.table = ClassTable(session, self.store)
        self.slot = ""  # which of a lesson's games is on show
        self.open_tables: set[str] = set()
        self.totals_were_refused = self.advises_a_backup = False
        self.waiting_link: dict[str, str] = {}  # the settings of a link opened during a game
        self.theory_of: ClassRules | None = None  # shown with no game
        self.only: Collection[str] | None = None  # the panels that a lesson's step shows
        self._revealed_by_lesson = False
        self._page = self._compared_id = ""
        self._typed: dict[object, PasteField] = {}  # by a game's id and its plotted totals
        self._wants_form = False
        self._listed: dict[str, ClassGame] = {}
        self._past: tuple[ClassGame, ...] = ()

    @property
    def lesson(self) -> LessonRecord:
        return LessonRecord(self.store)

    @property
    def is_example(self) -> bool:
        return self.store is not self.session.store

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
        if self._page == _LESSON:
            return self.lesson.finished(self.slot)
        if self._page:
            return self.session.store.all(CLASS_GAMES).records.get(self._page)
        return None if self.table.in_progress else self.on_board

    @property
    def lacks_a_game(self) -> bool:
        """Whether a lesson's step needs a game to be finished first."""
        return self._page == _LESSON and self.studied is None

    @property
    def totals(self) -> PasteField:
        """What is typed for the game on show. It is still there after a look at another step."""
        game = self.studied
        key, plotted = ((game.id, game.totals), game.totals) if game else (None, ())
        if key not in self._typed:
            self._typed[key] = field = PasteField(read_totals)
            field.choices = field.choices._replace(played=self.lesson.pupils if self.slot else "")
            field.fill(", ".join(map(str, plotted)))
        return self._typed[key]

    @property
    def is_lost(self) -> bool:
        """Whether the address names a game that is not here."""
        return self._page not in ("", _PAST, _LESSON, _THEORY) and self.studied is None

    @property
    def comparable(self) -> list[ClassGame]:
        studied = self.studied
        return [game for game in self.past if studied and game.scores and game.id != studied.id]

    @property
    def compared(self) -> ClassGame | None:
        """A lesson's first game, or the one chosen, or the class's last by the same rules."""
        if self.slot:
            return self.lesson.finished("first") if self.slot == "second" else None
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
        self.slot, self.theory_of, self.totals_were_refused = "", None, False
        self._use_records(of_the_example=address.path[:1] == ("example",))
        self.table.pin("")
        settings, wants_list = address.only(_LINK_SETTINGS), "all" in address.settings
        is_stale = not self._is_within(self.table.game, LONGEST_BREAK_MS)
        self._wants_form = bool(settings or wants_list or is_stale) and not self.table.in_progress
        match address.path:
            case ("lesson" | "example", slot, "data") if slot in SLOTS:
                self.slot, self._page = slot, _LESSON
            case ("lesson" | "example", slot, "board") if slot in SLOTS:
                self.slot, self._page = slot, ""
                self._open_lesson_game(settings)
            case _ if self._page == _THEORY:
                with suppress(ClassError):
                    self.theory_of = check_class_rules(settings)
            case _ if settings:
                self._follow_link(settings)
            case _ if wants_list and self.table.in_progress:
                self._page = _PAST
        self.table.just_moved = False  # so that a throw from before is not animated again

    def present(self, panels: Collection[str], revealed: bool) -> None:
        self.only, self._revealed_by_lesson = panels, revealed

    def settle(self) -> None:
        """Plot any totals that were typed and not yet plotted."""
        game = self.studied
        if game and self.totals.text.strip() and totals_in(self.totals.paste) != game.totals:
            self.plot_totals()

    def update(self) -> None:
        self.table.update()
        self.form.update()
        if self.is_playing and self._wants_form:  # another tab began it
            self._wants_form = False

    def close(self) -> None:
        """Drop a second game that began by itself, if the teacher only passed through its step."""
        self.advises_a_backup = False
        self.table.catch_up()
        game = self.on_board
        if game and self.slot == "second" and not game.state.rounds[0].throws:
            self.table.leave(game.id)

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
            self.waiting_link, self.advises_a_backup = {}, False
            self.table.leave(game.id)
            self._wants_form = True

        if game := self.table.game:
            self.session.leave(self.table, game.id, partial(leave, game))

    def set_count(self, typed: str) -> None:
        """Take the number of pupils who played. A lesson remembers it for its next game."""
        self.totals.choose(self.totals.choices._replace(played=typed))
        if self.slot:
            self.lesson.pupils = typed

    def plot_totals(self) -> None:
        field = self.totals
        self.totals_were_refused = field.paste.error is not None
        # As it is stored now, since another tab may have deleted it or played on.
        game = self.studied and self.store.find(CLASS_GAMES, self.studied.id)
        if game and CLASS_GAMES.is_finished(game) and not field.paste.error:
            game = self.table.stamped(game._replace(totals=totals_in(field.paste)))
            self._typed[game.id, game.totals] = field
            self.store.save(CLASS_GAMES, game.id, game)

    def compare(self, game_id: str) -> None:
        self._compared_id = game_id

    def toggle_answers(self) -> None:
        self.session.storage.switch(HIDE_ANSWERS, self.revealed)

    def show_table(self, panel: str, shown: bool) -> None:
        (self.open_tables.add if shown else self.open_tables.discard)(panel)

    def _use_records(self, of_the_example: bool) -> None:
        if of_the_example != self.is_example:
            own = self.session.store
            self.store = example_store(own.clock) if of_the_example else own
            self.table = ClassTable(self.session, self.store)

    def _open_lesson_game(self, settings: dict[str, str]) -> None:
        """Show the step's own game. The second needs no form: it is played as the first was."""
        lesson, table = self.lesson, self.table
        own, first = lesson.game(self.slot), lesson.finished("first")
        if own:
            table.pin(own.id)
            self._wants_form, self.waiting_link = False, {}
        elif table.game and table.in_progress:
            if self.slot == "first" and not lesson.slot_of(table.game.id):
                lesson.put("first", table.game.id)
                self._follow_link(settings)
            else:
                self._page = _LESSON
        elif self.slot == "second" and first:
            state = class_opening(first.state.rules, first.state.names, self._still_absent(first))
            self._begin(state, first.label, first.real_dice)
        else:
            self._follow_link(settings)
            if first and not self.form.class_list.text:
                self._use_class_of(first)

    def _is_within(self, game: ClassGame | None, ms: int) -> bool:
        return game is not None and abs(self.store.clock() - game.time) < ms

    def _still_absent(self, game: ClassGame) -> frozenset[int]:
        return game.state.absent if self._is_within(game, _A_LESSON_MS) else frozenset()

    def _begin(self, state: ClassState, label: str, real_dice: bool) -> None:
        self.table.start(state, label, real_dice)
        self._wants_form, self._page, self.waiting_link = False, "", {}
        if self.slot and self.table.game:
            self.lesson.put(self.slot, self.table.game.id)

    def _use_class_of(self, game: ClassGame) -> None:
        names = () if game.is_anonymous else game.state.names
        absent = (game.state.names[pupil] for pupil in self._still_absent(game))
        self.form.use_class(game.label, names, absent)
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
        is_free = not (self.table.in_progress or self.table.other_is_under_way)
        if is_free and (state := self.form.opening()):
            if save_class:
                self.form.save_class()
                self._advise_a_backup_once()
            self._begin(state, self.form.label, self.form.fields["dice"] == "real")
            self.form.absent = set()  # the page may stay open until next week
        if self.on_board:
            self.publish("#class")

    def _advise_a_backup_once(self) -> None:
        storage = self.session.storage
        if self.form.saved and not (storage.is_kept or storage.is_on(TOLD_TO_BACK_UP)):
            storage.switch(TOLD_TO_BACK_UP, True)
            self.advises_a_backup = True

    def _lateness(self, game: ClassGame) -> tuple[bool, int, str]:
        """A game from a broken clock goes last, or it would be the latest for ever."""
        return is_believable(game.place, self.session.store.clock()), game.place, game.id
