"""The class screen's questions: before replacing, deleting or ending something."""

from collections.abc import Callable

from pig.app.dialogs import Dialog, question
from pig.app.drawing import Drawing
from pig.records.classes import CLASS_GAMES, SAVED_CLASSES, ClassGame
from pig.records.store import Store
from pig.screens.classroom.form import ClassForm
from pig.screens.classroom.table import ClassTable
from pig.text.messages import _, isolated, ngettext


class WithChoice(Dialog):
    """A question with one box to tick."""

    element = "#class-dialog"
    ticked = False

    def words(self, title: str, detail: str, choice: str, yes: str) -> Drawing:
        return {
            "#class-dialog h2": {"text": title},
            "#class-dialog-text": {"text": detail},
            "#class-dialog label": {"hidden": not choice},
            "#class-dialog label span": {"text": choice},
            "#class-dialog .tick": {"aria-checked": self.ticked},
            "#class-dialog-yes": {"text": yes},
        }


class ReplaceClass(WithChoice):
    def __init__(self, form: ClassForm, start: Callable[[bool], None]) -> None:
        self._form = form
        self._start = start
        self._saved = form.would_replace

    def applies(self) -> bool:
        return self._saved is not None and self._form.would_replace == self._saved

    def draw(self) -> Drawing:
        assert self._saved
        return self.words(
            _("{name} is saved with other names", name=isolated(self._saved.label)),
            _(
                "Pupils in the saved list: {saved}. In this one: {typed}.",
                saved=len(self._saved.names),
                typed=len(self._form.names),
            ),
            choice=_("Replace the saved list with this one"),
            yes=_("Start the game"),
        )

    def agree(self) -> None:
        self._start(self.ticked)


class DeleteClass(WithChoice):
    ticked = True

    def __init__(self, table: ClassTable, store: Store, saved_id: str) -> None:
        self._table = table
        self._store = store
        self._saved = store.find(SAVED_CLASSES, saved_id)

    def applies(self) -> bool:
        """Not once it is gone, or holds other names."""
        now = self._saved and self._store.find(SAVED_CLASSES, self._saved.id)
        return now is not None and self._saved is not None and now.names == self._saved.names

    def draw(self) -> Drawing:
        name, games = isolated(self._saved.label if self._saved else ""), len(self._games())
        choice = ngettext(
            "Remove the names from its {count} game too, and keep the scores",
            "Remove the names from its {count} games too, and keep the scores",
            games,
        )
        return self.words(
            _("Delete this class?"),
            _("The list of names goes. The games that {name} played stay.", name=name),
            choice=choice if games else "",
            yes=_("Delete class"),
        )

    def agree(self) -> None:
        assert self._saved
        for game in self._games() if self.ticked else ():
            self._store.save(CLASS_GAMES, game.id, self._table.stamped(game.without_names()))
        self._store.delete(SAVED_CLASSES, self._saved.id)

    def _games(self) -> list[ClassGame]:
        assert self._saved
        label, names = self._saved.label, self._saved.names
        stored = (self._store.find(CLASS_GAMES, each) for each in self._store.ids(CLASS_GAMES))
        games = list(filter(None, stored))
        return [game for game in games if game.is_of_class(label, names) and not game.is_anonymous]


class RemoveNames(Dialog):
    def __init__(self, table: ClassTable, form: ClassForm, store: Store, game_id: str) -> None:
        self._table = table
        self._form = form
        self._store = store
        self._game_id = game_id

    def applies(self) -> bool:
        game = self._store.all(CLASS_GAMES).records.get(self._game_id)
        return game is not None and not game.is_anonymous

    def draw(self) -> Drawing:
        detail = _("Each pupil becomes a number, and the scores stay. This cannot be undone.")
        return question(_("Remove the names from this game?"), detail, yes=_("Remove names"))

    def agree(self) -> None:
        game = self._store.all(CLASS_GAMES).records[self._game_id]
        self._store.save(CLASS_GAMES, game.id, self._table.stamped(game.without_names()))
        if set(self._form.names) & set(game.state.names):
            self._form.use_class("", ())


class DeleteClassGame(Dialog):
    def __init__(self, store: Store, game_id: str) -> None:
        self._store = store
        self._game_id = game_id

    def applies(self) -> bool:
        return self._game_id in self._store.all(CLASS_GAMES).records

    def draw(self) -> Drawing:
        return question(_("Delete this game?"), _("This cannot be undone."), yes=_("Delete game"))

    def agree(self) -> None:
        self._store.delete(CLASS_GAMES, self._game_id)
