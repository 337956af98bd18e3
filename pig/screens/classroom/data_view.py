"""A finished class game's data: its totals, and its panels."""

from pig.app.drawing import Drawing, Node, el, table
from pig.app.panel import Panel, draw_panel
from pig.app.sheet import Moment, Sheet
from pig.class_game.totals import totals_in
from pig.records.classes import ClassGame
from pig.screens.classroom import scores, theory
from pig.screens.classroom.pasting import draw_paste
from pig.screens.classroom.results import class_sheets, results
from pig.screens.classroom.state import Classroom
from pig.screens.classroom.words import cut_short, dated_title, game_title
from pig.strategy.class_odds import spread
from pig.text.messages import _, explain, ngettext
from pig.text.words import side_by_side

_PANELS = ("dots", "stems", "boxes", "sitting", "long-run", "faces", "lengths")


def data_view(room: Classroom) -> Drawing:
    game, shown = room.studied, panels(room)
    plotted = game.scores if game else ()
    quartiles = spread(plotted)[1:4] if plotted else ()
    drawing: Drawing = {
        "#class-data": {
            "hidden": False,
            "data-totals": ",".join(map(str, plotted)),
            "data-quartiles": ",".join(f"{value:g}" for value in quartiles),
            "--levels": scores.levels(plotted) if plotted else 0,
        },
        "#class-data .heading": {"hidden": room.only is not None},
        "#class-data-date": {"text": dated_title(game) if game else ""},
        "#class-reveal": {
            "text": _("Hide answers") if room.revealed else _("Reveal"),
            "class": None if room.revealed else "gold",
        },
        "#class-data-tools": {
            "data-lesson": room.only is not None,
            "hidden": not any(shown.values()),
        },
        "#remove-names": {"hidden": game is None or game.is_anonymous},
        "#class-results": {"children": _for_printing(game) if game and game.state.names else []},
        **_totals(room, game),
    }
    for name, panel in shown.items():
        drawing |= draw_panel(name, panel, table_open=name in room.open_tables)
    if plotted and not room.is_in_lesson and room.comparable:
        options = [el("option", dated_title(other), value=other.id) for other in room.comparable]
        drawing["[data-panel=boxes]"] = {"hidden": False}
        drawing["#compared"] = {
            "children": [el("option", _("Choose…"), value="", disabled=""), *options],
            "value": room.compared.id if room.compared else "",
        }
    return drawing


def panels(room: Classroom) -> dict[str, Panel | None]:
    game, pair, revealed = room.studied, _pair(room), room.revealed
    found: dict[str, Panel | None] = dict.fromkeys(_PANELS)
    if revealed and (rules := game.state.rules if game else room.place.rules):
        found["long-run"] = theory.long_run(rules)
    if game:
        found |= {"faces": theory.faces(game), "lengths": theory.lengths(game)}
        found["sitting"] = theory.sitting(game) if game.state.names else None
    if game and game.scores:
        found["dots"] = scores.dot_plot(game, revealed)
        found["stems"] = scores.stem_and_leaf(game, revealed)
    if pair:
        found["boxes"] = scores.box_plots(pair, _names_of(room, pair))
    return {name: panel if _is_wanted(room, name) else None for name, panel in found.items()}


def workbook(room: Classroom) -> list[Sheet]:
    """List the sheets to export: the pupils' scores, and then each table on show."""
    games = _pair(room) or list(filter(None, [room.studied]))
    sheets = [panel.data for panel in panels(room).values() if panel]
    if not games:
        return sheets
    played = [(game_title(game), Moment(game.began)) for game in games]
    about = Sheet(_("Settings"), (_("Game"), _("Date")), played)
    return [*class_sheets(games, _names_of(room, games)), *sheets, about]


def _pair(room: Classroom) -> list[ClassGame]:
    """List the two games that are side by side, the earlier first, or none."""
    game, other = room.studied, room.compared
    if (
        game
        and game.scores
        and other
        and other.scores
        and (room.revealed or room.place.compared_id)
    ):
        return sorted([game, other], key=lambda each: each.place)
    return []


def _names_of(room: Classroom, games: list[ClassGame]) -> list[str]:
    if len(games) == 1:
        return [""]
    if room.is_in_lesson:
        first, second = map(cut_short, games)
        return [side_by_side(_("First game"), first), side_by_side(_("Second game"), second)]
    return [*map(dated_title, games)]


def _for_printing(game: ClassGame) -> list[Node]:
    sheet = results(game)
    return [table(sheet.title, sheet.head, sheet.as_shown())]


def _is_wanted(room: Classroom, panel: str) -> bool:
    return room.only is None or panel in room.only


def _totals(room: Classroom, game: ClassGame | None) -> Drawing:
    needed = _is_wanted(room, "dots") or _is_wanted(room, "boxes")
    if game is None or game.state.names or not needed:
        return {"#totals-form": {"hidden": True}}
    paste = room.totals.paste
    error = paste.error if room.totals_were_refused else None
    is_plotted, said = bool(game.totals) and totals_in(paste) == game.totals, ""
    if is_plotted:
        said = ngettext(
            "{count} total is plotted below.", "{count} totals are plotted below.", len(game.totals)
        )
    elif game.totals:
        said = _("The plots still show the earlier totals.")
    return {
        "#totals-form": {"hidden": False, "data-plotted": is_plotted and not error},
        "#played": {"value": room.totals.choices.played},
        "#totals": {"value": room.totals.text},
        **draw_paste("#totals-read", paste),
        "#totals-error": {"text": explain(error) if error else ""},
        "#totals-taken": {"text": said},
    }
