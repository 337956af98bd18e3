"""Binds the editor and Hand in to the page."""

from pyscript import document, window

from pig.screens.lab.rule.editing import backspaces, new_line
from pig.screens.lab.rule.state import Writing
from pig.web import files
from pig.web.dom import Event, by_id, listen, on, on_click, on_submit
from pig.web.redraw import then_redraw


def bind_editor(writing: Writing, site: str) -> None:
    def hand_in() -> None:
        if address := writing.hand_in():
            files.copy((site or "pig.html") + address, writing.note_handed_in)
        else:
            by_id("author" if writing.lacks_name else "rule").focus()

    def enter_in_name(event: Event) -> None:
        if event.key == "Enter" and not event.isComposing:
            event.preventDefault()
            then_redraw(hand_in)

    def show_a_wrong_goal() -> None:
        if writing.error:
            by_id("rule-goal").focus()

    on("rule", "beforeinput", _keep_indentation)
    on_submit("lab-rule", show_a_wrong_goal)
    on_click("start-again", writing.start_again)
    on_click("hand-in-button", hand_in)
    listen("author", "keydown", enter_in_name)


def _keep_indentation(event: Event) -> None:
    """Indent by the kind of input, and not by key, which a phone's keyboard does not report."""
    field = event.target
    start, end = field.selectionStart, field.selectionEnd
    before = str(window.String.prototype.slice.call(field.value, 0, start))  # in UTF-16 units
    if event.inputType == "insertLineBreak":
        event.preventDefault()
        document.execCommand("insertText", False, new_line(before))  # this way, Undo works
    elif event.inputType == "deleteContentBackward" and start == end and backspaces(before) > 1:
        event.preventDefault()
        field.setSelectionRange(start - backspaces(before), end)
        document.execCommand("delete")
