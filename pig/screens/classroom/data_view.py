"""A finished class game's data: its totals, and its panels."""

from pig.app.drawing import Drawing, el
from pig.app.panel import Panel, draw_panel
from pig.class_game.totals import totals_in
from pig.records.classes import ClassGame
from pig.screens.classroom import scores, theory
from pig.screens.classroom.pasting import draw_paste
from pig.screens.classroom.state import Classroom
from pig.screens.classroom.words import dated_title
from pig.strategy.class_odds import spread
from pig.text.messages import _, explain, ngettext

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
        "#class-data-tools": {"hidden": room.only is not None},
        "#export-scores": {"hidden": not (game and game.state.names)},
        "#remove-names": {"hidden": game is None or game.is_anonymous},
        **_totals(room, game),
    }
    for name, panel in shown.items():
        drawing |= draw_panel(name, panel, table_open=name in room.open_tables)
    if plotted and room.comparable and room.revealed and _is_wanted(room, "boxes"):
        options = [el("option", dated_title(other), value=other.id) for other in room.comparable]
        drawing["[data-panel=boxes]"] = {"hidden": False}
        drawing["#compared"] = {
            "children": [el("option", _("Choose…"), value="", disabled=""), *options],
            "value": room.compared.id if room.compared else "",
        }
    return drawing


def panels(room: Classroom) -> dict[str, Panel | None]:
    game, other, revealed = room.studied, room.compared, room.revealed
    found: dict[str, Panel | None] = dict.fromkeys(_PANELS)
    if revealed and (rules := game.state.rules if game else room.theory_of):
        found["long-run"] = theory.long_run(rules)
    if game:
        found |= {"faces": theory.faces(game), "lengths": theory.lengths(game)}
        found["sitting"] = theory.sitting(game) if game.state.names else None
    if game and game.scores:
        found["dots"] = scores.dot_plot(game, revealed)
        found["stems"] = scores.stem_and_leaf(game, revealed)
    if game and game.scores and other and revealed:
        pair = sorted([game, other], key=lambda each: each.place)
        found["boxes"] = scores.box_plots(pair, list(map(dated_title, pair)))
    settings = {_("Settings"): dated_title(game)} if game else {}
    return {
        name: panel._replace(settings=settings) if panel and _is_wanted(room, name) else None
        for name, panel in found.items()
    }


def _is_wanted(room: Classroom, panel: str) -> bool:
    return room.only is None or panel in room.only


def _totals(room: Classroom, game: ClassGame | None) -> Drawing:
    needed = _is_wanted(room, "dots") or _is_wanted(room, "boxes")
    if game is None or game.state.names or not needed:
        return {"#totals-form": {"hidden": True}}
    paste = room.totals.paste
    error = paste.error if room.totals_were_refused else None
    said = ""
    if game.totals and not paste.error and totals_in(paste) == game.totals:
        said = ngettext(
            "{count} total is plotted below.", "{count} totals are plotted below.", len(game.totals)
        )
    elif game.totals:
        said = _("The plots still show the earlier totals.")
    return {
        "#totals-form": {"hidden": False},
        "#totals": {"value": room.totals.text},
        **draw_paste("#totals-read", paste),
        "#totals-error": {"text": explain(error) if error else ""},
        "#totals-taken": {"text": said},
    }
