"""Putting a class game right: where a pupil sat, and who is here."""

from collections.abc import Collection, Sequence

from pig.app.dialogs import Dialog
from pig.app.drawing import Drawing, Node, el, person
from pig.class_game.rounds import PUPILS, ClassState
from pig.class_game.settings import ClassError, pupils_error
from pig.common.typed import clean_name, straight
from pig.screens.classroom.table import ClassCommand, ClassTable
from pig.screens.classroom.words import round_name
from pig.text.messages import _, explain
from pig.text.words import listing


class FixTap(Dialog):
    element = "#fix-dialog"

    def __init__(self, table: ClassTable) -> None:
        """Open on the latest round that has had a roll."""
        rounds = table.game.state.rounds if table.game else ()
        rolled = [n for n, played in enumerate(rounds) if played.rolls] or [0]
        self._table = table
        self._game_id = table.game and table.game.id
        self.choose(pupil=0, in_round=rolled[-1])

    def choose(self, pupil: int, in_round: int, choice: str = "") -> None:
        """Take what is selected. `choice` is after how many rolls the pupil sat, or "None"."""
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
            if (after := choices[self._choice]) is None:
                self._table.change(game.state.stand_again(self._pupil, self._round))
            else:
                self._table.change(game.state.seat(self._pupil, after, self._round))

    def _choices(self, state: ClassState) -> dict[str, int | None]:
        played = state.rounds[self._round]
        allowed = state.chances_to_sit(played)
        return {str(after): after for after in (*allowed, played.sat[self._pupil], None)}


class UndoRoll(Dialog):
    """Asks whether a real roll was mistyped or entered twice. Its buttons give the command."""

    element = "#undo-dialog"

    def __init__(self, table: ClassTable) -> None:
        self.choice = ClassCommand("undo")
        self._table, self._ticket = table, table.ticket

    def applies(self) -> bool:
        return self._table.ticket == self._ticket and self._table.undo_is_ambiguous

    def draw(self) -> Drawing:
        assert self._table.game
        faces = listing(self._table.game.state.rounds[-1].rolls[-1])
        return {"#undo-title": {"text": _("What was wrong with the {faces}?", faces=faces)}}

    def agree(self) -> None:
        self._table.submit(self.choice, self._ticket)


class Attendance(Dialog):
    element = "#attendance-dialog"

    def __init__(self, table: ClassTable) -> None:
        self.typed = ""  # a latecomer's name
        self._error: ClassError | None = None
        self._table = table
        self._game_id = table.game and table.game.id

    def applies(self) -> bool:
        return self._table.game is not None and self._table.game.id == self._game_id

    def switch(self, pupil: int) -> None:
        if state := self._state_now():
            changed = state.with_absent(state.absent ^ {pupil})
            too_few = (
                min(len(changed.names) - len(changed.absent), len(changed.took_part)) < PUPILS[0]
            )
            self._error = ClassError.because("present", fewest=PUPILS[0]) if too_few else None
            if not too_few:
                self._table.change(changed)

    def add_latecomer(self) -> None:
        state, name = self._state_now(), clean_name(self.typed)
        if state and name:
            self._error = pupils_error(tuple(map(straight, (*state.names, name))))
            if not self._error:
                self._table.change(state.with_latecomer(name))
                self.typed = ""

    def draw(self) -> Drawing:
        assert self._table.game
        state = self._table.game.state
        return {
            **absence_buttons("#attendance", state.names, state.absent),
            "#latecomer": {"value": self.typed},
            "#attendance-error": {"text": explain(self._error) if self._error else ""},
        }

    def _state_now(self) -> ClassState | None:
        self._table.catch_up()
        return self._table.game.state if self._table.game and self.applies() else None


def absence_buttons(selector: str, names: Sequence[str], absent: Collection[int]) -> Drawing:
    buttons = [
        el("button", person(name), type="button", data_who=n) for n, name in enumerate(names)
    ]
    drawing: Drawing = {selector: {"children": buttons}}
    for pupil in range(len(names)):
        drawing[f"{selector} [data-who='{pupil}']"] = {"aria-pressed": pupil in absent}
    return drawing
