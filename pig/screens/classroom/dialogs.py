"""The class screen's questions: before replacing or deleting something."""

from collections.abc import Callable

from pig.app.dialogs import Confirm, Question
from pig.app.drawing import Drawing
from pig.records.classes import CLASS_GAMES, SAVED_CLASSES, ClassGame, SavedClass
from pig.records.store import Store
from pig.screens.classroom.form import ClassForm
from pig.screens.classroom.table import ClassTable
from pig.text.messages import _, isolated, ngettext


class ConfirmWithTick(Confirm):
    """A question with one box to tick."""

    element = "#class-dialog"
    choice = ""  # the box's label. With none, there is no box
    ticked = False

    def draw(self) -> Drawing:
        return {
            "#class-dialog h2": {"text": self.question.title},
            "#class-dialog-text": {"text": self.question.detail},
            "#class-dialog label": {"hidden": not self.choice},
            "#class-dialog label span": {"text": self.choice},
            "#class-dialog .tick": {"aria-checked": self.ticked},
            "#class-dialog-yes": {"text": self.question.yes},
        }


def replace_class(form: ClassForm, saved: SavedClass, start: Callable[[bool], None]) -> Confirm:
    title = _("{name} is saved with other names", name=isolated(saved.label))
    detail = _(
        "Pupils in the saved list: {saved}. In this one: {typed}.",
        saved=len(saved.names),
        typed=len(form.names),
    )
    dialog: ConfirmWithTick = ConfirmWithTick(
        Question(title, detail, yes=_("Start game")),
        on_yes=lambda: start(dialog.ticked),
        applies=lambda: form.would_replace == saved,
    )
    dialog.choice = _("Replace the saved list with this one")
    return dialog


def delete_class(table: ClassTable, store: Store, saved_id: str) -> Confirm | None:
    """Ask whether to delete a saved class. The question goes if its names change."""
    saved = store.find(SAVED_CLASSES, saved_id)
    if saved is None:
        return None

    def its_games() -> list[ClassGame]:
        games = filter(None, (store.find(CLASS_GAMES, each) for each in store.ids(CLASS_GAMES)))
        return [g for g in games if g.is_of_class(saved.label, saved.names) and not g.is_anonymous]

    def delete() -> None:
        for game in its_games() if dialog.ticked else ():
            store.save(CLASS_GAMES, game.id, table.stamped(game.without_names()))
        store.delete(SAVED_CLASSES, saved_id)

    name = isolated(saved.label)
    detail = _(
        "The list of names will be deleted. The games that {name} played are kept.", name=name
    )
    dialog = ConfirmWithTick(
        Question(_("Delete this class?"), detail, yes=_("Delete class")),
        on_yes=delete,
        applies=lambda: (now := store.find(SAVED_CLASSES, saved_id)) and now.names == saved.names,
    )
    if count := len(its_games()):
        dialog.ticked = True
        dialog.choice = ngettext(
            "Remove the names from its {count} game too, and keep the scores",
            "Remove the names from its {count} games too, and keep the scores",
            count,
        )
    return dialog


def remove_names(table: ClassTable, form: ClassForm, store: Store, game_id: str) -> Confirm:
    def named_game() -> ClassGame | None:
        game = store.all(CLASS_GAMES).records.get(game_id)
        return None if game is None or game.is_anonymous else game

    def remove() -> None:
        if game := named_game():
            store.save(CLASS_GAMES, game_id, table.stamped(game.without_names()))
            if set(form.names) & set(game.state.names):
                form.use_class("", ())

    detail = _("Each pupil becomes a number, and the scores stay. This cannot be undone.")
    question = Question(_("Remove the names from this game?"), detail, yes=_("Remove names"))
    return Confirm(question, remove, applies=named_game)


def delete_class_game(store: Store, game_id: str) -> Confirm:
    return Confirm(
        Question(_("Delete this game?"), _("This cannot be undone."), yes=_("Delete game")),
        on_yes=lambda: store.delete(CLASS_GAMES, game_id),
        applies=lambda: game_id in store.all(CLASS_GAMES).records,
    )
