"""A contest's results, as far as they are known and revealed."""

from typing import NamedTuple

from pig.app.drawing import Drawing, Node, el, person
from pig.app.panel import Panel
from pig.app.pictures import face
from pig.app.sheet import Cell, Sheet
from pig.game.characters import COMPUTERS
from pig.screens.lab.contest import Contest
from pig.screens.lab.entries import Pasted
from pig.screens.lab.marking_view import described, swapped
from pig.screens.lab.settings import TO_BEAT, Settings
from pig.strategy.round_robin import rank_of
from pig.strategy.strategies import MY_RULE, OPTIMAL
from pig.text.language import cached_words
from pig.text.messages import _, explain, isolated, ngettext, sentences
from pig.text.numbers import percent, whole
from pig.text.words import listing, rules_and_goal

_MOST_LEFT_OUT, _LONGEST_LINE = 60, 40


class Row(NamedTuple):
    name: str
    entry: Pasted | None  # None for a computer
    player: int | None = None
    against_perfect: float | None = None
    score: float | None = None
    rank: int | None = None
    is_hidden: bool = False
    kind: str = ""  # a computer's


def panels(contest: Contest) -> dict[str, Panel | None]:
    if not contest.entries:
        return {"results": None}
    rows, settings = _rows(contest), contest.settings
    failed = [row for row in rows if row.entry and contest.checked(row.entry).error]
    running = [row for row in rows if row not in failed]
    key = _(
        "The large figure is the share of games won against the other entries. "
        "The computers show where they would rank, and count in nobody’s score."
    )
    nodes = [
        el("ol.entries", *(_line(contest, row) for row in running)),
        el("p.note", key),
        el("ul.remarks", *(_failure(contest, row) for row in failed), *_remarks(contest, running)),
    ]
    about = rules_and_goal(settings.rules, settings.goal)
    data = _data(contest, [row for row in running if row.entry], failed)
    return {"results": Panel(about, nodes, data)}


def controls(contest: Contest) -> Drawing:
    is_ranked = contest.ending == "done" and len(contest.players) > 1
    label = _("Reveal from last place") if contest.settings.reveal else _("Reveal the next")
    return {
        "#links": {"value": contest.links},
        "#reveal-next": {"text": label, "aria-disabled": not is_ranked},
    }


def status(contest: Contest) -> str:
    lines = (isolated(line[:_LONGEST_LINE]) for line in contest.left_out[:_MOST_LEFT_OUT])
    left_out = _("Left out, with no link: {lines}.", lines=listing(lines))
    count = ngettext("{count} entry.", "{count} entries.", len(contest.entries))
    return sentences(count if contest.links else "", left_out if contest.left_out else "")


def _rows(contest: Contest) -> list[Row]:
    """In the order of the paste until every match is done, so that no row moves meanwhile."""
    robin, players, rows = contest.field.robin, contest.players, []
    perfect = contest.field.computers.get(OPTIMAL, 0)
    has_full_field = contest.all_are_checked
    for entry in contest.entries:
        row = Row(entry.name or _("Line {number}", number=entry.line), entry)
        if (player := contest.checked(entry).player) is not None:
            others = list(players)
            others.remove(player)
            score = robin.score(player, others) if has_full_field else None
            row = row._replace(
                player=player, against_perfect=robin.chance(player, perfect), score=score
            )
        rows.append(row)
    hidden = not contest.settings.reveal
    if contest.ending != "done" or not players:
        return [row._replace(is_hidden=hidden) for row in rows]

    scores = [row.score for row in rows if row.score is not None]
    rows = [r if r.score is None else r._replace(rank=rank_of(r.score, scores)) for r in rows]
    for strategy, player in contest.field.computers.items():
        name, score = _(COMPUTERS[str(strategy)].name), robin.score(player, players)
        rows.append(Row(name, None, player, score=score, kind=str(strategy)))
    rows.sort(key=lambda row: -round(row.score or 0, 9))
    places = [n for n, row in enumerate(rows) if row.entry and row.player is not None]
    first_shown = [*places, len(rows)][-1 - min(contest.places_shown, len(places))]
    return [row._replace(is_hidden=hidden and n < first_shown) for n, row in enumerate(rows)]


def _line(contest: Contest, row: Row) -> Node:
    score = "…" if row.score is None and contest.ending != "done" else _share(row.score)
    if row.entry is None:
        inside = () if row.is_hidden else (face(row.kind), el("span", row.name), el("b", score))
        return el("li.computer", *inside, hidden="" if row.is_hidden else None)
    facts = {"data_entry": "", "data_name": row.name, "data_score": row.score}
    rank = el("span.rank", whole(row.rank) if row.rank else "")
    if row.is_hidden:
        return el("li.veiled", rank, el("span", "?"), **facts)
    known = row.against_perfect is not None
    small = _("{share} against perfect play", share=_share(row.against_perfect)) if known else "…"
    link = el("a", person(row.name), el("small", small), href=_link(contest, row))
    return el("li.first" if row.rank == 1 else "li", rank, link, el("b", score), **facts)


def _failure(contest: Contest, row: Row) -> Node:
    assert row.entry
    reason = _reason(contest, row)
    name = (
        el("a", person(row.name), href=_link(contest, row)) if row.entry.rule else person(row.name)
    )
    facts = {"data_entry": "", "data_name": row.name, "data_error": reason}
    return el("li.failed", el("b", name), el("span", reason), **facts)


def _remarks(contest: Contest, rows: list[Row]) -> list[Node]:
    alike: dict[int, list[Row]] = {}
    for row in rows:
        if row.entry and row.player is not None and not row.is_hidden:
            alike.setdefault(row.player, []).append(row)
    remarks = []
    for player, group in alike.items():
        same = _("These rules play exactly alike.") if group[1:] else ""
        if remark := sentences(same, _swapped(contest, group[0])):
            names = listing(isolated(row.name) for row in group)
            words = sentences(described(contest.field.robin.plans[player]), remark)
            remarks.append(el("li", el("b", names), el("span", words)))
    return remarks


def _data(contest: Contest, running: list[Row], failed: list[Row]) -> Sheet:
    robin, shown = contest.field.robin, [row for row in running if not row.is_hidden]
    lines: list[list[Cell]] = []
    for row in shown:
        twins = [isolated(r.name) for r in shown if r.player == row.player and r is not row]
        about = "" if row.player is None else described(robin.plans[row.player])
        remark = sentences(about, _swapped(contest, row))
        same = listing(twins) if row.player is not None else ""
        lines.append(
            [isolated(row.name), row.rank, row.score, row.against_perfect, remark, same, ""]
        )
    for row in failed:
        lines.append([isolated(row.name), None, None, None, "", "", _reason(contest, row)])
    head = [_("Name"), _("Place"), _("Score"), _("Against perfect play")]
    head += [_("How it plays"), _("Plays exactly like"), _("Error")]
    return Sheet(_("The results"), head, lines, chances=(2, 3))


def _reason(contest: Contest, row: Row) -> str:
    error = row.entry and contest.checked(row.entry).error
    return explain(error) if error else ""


def _swapped(contest: Contest, row: Row) -> str:
    return swapped(contest.checked(row.entry).opposite) if row.entry else ""


def _share(chance: float | None) -> str:
    return "–" if chance is None else percent(chance, 1)


def _link(contest: Contest, row: Row) -> str:
    assert row.entry
    return _editor_link(row.entry.rule, row.name, contest.settings.rules, contest.settings.goal)


@cached_words(120)  # packing every rule again would slow each redraw
def _editor_link(rule: str, author: str, rules: str, goal: int) -> str:
    return Settings("match", rules, goal=goal, a=MY_RULE, b=TO_BEAT, rule=rule, author=author).link
