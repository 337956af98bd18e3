"""The setup form. Its rows are site/first-screen.js's, since they must work before Python does."""

from contextlib import suppress

from pyscript import document

from pig.game.setup import COMPUTERS, SetupError, check_setup
from pig.game.typed import clean_name, name_key
from pig.records.save_format import compact, parse
from pig.records.storage import Store
from pig.records.stored_games import Player, players_of
from pig.web.context import Context
from pig.web.dom import Element, by_id, on, set_text


class SetupScreen:
    def __init__(self, context: Context) -> None:
        self._context = context
        on("setup", "submit", lambda _: self._start())
        on("setup", "input", lambda _: self._clear_refusal())

    def start_if_waiting(self) -> None:
        """Honour a Start that was pressed while Python was loading."""
        set_text(by_id("starting"), "")
        if by_id("setup").hasAttribute("data-waiting"):
            self._start()

    def _start(self) -> None:
        controller = self._context.controller
        controller.sync()
        if controller.record is None:  # otherwise another tab has just started a game
            self._clear_refusal()
            fields = list(document.querySelectorAll("#players input"))
            types = [select.value for select in document.querySelectorAll("#players select")]
            names = [
                COMPUTERS[kind].name if kind in COMPUTERS and not clean_name(f.value) else f.value
                for f, kind in zip(fields, types, strict=True)
            ]
            choices = (by_id(name).value for name in ("goal", "rule-set", "start"))
            try:
                setup = check_setup(names, types, *choices)
            except SetupError as error:
                _refuse(error, by_id("goal") if error.seat is None else fields[error.seat])
                return
            controller.start(setup, self._context.coach_on)
            self._context.store.put("setup", compact(setup._asdict() | {"rules": setup.rules.key}))
        self._context.redraw()

    def _clear_refusal(self) -> None:
        set_text(by_id("refusal"), "")
        for field in document.querySelectorAll("#setup [aria-invalid]"):
            field.removeAttribute("aria-invalid")
            field.removeAttribute("aria-describedby")


def respell(store: Store, player: Player, name: str) -> None:
    """Carry a rename into the form and the last setup, or the next game brings the typo back."""
    for row in by_id("players").children:
        field = row.querySelector("input")
        if (row.querySelector("select").value, name_key(clean_name(field.value))) == player:
            field.value = name
    with suppress(TypeError, KeyError, ValueError):  # there is none, or it is unreadable
        last = parse(store.get("setup") or "")
        last["names"][players_of(last["types"], last["names"]).index(player)] = name
        store.put("setup", compact(last))


def _refuse(error: SetupError, field: Element) -> None:
    set_text(by_id("refusal"), error)
    field.setAttribute("aria-invalid", "true")
    field.setAttribute("aria-describedby", "refusal")
    field.focus()
