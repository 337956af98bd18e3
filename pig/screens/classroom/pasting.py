"""A field that a list is pasted into, and the table of what was understood."""

from collections.abc import Callable

from pig.app.drawing import Drawing, Node, el, person
from pig.class_game.paste import Choices, Paste, quoted, row_keys
from pig.text.language import cached_words
from pig.text.messages import _, isolated

_LONGEST_SHOWN = 60  # characters of a cell


class PasteField:
    def __init__(self, read: Callable[[str, Choices], Paste]) -> None:
        self._read = read
        self.fill("")

    def fill(self, text: str, choices: Choices | None = None) -> None:
        self.text, self._choices = text, choices or Choices()
        self.paste = self._read(text, self._choices)

    def edit(self, text: str) -> None:
        """The teacher's choices hold while the list is corrected, but not for another list."""
        before = self.paste
        self.fill(text, self._choices)
        if set(before.rows).isdisjoint(self.paste.rows):
            self.fill(text)

    def choose_reading(self, reading: str) -> None:
        self.fill(self.text, Choices(reading))

    def switch(self, which: str) -> None:
        """`which` is a `data-tick`: a `row-` or `column-` to switch, or a row to `leave-` out."""
        kind, _dash, number = which.partition("-")
        at, choices, paste = int(number), self._choices, self.paste
        if kind != "column":
            is_on = kind == "row" and not paste.rows_on[at]
            rows = {**choices.rows, row_keys(paste.rows)[at]: is_on}
            self.fill(self.text, choices._replace(rows=rows))
        else:
            columns = {**choices.columns, at: not paste.columns_on[at]}
            self.fill(self.text, choices._replace(columns=columns))


def draw_paste(selector: str, paste: Paste) -> Drawing:
    return {
        selector: {"hidden": not paste.rows},
        f"{selector} .field": {"hidden": not paste.two_readings},
        f"{selector} select": {"value": paste.reading},
        f"{selector} .row": {"hidden": paste.asked_about is None, "children": _answers(paste)},
        f"{selector} table": {"children": _table(paste) if paste.rows else []},
    }


def _answers(paste: Paste) -> list[Node]:
    if (row := paste.asked_about) is None:
        return []
    use = _("“{line}” is a pupil", line=isolated(quoted(paste.rows[row])))
    return [
        el("button.gold", use, type="button", data_tick=f"row-{row}"),
        el("button.gold", _("Leave it out"), type="button", data_tick=f"leave-{row}"),
    ]


@cached_words(2)
def _table(paste: Paste) -> list[Node]:
    heads = (
        el("th", _tick(f"column-{n}", on, _("Use column {number}", number=n + 1)), scope="col")
        for n, on in enumerate(paste.columns_on)
    )
    rows = []
    for n, (row, row_on) in enumerate(zip(paste.rows, paste.rows_on, strict=True)):
        label = _("Use the row {text}", text=isolated(quoted(row)))
        cells = (
            el(
                "td",
                el("span" if row_on and on else "s", person(_shortened(cell))) if cell else None,
            )
            for cell, on in zip(row, paste.columns_on, strict=True)
        )
        rows.append(el("tr", el("th", _tick(f"row-{n}", row_on, label), scope="row"), *cells))
    has_columns = len(paste.columns_on) > 1 or not all(paste.columns_on)
    return [*([el("thead", el("tr", el("td"), *heads))] if has_columns else []), el("tbody", *rows)]


def _tick(which: str, on: bool, label: str) -> Node:
    checked = "true" if on else "false"
    return el(
        "button.tick",
        type="button",
        role="checkbox",
        aria_checked=checked,
        aria_label=label,
        data_tick=which,
    )


def _shortened(cell: str) -> str:
    return cell if len(cell) <= _LONGEST_SHOWN else f"{cell[:_LONGEST_SHOWN]}…"
