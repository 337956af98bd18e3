"""Each pupil's rounds and total, as a table."""

from collections.abc import Sequence
from itertools import zip_longest

from pig.app.sheet import Cell, Sheet
from pig.class_game.rounds import ClassState, Round
from pig.records.classes import ClassGame
from pig.screens.classroom.words import round_name
from pig.text.messages import _, isolated
from pig.text.words import side_by_side


def results(game: ClassGame) -> Sheet:
    """List the pupils from first place to last."""
    state, result = game.state, game.state.result
    rows = [
        (isolated(name), *cells, place)
        for (name, cells), place in zip(_by_pupil(state).items(), result.places, strict=True)
    ]
    head = (_("Pupil"), *_headings(state), _("Place"))
    return Sheet(_("Where each pupil sat"), head, [rows[pupil] for pupil in result.order])


def class_sheets(games: Sequence[ClassGame], labels: Sequence[str]) -> list[Sheet]:
    """List the pupils' scores. Two games share a sheet only if one class played both."""
    first, last = games[0], games[-1]
    if first is last or last.is_of_class(first.label, first.state.names):
        return [_class_sheet(games, labels)]
    return [_class_sheet([game], [label]) for game, label in zip(games, labels, strict=True)]


def _class_sheet(games: Sequence[ClassGame], labels: Sequence[str]) -> Sheet:
    if not all(game.state.names for game in games):
        totals = [side_by_side(label, _("Score")) for label in labels]
        return Sheet(_("Scores"), totals, list(zip_longest(*(game.scores for game in games))))
    head, tables = [_("Pupil")], [_by_pupil(game.state) for game in games]
    rows: dict[str, list[Cell]] = {name: [name] for table in tables for name in table}
    for label, game, table in zip(labels, games, tables, strict=True):
        headings = _headings(game.state)
        head += [side_by_side(label, heading) for heading in headings]
        for name, row in rows.items():
            row += table.get(name, [None] * len(headings))
    return Sheet(_("Scores"), head, list(rows.values()))


def banked_in(state: ClassState, played: Round, pupil: int) -> Cell:
    if (sat := played.sat[pupil]) is not None:
        return played.total_after(sat)
    if pupil in played.missed_by:
        return _("Absent")
    return _("Lost whole score") if state.is_wiped(pupil, played) else None


def _headings(state: ClassState) -> list[str]:
    return [*(round_name(state.rules, n) for n in range(len(state.rounds))), _("Score")]


def _by_pupil(state: ClassState) -> dict[str, list[Cell]]:
    return {
        state.names[n]: [
            *(banked_in(state, played, n) for played in state.rounds),
            state.score_of(n),
        ]
        for n in state.took_part
    }
