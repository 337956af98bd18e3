"""The class screen: the form, the game under way, and the data of finished games."""

from collections.abc import Collection
from functools import partial

from pig.app.class_games import make_way
from pig.app.in_play import Ticket
from pig.app.session import ScreenState, Session
from pig.class_game.rounds import ClassRules, ClassState, class_opening
from pig.class_game.totals import read_totals, totals_in
from pig.common.address import Address
from pig.records.classes import CLASS_GAMES, SAVED_CLASSES, ClassGame, second_id
from pig.records.evening import LONGEST_BREAK_MS
from pig.records.inventory import HIDE_ANSWERS, TOLD_TO_BACK_UP
from pig.records.kind import new_id
from pig.records.times import is_believable
from pig.screens.classroom.corrections import UndoRoll
from pig.screens.classroom.dialogs import replace_class
from pig.screens.classroom.example import example_store
from pig.screens.classroom.form import ClassForm
from pig.screens.classroom.pasting import PasteField
from pig.screens.classroom.place import LINK_SETTINGS, Place, place_at
from pig.screens.classroom.table import ClassCommand, ClassTable

_A_LESSON_MS = 3_600_000


class Classroom(ScreenState):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.place = Place("form")
        self.form = ClassForm(session.store)
        self.store = session.store  # or the example class's
        self.table = ClassTable(session, self.store)
        self.open_tables: set[str] = set()
        self.totals_were_refused = self.advises_a_backup = False
        self.waiting_link: dict[str, str] = {}  # the settings of a link opened during a game
        self.only: Collection[str] | None = None  # the panels that a lesson's step shows
        self._revealed_by_lesson = False
        self._began_by_itself = ""  # the id of a lesson's second game
        self._typed: dict[object, PasteField] = {}  # by a game's id and its plotted totals
        self._listed: dict[str, ClassGame] = {}
        self._past: tuple[ClassGame, ...] = ()

    @property
    def is_in_lesson(self) -> bool:
        return self.session.inner is self

    @property
    def is_playing(self) -> bool:
        return self.on_board is not None and self.table.in_progress

    @property
    def revealed(self) -> bool:
        if self.is_in_lesson:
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
        game, place = self.table.game, self.place
        return game if game and place.kind == "board" and place.game_id in ("", game.id) else None

    @property
    def studied(self) -> ClassGame | None:
        """The finished game whose data is on show."""
        if self.place.kind == "data":
            return self._finished(self.place.game_id)
        return None if self.table.in_progress else self.on_board

    @property
    def totals(self) -> PasteField:
        """What is typed for the game on show. It is still there after a look at another step."""
        game = self.studied
        key, plotted = ((game.id, game.totals), game.totals) if game else (None, ())
        if key not in self._typed:
            self._typed[key] = field = PasteField(read_totals)
            field.fill(", ".join(map(str, plotted)))
        return self._typed[key]

    @property
    def is_lost(self) -> bool:
        """Whether the address asks for the data of a game that is not here, or not finished."""
        return self.place.kind == "data" and self.studied is None

    @property
    def comparable(self) -> list[ClassGame]:
        studied = self.studied
        return [game for game in self.past if studied and game.scores and game.id != studied.id]

    @property
    def compared(self) -> ClassGame | None:
        """The game that was chosen, or outside a lesson, the class's last by the same rules."""
        game = self.studied
        if game is None or self.place.compared_id or self.is_in_lesson:
            return self._finished(self.place.compared_id)
        alike = [
            other
            for other in self.comparable
            if other.state.rules == game.state.rules
            and other.is_of_class(game.label, game.state.names)
        ]
        earlier = [other for other in alike if other.place < game.place]
        return next(iter(earlier or alike[::-1]), None)

    def open(self, address: Address) -> None:
        place = place_at(address)
        if place.is_example != self.place.is_example:
            own = self.session.store
            self.store = example_store(own.clock) if place.is_example else own
            self.table = ClassTable(self.session, self.store)
        self.only, self.totals_were_refused = None, False
        self._go_to(place)
        earlier, settings = self._finished(place.game_id), address.only(LINK_SETTINGS)
        if "again" in address.path:
            self._play_again(earlier)
        elif "new" in address.path:
            self._use_class_of(earlier)
            self.form.use_link(settings)
        elif place == Place("board"):
            self._follow_link(settings)
        self.table.just_moved = False  # so that a roll from before is not animated again

    def present(self, panels: Collection[str], revealed: bool) -> None:
        self.only, self._revealed_by_lesson = panels, revealed

    def settle(self) -> bool:
        """Plot any totals that were typed and not yet plotted, or say once what is wrong."""
        game, paste = self.studied, self.totals.paste
        if not (game and self.totals.text.strip()) or totals_in(paste) == game.totals:
            return False
        is_news = not (paste.error and self.totals_were_refused)
        self.plot_totals()
        return is_news

    def update(self) -> None:
        self.table.update()
        self.form.update()

    def close(self) -> None:
        """Clear away a lesson's settings, and its game unless that is being played."""
        self.advises_a_backup = False
        if self.is_in_lesson:
            self.form.use_rules(ClassRules())
        self.table.catch_up()
        game = self.on_board
        if game and self.is_in_lesson and self.store.in_play(CLASS_GAMES)[0] == game.id:
            was_only_passed = game.id == self._began_by_itself and not game.state.rounds[0].rolls
            if was_only_passed or not self.table.in_progress:
                self.table.leave(game.id)

    def press(self, command: ClassCommand, ticket: Ticket | None) -> None:
        table = self.table
        is_undo = command.action == "undo" and table.accepts(command)
        if is_undo and table.other_is_under_way:  # only one game can be under way
            make_way(self.session, partial(self.press, command, ticket))
        elif is_undo and table.undo_is_ambiguous:
            self.session.show(UndoRoll(table))
        else:
            table.submit(command, ticket)

    def use_class(self, saved_id: str) -> None:
        if saved := self.session.store.find(SAVED_CLASSES, saved_id):
            self.form.use_class(saved.label, saved.names)

    def start(self) -> None:
        """Start the game in the form. It asks first if that would replace a saved class."""
        if self.form.opening() and (saved := self.form.would_replace):
            self.session.show(replace_class(self.form, saved, self._start))
        else:
            self._start(save_class=True)

    def new_game(self) -> None:
        """Go back to the form, filled in for the same class. An unfinished game is asked about."""

        def leave(game: ClassGame) -> None:
            self.form.use_rules(game.state.rules)
            self._use_class_of(game)
            if self.waiting_link:
                self.form.use_link(self.waiting_link)
            self.waiting_link, self.advises_a_backup = {}, False
            if self.store.in_play(CLASS_GAMES)[0] == game.id:
                self.table.leave(game.id)
            self._go_to(Place("form"))
            self.publish("#class")

        if game := self.table.game:
            self.session.leave(self.table, game.id, partial(leave, game))

    def set_count(self, typed: str) -> None:
        """Take the number of pupils who played."""
        self.totals.choose(self.totals.choices._replace(played=typed))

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
        self.place = self.place._replace(compared_id=game_id)
        if self.place.kind == "data":
            self.publish(f"#class/{self.place.game_id}?compare={game_id}")

    def toggle_answers(self) -> None:
        self.session.storage.switch(HIDE_ANSWERS, self.revealed)

    def show_table(self, panel: str, shown: bool) -> None:
        (self.open_tables.add if shown else self.open_tables.discard)(panel)

    def _go_to(self, place: Place) -> None:
        self.place = place
        self.table.pin(place.game_id if place.kind == "board" else "")

    def _finished(self, game_id: str) -> ClassGame | None:
        game = self.store.find(CLASS_GAMES, game_id)
        return game if game and CLASS_GAMES.is_finished(game) else None

    def _play_again(self, first: ClassGame | None) -> None:
        """Begin a lesson's second game. It needs no form, since it is played as the first was."""

        def begin(first: ClassGame) -> None:
            state = class_opening(first.state.rules, first.state.names, self._still_absent(first))
            self._began_by_itself = second_id(first)
            self._begin(state, first.label, first.real_dice, self._began_by_itself)

        self.place = Place("data")  # of no game, until it has begun
        if first:
            make_way(self.session, partial(begin, first))

    def _is_within(self, game: ClassGame | None, ms: int) -> bool:
        return game is not None and abs(self.store.clock() - game.time) < ms

    def _still_absent(self, game: ClassGame) -> frozenset[int]:
        return game.state.absent if self._is_within(game, _A_LESSON_MS) else frozenset()

    def _begin(self, state: ClassState, label: str, real_dice: bool, game_id: str) -> None:
        """Start a game, and show it."""
        self.table.start(state, label, real_dice, game_id)
        self._go_to(Place("board", game_id if self.is_in_lesson else ""))
        self.publish(f"#class/board/{game_id}" if self.is_in_lesson else "#class")
        self.waiting_link = {}

    def _use_class_of(self, game: ClassGame | None) -> None:
        """Fill in the form with a game's pupils, or take away those of any earlier game."""
        if game is None:
            self.form.forget_class()
            return
        names = () if game.is_anonymous else game.state.names
        absent = (game.state.names[pupil] for pupil in self._still_absent(game))
        self.form.use_class(game.label, names, absent)
        self.form.fields["dice"] = "real" if game.real_dice else "screen"

    def _follow_link(self, settings: dict[str, str]) -> None:
        """Show the game under way, or one that has just ended. Otherwise show the form."""
        is_stale = not self._is_within(self.table.game, LONGEST_BREAK_MS)
        if (settings or is_stale) and not self.table.in_progress:
            self._go_to(Place("form"))
        if not settings:
            return
        if (reveal := settings.get("reveal")) in ("0", "1"):
            self.session.storage.switch(HIDE_ANSWERS, reveal == "0")
        self.form.use_link(settings)
        self.waiting_link = settings if self.table.in_progress else {}
        if self.waiting_link:  # so that a reload at the end shows the result, and not the form
            self.publish("#class")

    def _start(self, save_class: bool) -> None:
        def begin(state: ClassState) -> None:
            if save_class:
                self.form.save_class()
                self._advise_a_backup_once()
            self._begin(state, self.form.label, self.form.fields["dice"] == "real", new_id())
            self.form.use_class("", ())  # the next to use it may be another class

        if state := self.form.opening():
            make_way(self.session, partial(begin, state))

    def _advise_a_backup_once(self) -> None:
        storage = self.session.storage
        if self.form.saved and not (storage.is_kept or storage.is_on(TOLD_TO_BACK_UP)):
            storage.switch(TOLD_TO_BACK_UP, True)
            self.advises_a_backup = True

    def _lateness(self, game: ClassGame) -> tuple[bool, int, str]:
        """Give a game's place for sorting. One from a broken clock counts as the oldest."""
        return is_believable(game.place, self.session.store.clock()), game.place, game.id
