"""The class screen's dialogs: deleting a class or a game, and fixing where a pupil sat."""

from pig.app.dialogs import Dialog, question
from pig.app.drawing import Drawing, Node, el
from pig.game.class_game import ClassState
from pig.records.classes import CLASS_GAMES, SAVED_CLASSES
from pig.records.store import Store
from pig.screens.classroom.table import ClassTable
from pig.screens.classroom.words import round_name
from pig.text.messages import _, isolated


class DeleteClass(Dialog):
    def __init__(self, store: Store, saved_id: str) -> None:
        self._store = store
        self._saved_id = saved_id
        self._saved = store.find(SAVED_CLASSES, saved_id)

    def applies(self) -> bool:
        """Not once it is gone, or holds other names."""
        now = self._store.find(SAVED_CLASSES, self._saved_id)
        return now is not None and self._saved is not None and now.names == self._saved.names

    def draw(self) -> Drawing:
        name = isolated(self._saved.label if self._saved else "")
        detail = _("The list of names goes. The games that {name} played stay.", name=name)
        return question(_("Delete this class?"), detail, yes=_("Delete class"))

    def agree(self) -> None:
        self._store.delete(SAVED_CLASSES, self._saved_id)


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


class FixTap(Dialog):
    element = "#fix-dialog"

    def __init__(self, table: ClassTable) -> None:
        """It opens on the latest round that has had a throw."""
        rounds = table.game.state.rounds if table.game else ()
        thrown = [n for n, played in enumerate(rounds) if played.throws] or [0]
        self._table = table
        self._game_id = table.game and table.game.id
        self.choose(pupil=0, in_round=thrown[-1])

    def choose(self, pupil: int, in_round: int, choice: str = "") -> None:
        """`choice` is after how many throws the pupil sat, or "None" for not at all."""
        self._pupil, self._round, self._choice = pupil, in_round, choice

    def applies(self) -> bool:
        game = self._table.game
        if game is None or game.id != self._game_id:
            return False
        return self._pupil < len(game.state.names) and self._round < len(game.state.rounds)

    def draw(self) -> Drawing:
        assert self._table.game
        state = self._table.game.state
        played, choices = state.rounds[self._round], self._choices(state)

        def option(after: int | None) -> Node:
            if after is None:
                return el("option", _("Stayed standing"), value="None")
            return el("option", _("Sat at {total}", total=played.total_after(after)), value=after)

        pupils = [el("option", name, value=n) for n, name in enumerate(state.names)]
        rounds = [
            el("option", round_name(state.rules, n), value=n) for n in range(len(state.rounds))
        ]
        chosen = self._choice if self._choice in choices else str(played.sat[self._pupil])
        return {
            "#fix-pupil": {"children": pupils, "value": str(self._pupil)},
            "#fix-round": {"children": rounds, "value": str(self._round)},
            "#fix-choice": {"children": list(map(option, choices.values())), "value": chosen},
        }

    def agree(self) -> None:
        game = self._table.game
        if game and self._choice in (choices := self._choices(game.state)):
            state = game.state.seat(self._pupil, choices[self._choice], self._round)
            self._table.save(self._table.stamped(game._replace(state=state)))

    def _choices(self, state: ClassState) -> dict[str, int | None]:
        """Nobody can have stayed standing in an earlier round that ended because all had sat."""
        played = state.rounds[self._round]
        may_stand = self._round == len(state.rounds) - 1 or state.loss_in(played)
        choices = [*state.chances_to_sit(played), *([None] if may_stand else [])]
        return {str(after): after for after in choices}
