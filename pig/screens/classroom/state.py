"""The class screen: the form, the game under way, and the data of finished games."""

from collections.abc import Callable
from typing import NamedTuple

from pig.app.session import Dialog, Session
from pig.game.class_game import ClassState
from pig.game.class_input import ClassError
from pig.game.totals import read_totals
from pig.records.classes import CLASS_GAMES, SAVED_CLASSES, ClassGame
from pig.screens.classroom.form import ClassForm
from pig.screens.classroom.table import ClassTable


class Fix(NamedTuple):
    pupil: int
    round: int
    choice: str  # one of `fix_choices` as text, or "" while none has been made


class Classroom:
    def __init__(self, session: Session, thrown: Callable[[ClassState], None]) -> None:
        self.session = session
        self.form = ClassForm(session.storage)
        self.table = ClassTable(session, thrown)
        self.past: list[ClassGame] = []  # finished, the latest first
        self.open_tables: set[str] = set()
        self.totals_error: ClassError | None = None
        self.left_out: tuple[str, ...] = ()  # lines of the last paste that had no total
        self._studied_id = self._compared_id = ""
        self._wants_form = False

    @property
    def on_board(self) -> ClassGame | None:
        game = self.table.game
        put_away = game and self._wants_form and game.state.phase == "over"
        return None if self._studied_id or put_away else game

    @property
    def studied(self) -> ClassGame | None:
        """The finished game whose data is on show."""
        if self._studied_id:
            return next((game for game in self.past if game.id == self._studied_id), None)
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
        self.totals_error, self.left_out, self.table.just_thrown = None, (), False
        if "=" in query:
            self.form.use_link(query)
        self.follow()

    def follow(self) -> None:
        self.table.read()
        everything = self.session.storage.everything()
        self.form.saved = SAVED_CLASSES.read_all(everything)[0]
        games = CLASS_GAMES.read_all(everything)[0]
        self.past = sorted(games, key=lambda game: -game.began)

    def close(self) -> None: ...

    def edit(self, field: str, text: str) -> None:
        self.form.edit(field, text)
        self.session.detail_changed()

    def use_class(self, saved_id: str) -> None:
        saved = next(saved for saved in self.form.saved if saved.id == saved_id)
        self.form.use_class(saved.label, saved.names)
        self.session.detail_changed()

    def start(self) -> None:
        self.table.read()
        under_way = self.table.game and self.table.game.state.phase != "over"  # in another tab
        if not under_way and (state := self.form.opening(self.session.scheduler.now())):
            self.table.begin(state, self.form.label, self.form.fields["dice"] == "real")
            self._wants_form, self._studied_id = False, ""
        self.session.records_changed()

    def new_game(self) -> None:
        """Back to the form, filled in for the same class. An unfinished game is asked about."""

        def leave() -> None:
            if game := self.table.game:
                self.form.use_rules(game.state.rules)
                self.form.use_class(game.label, game.state.names)
                self.form.fields["dice"] = "real" if game.real_dice else "screen"
            self.table.leave()
            self.session.records_changed()

        if self.table.game and self.table.game.state.phase != "over":
            self.session.show(Dialog("leave-class", on_yes=leave))
        else:
            leave()

    def ask_to_delete(self, item_id: str) -> None:
        """A past game, or a kept class."""
        saved = next((saved for saved in self.form.saved if saved.id == item_id), None)

        def delete() -> None:
            (SAVED_CLASSES if saved else CLASS_GAMES).delete(self.session.storage, item_id)
            self.session.records_changed()

        self.session.show(Dialog("delete-class", saved and saved.label, on_yes=delete))

    def ask_to_fix(self, pupil: int = 0, in_round: int | None = None, choice: str = "") -> None:
        """It opens on the latest round that has had a throw."""
        if game := self.table.game:
            thrown = [n for n, played in enumerate(game.state.rounds) if played.throws] or [0]
            fix = Fix(pupil, thrown[-1] if in_round is None else in_round, choice)
            self.session.show(Dialog("fix", fix))

    def fix(self) -> None:
        self.table.read()
        game, dialog, self.session.dialog = self.table.game, self.session.dialog, None
        if game and dialog and isinstance(asked := dialog.subject, Fix):
            for after in fix_choices(game.state, asked.round):
                if str(after) == asked.choice:
                    state = game.state.seat(asked.pupil, after, asked.round)
                    self.table.store(game._replace(state=state))
        self.session.records_changed()

    def set_totals(self, text: str) -> None:
        try:
            totals = read_totals(text)
        except ClassError as error:
            self.totals_error = error
        else:
            self.totals_error, self.left_out = None, totals.left_out
            if self.studied:
                self.table.store(self.studied._replace(totals=totals.numbers))
        self.session.records_changed()

    def compare(self, game_id: str) -> None:
        self._compared_id = game_id
        self.session.detail_changed()

    def show_table(self, panel: str, shown: bool) -> None:
        (self.open_tables.add if shown else self.open_tables.discard)(panel)
        self.session.detail_changed()


def fix_choices(state: ClassState, in_round: int) -> list[int | None]:
    """Nobody can have stood on in an earlier round that ended because all had sat."""
    if in_round >= len(state.rounds):
        return []
    played = state.rounds[in_round]
    may_stand = in_round == len(state.rounds) - 1 or state.loss_in(played)
    return [*state.chances_to_sit(played), *([None] if may_stand else [])]
