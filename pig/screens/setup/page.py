"""The setup form. Most of it is in site/, since it must work before Python does."""

from functools import partial

from pyscript import document, window
from pyscript.ffi import to_js

from pig.app.drawing import Drawing
from pig.app.session import Session
from pig.game.characters import HUMAN
from pig.records.last_setup import last_goal
from pig.screens.setup import view
from pig.screens.setup.far_list import delete_far_game, far_list, far_obstacles
from pig.screens.setup.returning import Returning, draw_returning
from pig.screens.setup.state import SetupForm, Typed, with_animals
from pig.web.dom import Element, by_id, on, on_click, on_data_click, on_submit
from pig.web.page import Page
from pig.web.paint import paint, paint_once
from pig.web.redraw import after_redraw


class SetupPage(Page):
    def __init__(self, session: Session) -> None:
        self.state = self._form = SetupForm(session)
        self._returning = Returning(session)
        self._marked = False
        on_submit("setup", self._start)
        on_data_click("players", "animals", lambda _: self._start_as_animals())
        on_data_click(
            "far-games",
            "delete",
            lambda game: session.show(delete_far_game(session.far_games, game)),
        )
        on_click("open-link", self._open_link)
        on("setup", "input", lambda _: self._form.edited())

    def start_if_waiting(self) -> None:
        """Honour a Start that was pressed while Python was loading."""
        if by_id("setup").hasAttribute("data-waiting"):
            paint({"#setup": {"data-waiting": False}})
            self._follow_people()
            self._start()

    def draw(self) -> Drawing:
        return {"#starting": {"text": ""}, **far_list(self._form)}

    def after_paint(self) -> None:
        if by_id("setup").matches("[data-screen=play] :not([hidden])"):
            self._follow_people()
            self._returning.catch_up()
            typed = _typed()
            paint(draw_returning(self._returning, _people_in(typed)))
            paint(far_obstacles(self._form.far_obstacles(typed)))
        error = self._form.error
        if error or self._marked:
            paint_once(view.errors(error, _typed()))
            self._marked = error is not None
        if self._form.names_are_stale:
            typed = _typed()
            _fill_in(view.names(typed.names, self._form.names_now(typed)))

    def _follow_people(self) -> None:
        if self._form.people_changed:
            self._form.people_changed = False
            window.pigHeadStarts.draw()

    def _start(self) -> None:
        if alone := by_id("setup").getAttribute("data-alone"):
            seat, opponent = alone.split()
            self._form.submit_alone(_typed(), int(seat), opponent)
            if not self._form.error and (goal := last_goal(self._form.session.storage)):
                _fill_in({"#goal": {"value": str(goal)}})
        else:
            self._submit(_typed())
        self._show_error()

    def _start_as_animals(self) -> None:
        self._submit(with_animals(_typed()))
        self._show_error()

    def _submit(self, typed: Typed) -> None:
        if not by_id("setup").hasAttribute("data-far"):
            self._form.submit(typed)
            return
        is_leaving = window.location.hash != self._form.session.address  # after a first press
        if not is_leaving and (address := self._form.submit_far(typed)):
            window.location.hash = address

    def _open_link(self) -> None:
        if address := self._form.turn_in(by_id("their-link").value):
            paint({"#their-link": {"value": ""}})
            window.location.hash = address

    def _show_error(self) -> None:
        if self._form.error:
            after_redraw(partial(_go_to, view.field_of(self._form.error)))


def _fill_in(fields: Drawing) -> None:
    """Change fields as if by typing, so that site/setup-form.js follows."""
    paint_once(fields)
    by_id("setup").dispatchEvent(window.Event.new("input"))


def _go_to(selector: str) -> None:
    field = document.querySelector(selector)
    field.focus()
    field.scrollIntoView(to_js({"block": "center"}))  # with its error, which is below it


def _typed() -> Typed:
    rows = list(by_id("players").children)
    return Typed(
        names=[_name_in(row.querySelector("input")) for row in rows],
        types=[row.dataset.type for row in rows],
        goal=by_id("goal").value,
        rules=by_id("setup").elements.rules.value,
        start=by_id("start").value,
        dice="real" if by_id("real-dice").checked else "screen",
        characters=[row.dataset.character for row in rows],
        head_starts=[row.dataset.headStart for row in rows],
    )


def _people_in(typed: Typed) -> list[str]:
    """List the names that people have typed. The computers' names are left out."""
    seats = zip(typed.names, typed.types, strict=True)
    return [name for name, kind in seats if kind == HUMAN and name.strip()]


def _name_in(field: Element) -> str:
    """Read a name field. A computer's or an animal's own name comes back in English."""
    return str(field.getAttribute("data-given") or field.value)
