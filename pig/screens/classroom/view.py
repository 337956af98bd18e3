"""The class screen: its form and its lists, around the board and the data."""

from pig.app.drawing import Drawing, Node, art, el, person
from pig.app.panel import Panel, draw_panel
from pig.game.class_game import SKUNK, ClassRules
from pig.game.register import LONGEST_PUPIL
from pig.game.totals import MOST_TOTALS
from pig.records.classes import ClassGame, SavedClass
from pig.screens.classroom import scores, theory
from pig.screens.classroom.board import class_board
from pig.screens.classroom.form import ClassForm
from pig.screens.classroom.state import Classroom
from pig.screens.classroom.words import class_title, game_title
from pig.text.language import cached_words
from pig.text.messages import _, explain, isolated, ngettext, sentences
from pig.text.numbers import date
from pig.text.words import listing, side_by_side


def view(room: Classroom) -> Drawing:
    game, studied = room.on_board, room.studied
    drawing: Drawing = {
        "#class-setup": {"hidden": bool(game or studied)},
        "#class-board": {"hidden": True},
        "#class-data": {"hidden": studied is None},
        "#class-data-title": {"class": "unseen" if game else None},
    }
    if game:
        drawing |= class_board(room.table, game)
    if studied:
        drawing |= _data(room, studied)
    if not (game or studied):
        drawing |= _form(room.form) | _lists(room)
    return drawing


def panels(room: Classroom) -> dict[str, Panel | None]:
    game, other = room.studied, room.compared
    if game is None:
        return {}
    pair = sorted([game, other], key=lambda each: each.place) if other and game.scores else []
    found = {
        "dots": scores.dot_plot(game) if game.scores else None,
        "stems": scores.stem_and_leaf(game) if game.scores else None,
        "boxes": scores.box_plots(pair, [_dated(g) for g in pair]) if pair else None,
        "sitting": theory.sitting(game) if game.state.names else None,
        "long-run": theory.long_run(game.state.rules),
        "faces": theory.faces(game),
        "lengths": theory.lengths(game),
    }
    settings = {_("Settings"): game_title(game)}
    return {name: panel and panel._replace(settings=settings) for name, panel in found.items()}


def _form(form: ClassForm) -> Drawing:
    names, error, two_readings = form.register
    if names:
        summary = ngettext("{count} pupil:", "{count} pupils:", len(names))
    else:
        summary = _("No names: pupils keep their own scores.")
    return {
        **{f"#class-form [name={name}]": {"value": text} for name, text in form.fields.items()},
        "#greedy-settings": {"hidden": form.fields["game"] == SKUNK.game},
        "#greedy-about": {"hidden": form.fields["game"] == SKUNK.game},
        "#skunk-about": {"hidden": form.fields["game"] != SKUNK.game},
        "#class-error": {"text": explain(form.error) if form.error else ""},
        "#class-names": {"aria-invalid": bool(error) or None},
        "#register-count": {"text": summary},
        "#register": {"children": [el("li", person(name[:50])) for name in names[:70]]},
        "#register-error": {"text": explain(error) if error else ""},
        "#class-reading-field": {"hidden": not two_readings},
    }


def _lists(room: Classroom) -> Drawing:
    note = _("There is no finished class game at this link.") if room.is_lost else ""
    if lost := room.table.unreadable:
        note = sentences(_("Your class game cannot be opened, and is kept."), explain(lost.cause))
    return {
        "#class-note": {"text": note},
        "#saved-classes": {"children": list(map(_saved_class, room.form.saved))},
        "#past-classes": {"hidden": not room.past},
        "#past-classes ol": {
            "children": [_past_game(g.id, g.began, g.label, g.state.rules) for g in room.past]
        },
    }


def _saved_class(saved: SavedClass) -> Node:
    use = el("button", person(saved.label), type="button", data_use=saved.id)
    return el("li", use, _delete_button(isolated(saved.label), data_delete_class=saved.id))


@cached_words(2000)  # they are drawn again with every key that is typed in the form
def _past_game(game_id: str, began: int, label: str, rules: ClassRules) -> Node:
    name = side_by_side(date(began), class_title(label, rules))
    link = el("a", name, href=f"#class/{game_id}")
    return el("li", link, _delete_button(name, data_delete=game_id))


def _delete_button(name: str, **data: str) -> Node:
    label = _("Delete: {game}", game=name)
    return el("button.quiet", art("icon-bin"), type="button", aria_label=label, **data)


def _dated(game: ClassGame) -> str:
    return side_by_side(date(game.began), game_title(game))


def _data(room: Classroom, game: ClassGame) -> Drawing:
    options = [el("option", _dated(other), value=other.id) for other in room.comparable]
    error = room.totals_error
    drawing: Drawing = {
        "#totals-form": {"hidden": bool(game.state.names)},
        "#totals-error": {"text": explain(error) if error else ""},
        "#totals-taken": {"text": _taken(room, game) if game.totals and not error else ""},
        "#compared": {"children": options, "value": room.compared.id if room.compared else ""},
    }
    for name, panel in panels(room).items():
        drawing |= draw_panel(name, panel, table_open=name in room.open_tables)
    return drawing


def _taken(room: Classroom, game: ClassGame) -> str:
    plotted = ngettext(
        "{count} total is plotted below.", "{count} totals are plotted below.", len(game.totals)
    )
    if not room.left_out:
        return plotted
    lines = listing(isolated(line[:LONGEST_PUPIL]) for line in room.left_out[:MOST_TOTALS])
    return sentences(plotted, _("Left out, with no total: {lines}.", lines=lines))
