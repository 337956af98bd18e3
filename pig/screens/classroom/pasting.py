"""A field that a list is pasted into, and the table of what was understood."""

from collections.abc import Callable

from pig.app.drawing import Drawing, Node, el, person
from pig.class_game.names import AS_WRITTEN
from pig.class_game.paste import LONGEST_QUOTE, Choices, Paste, quoted, row_keys
from pig.class_game.settings import ClassError
from pig.text.language import cached_words
from pig.text.messages import _, isolated
from pig.text.words import side_by_side


class PasteField:
    def __init__(self, read: Callable[[str, Choices], Paste]) -> None:
        self._read = read
        self.text, self.choices, self.paste = "", Choices(), Paste()

    def fill(self, text: str, reading: str = "") -> None:
        """Start again with another list, or another reading of it. The count of pupils stays."""
        self.text = text
        self.choose(Choices(reading, played=self.choices.played))

    def choose(self, choices: Choices) -> None:
        self.choices = choices
        try:
            self.paste = self._read(self.text, choices)
        except ClassError as error:
            self.paste = Paste(error=error)

    def edit(self, text: str) -> None:
        """Keep the teacher's choices while the list is corrected, but not for another list."""
        before, self.text = self.paste, text
        self.choose(self.choices)
        kept = set(before.rows) & set(self.paste.rows)
        has_same_columns = len(before.columns_on) == len(self.paste.columns_on)
        if 2 * len(kept) < len(set(before.rows)) or not has_same_columns:
            self.fill(text)

    def switch(self, which: str) -> None:
        """Act on a `data-tick`: a `row-` or `column-` to switch, or a row to `leave-` out."""
        kind, _dash, number = which.partition("-")
        at, choices, paste = int(number), self.choices, self.paste
        if kind == "column":
            self.choose(choices._replace(columns={**choices.columns, at: not paste.columns_on[at]}))
        else:
            is_on = kind == "row" and not paste.rows_on[at]
            self.choose(choices._replace(rows={**choices.rows, row_keys(paste.rows)[at]: is_on}))


def draw_paste(selector: str, paste: Paste) -> Drawing:
    return {
        selector: {"hidden": not paste.rows, "data-columns": paste.offers_columns},
        f"{selector} select": {"value": "rows" if paste.reading == AS_WRITTEN else paste.reading},
        f"{selector} .row": {"hidden": paste.asked_about is None, "children": _answers(paste)},
        f"{selector} table": {"children": _table(paste) if paste.rows else []},
    }


def _answers(paste: Paste) -> list[Node]:
    if (row := paste.asked_about) is None:
        return []
    use = _("“{line}” is a pupil", line=isolated(paste.quote(row)))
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
            el("td", el("s" if not row_on else "b" if on else "span", person(_shortened(cell))))
            for cell, on in zip(row, paste.columns_on, strict=True)
        )
        if n in paste.odd:
            label = side_by_side(label, _("Unlike the rest"))
        tick = el("th", _tick(f"row-{n}", row_on, label), scope="row")
        rows.append(el("tr.odd" if n in paste.odd else "tr", tick, *cells))
    head = [el("thead", el("tr", el("td"), *heads))] if paste.offers_columns else []
    return [*head, el("tbody", *rows)]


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
    return cell if len(cell) <= LONGEST_QUOTE else f"{cell[:LONGEST_QUOTE]}…"
