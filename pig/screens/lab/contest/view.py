"""A contest's results, as far as they are known and revealed."""

from collections import Counter
from math import ceil
from typing import NamedTuple

from pig.app.drawing import Drawing, Node, el, person
from pig.app.panel import Panel
from pig.app.pictures import face
from pig.app.sharing import share_report
from pig.app.sheet import Cell, Sheet
from pig.common.typed import name_key
from pig.game.characters import COMPUTERS
from pig.screens.lab.contest.entries import Entry
from pig.screens.lab.contest.state import Contest
from pig.screens.lab.rule.words import described, name_of, swapped
from pig.screens.lab.settings import Settings, match_link
from pig.strategy.bots import strategy_of
from pig.strategy.round_robin import rank_of
from pig.strategy.rule_links import Linked
from pig.text.language import cached_words
from pig.text.messages import _, explain, isolated, ngettext, sentences
from pig.text.numbers import percent, whole
from pig.text.words import rules_and_goal

_MOST_LISTED = 300  # lines with no rule. The spreadsheet has them all
_A_COLUMN = 9  # rows, which a projector has room for


class Row(NamedTuple):
    entry: Entry | None  # None for a computer
    chance: float | None
    rank: int | None = None
    is_hidden: bool = False
    kind: str = ""  # a computer's


def controls(contest: Contest) -> Drawing:
    is_marked = contest.has_results and bool(contest.entries or contest.no_link)
    if contest.settings.reveal:
        label = _("Hide the results")
    else:
        label = _("Reveal the next") if contest.places_shown else _("Reveal from last place")
    return {
        "#links": {"value": contest.links},
        "#reveal-next": {
            "text": label,
            "aria-disabled": contest.runner.busy and not contest.settings.reveal,
        },
        "form#lab-contest": {"data-folded": is_marked and not contest.shows_pasted},
        "#show-pasted": {"hidden": not is_marked, "aria-pressed": contest.shows_pasted},
        "#copy-for-pupils": {"hidden": bool(contest.links.strip())},
        "#for-pupils": {"children": share_report(contest.for_pupils)},
    }


def status(contest: Contest) -> str:
    if not (contest.has_results and contest.links):
        return ""
    return ngettext("{count} entry.", "{count} entries.", len(contest.entries))


def panels(contest: Contest) -> dict[str, Panel | None]:
    if not (contest.entries or contest.no_link):
        return {"results": None}
    return {"results": _results(contest, contest.version)}


@cached_words()
def _results(contest: Contest, _version: object) -> Panel:
    """Draw them again only when something has changed, which leaves the time for marking."""
    rows, settings = _rows(contest), contest.settings
    key = _("Each figure is the share of games won against perfect play, taking turns to start.")
    lines = (_line(row, settings, contest.runner.busy) for row in rows)
    columns = ceil((len(contest.entries) + len(COMPUTERS)) / _A_COLUMN)
    nodes = [
        el("ol.entries", *lines, **{"--columns": columns}),
        el("p.note", key),
        el("ul.remarks", *_namesakes(contest), *_failures(contest), *_remarks(contest, rows)),
        *_no_link(contest.no_link),
    ]
    about = rules_and_goal(settings.rules, settings.goal)
    data = _sheet(contest, rows)
    # The table on the screen has no pasted lines, and nothing that is still hidden.
    table = data.without(len(data.head) - 1)
    return Panel(about, nodes, data, table if settings.reveal else table._replace(rows=[]))


def _rows(contest: Contest) -> list[Row]:
    """List them as pasted until the marking ends, so that no row moves meanwhile."""
    left_out, is_hidden = contest.left_out, not contest.settings.reveal
    counted = [e for e in contest.entries if e.id not in left_out and not contest.error_of(e)]
    marks = map(contest.mark_of, counted)
    rows = [Row(e, mark.chance if mark else None) for e, mark in zip(counted, marks, strict=True)]
    chances = [row.chance for row in rows if row.chance is not None]
    if not (contest.ending and contest.marker and chances):
        return [row._replace(is_hidden=is_hidden) for row in rows]

    rows = [r if r.chance is None else r._replace(rank=rank_of(r.chance, chances)) for r in rows]
    known = contest.marker.known
    marked = (kind for kind in COMPUTERS if strategy_of(kind) in known)
    computers = [Row(None, known[strategy_of(kind)], kind=kind) for kind in marked]
    rows = sorted(
        computers + rows, key=lambda row: -round(-1 if row.chance is None else row.chance, 9)
    )
    places = [n for n, row in enumerate(rows) if row.rank]
    first_shown = [*places, len(rows)][-1 - min(contest.places_shown, len(places))]
    return [row._replace(is_hidden=is_hidden and n < first_shown) for n, row in enumerate(rows)]


def _line(row: Row, settings: Settings, is_marking: bool) -> Node:
    unmarked = "…" if is_marking else _("Not marked")
    chance = el("b", unmarked if row.chance is None else percent(row.chance, 2))
    if row.entry is None:
        name = el("span", _(COMPUTERS[row.kind].name), el("small", name_of(strategy_of(row.kind))))
        inside = () if row.is_hidden else (face(row.kind), name, chance)
        return el("li.computer", *inside, hidden="" if row.is_hidden else None)
    facts = {"data_entry": "", "data_name": row.entry.name, "data_score": row.chance}
    rank = el("span.rank", whole(row.rank) if row.rank else "")
    if row.is_hidden:
        return el("li.veiled", rank, el("span", "?"), **facts)
    parts = rank, _name(row.entry, settings), _how_many(row.entry), chance, *_if_unnamed(row.entry)
    return el("li.first" if row.rank == 1 else "li", *parts, **facts)


@cached_words(200)  # packing every rule again would slow each redraw
def _name(entry: Entry, settings: Settings) -> Node:
    """Draw an entry's name, as a link to its match against perfect play."""
    name = person(_called(entry))
    if not entry.rule:
        return name
    return el("a", name, href=match_link(settings, Linked(entry.rule, entry.name)))


def _called(entry: Entry) -> str:
    return entry.name or _("No name")


def _how_many(entry: Entry) -> Node | None:
    """Say how many lines an entry came from, unless it is one."""
    count = len(entry.sources)
    return el("span.lines", _("Pasted on {count} lines", count=count)) if count > 1 else None


def _pasted(entry: Entry) -> Node:
    first = entry.sources[0]
    line = _("Pasted line {number}", number=first.lines[0] + 1)
    return el("small.pasted", line, " ", el("code", person(first.text)))


def _switch(entry: Entry, is_out: bool = False) -> Node:
    label = _("Put it back") if is_out else _("Leave it out")
    return el("button", label, type="button", data_switch=entry.id)


def _if_unnamed(entry: Entry) -> list[Node]:
    """Show the pasted line of an entry with no name, since nothing else says whose it is."""
    return [] if entry.name else [_pasted(entry), _switch(entry)]


def _failures(contest: Contest) -> list[Node]:
    nodes, left_out = [], contest.left_out
    for entry in contest.entries:
        if entry.id not in left_out and (error := contest.error_of(entry)):
            reason, name = explain(error), el("b", _name(entry, contest.settings))
            facts = {"data_entry": "", "data_name": entry.name, "data_error": reason}
            inside = name, _how_many(entry), el("span", reason), *_if_unnamed(entry)
            nodes.append(el("li.failed", *inside, **facts))
    return nodes


def _sharing_a_name(contest: Contest) -> list[Entry]:
    names = Counter(name_key(entry.name) for entry in contest.entries)
    return [entry for entry in contest.entries if entry.name and names[name_key(entry.name)] > 1]


def _namesakes(contest: Contest) -> list[Node]:
    """Point out different rules under one name, and let the teacher leave any of them out."""
    nodes, left_out, namesakes = [], contest.left_out, _sharing_a_name(contest)
    for entry in sorted(contest.entries, key=lambda entry: name_key(entry.name)):
        is_out = entry.id in left_out
        if is_out or entry in namesakes:
            said = _("Left out.") if is_out else _("This name has more than one rule.")
            button = _switch(entry, is_out)
            name = el("b", _name(entry, contest.settings))
            mark = contest.mark_of(entry) if contest.settings.reveal else None
            chance = el("b", percent(mark.chance, 2)) if mark else None
            nodes.append(el("li", name, chance, el("span", said), button, _pasted(entry)))
    return nodes


def _remarks(contest: Contest, rows: list[Row]) -> list[Node]:
    """Point out the rules on show that would score far more with True and False swapped."""
    shown = [row.entry for row in rows if row.entry and not row.is_hidden]
    marks = ((entry, contest.mark_of(entry)) for entry in shown)
    return [
        el("li", el("b", person(_called(entry))), el("span", swapped(mark)))
        for entry, mark in marks
        if mark and mark.swapped
    ]


def _no_link(lines: list[str]) -> list[Node]:
    if not lines:
        return []
    items = [el("li", person(line)) for line in lines[:_MOST_LISTED]]
    items += [el("li", "…")] if lines[_MOST_LISTED:] else []
    heading = ngettext("{count} line has no rule", "{count} lines have no rule", len(lines))
    return [el("h4", heading), el("ul.no-link", *items)]


def _sheet(contest: Contest, rows: list[Row]) -> Sheet:
    shown = {row.entry: row for row in rows if row.entry}
    in_rows, namesakes = {row.entry for row in rows}, _sharing_a_name(contest)
    lines: list[list[Cell]] = []
    for entry in [*shown, *(entry for entry in contest.entries if entry not in in_rows)]:
        row, mark, error = shown.get(entry), contest.mark_of(entry), contest.error_of(entry)
        if row is None:
            note = _("Left out.") if entry.id in contest.left_out else ""
        else:
            note = described(mark, contest.settings) if mark else _("Not marked")
        note = sentences(note, _("This name has more than one rule.") if entry in namesakes else "")
        figures = (row.rank, row.chance) if row else (None, None)
        reason = explain(error) if error else ""
        cells: list[Cell] = [isolated(entry.name), *figures, reason, note, entry.rule]
        lines += [[*cells, source.text] for source in entry.sources]
    lines += [["", None, None, _("No rule"), "", "", line] for line in contest.no_link]
    head = [_("Name"), _("Place"), _("Against perfect play"), _("Error"), _("Note")]
    return Sheet(_("The results"), [*head, _("Rule"), _("Pasted line")], lines, chances=(2,))
