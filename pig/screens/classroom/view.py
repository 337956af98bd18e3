"""The class screen: its form, its lists and its dialogs, around the board and the data."""

from pig.app.drawing import Drawing, Node, art, el, person, question
from pig.app.panel import Panel, draw_panel
from pig.game.class_game import SKUNK, ClassState
from pig.game.register import LONGEST_PUPIL
from pig.game.totals import MOST_TOTALS
from pig.records.classes import ClassGame, SavedClass
from pig.screens.classroom import scores, theory
from pig.screens.classroom.board import class_board
from pig.screens.classroom.form import ClassForm
from pig.screens.classroom.state import Classroom, Fix, fix_choices
from pig.screens.classroom.words import game_title, round_name
from pig.text.messages import _, explain, isolated, ngettext, sentences
from pig.text.numbers import date
from pig.text.words import listing, side_by_side


def class_screen(room: Classroom) -> Drawing:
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
    fix = room.session.dialog is not None and room.session.dialog.name == "fix"
    return drawing | _dialog(room) | {"#fix-dialog": {"modal": fix}}


def panels(room: Classroom) -> dict[str, Panel | None]:
    game, other = room.studied, room.compared
    if game is None:
        return {}
    pair = sorted([game, other], key=lambda each: each.began) if other and game.scores else []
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
        note = sentences(_("Your class game cannot be opened, and is kept."), explain(lost))
    return {
        "#class-note": {"text": note},
        "#saved-classes": {"children": list(map(_saved_class, room.form.saved))},
        "#past-classes": {"hidden": not room.past},
        "#past-classes ol": {"children": [_past_game(game) for game in room.past]},
    }


def _saved_class(saved: SavedClass) -> Node:
    use = el("button", person(saved.label), type="button", data_use=saved.id)
    return el("li", use, _delete_button(saved.id, isolated(saved.label)))


def _past_game(game: ClassGame) -> Node:
    name = _dated(game)
    return el("li", el("a", name, href=f"#class/{game.id}"), _delete_button(game.id, name))


def _delete_button(item_id: str, name: str) -> Node:
    label = _("Delete: {game}", game=name)
    return el("button.quiet", art("icon-bin"), type="button", data_delete=item_id, aria_label=label)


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


def _dialog(room: Classroom) -> Drawing:
    match room.session.dialog:
        case ("leave-class", *_rest):
            detail = _("It is not finished, so it will not count and cannot be brought back.")
            return question(_("Leave this game?"), detail, yes=_("Leave game"))
        case ("delete-class", str(label), _action):
            detail = _(
                "The list of names goes. The games that {name} played stay.", name=isolated(label)
            )
            return question(_("Delete this class?"), detail, yes=_("Delete class"))
        case ("delete-class", *_rest):
            return question(_("Delete this game?"), _("This cannot be undone."), _("Delete game"))
        case ("fix", Fix() as fix, _action) if room.table.game:
            return _fix(room.table.game.state, fix)
    return {}


def _fix(state: ClassState, fix: Fix) -> Drawing:
    at = min(fix.round, len(state.rounds) - 1)
    played = state.rounds[at]

    def choice(after: int | None) -> Node:
        if after is None:
            return el("option", _("Stayed standing"), value="None")
        return el("option", _("Sat at {total}", total=played.total_after(after)), value=after)

    pupils = [el("option", name, value=n) for n, name in enumerate(state.names)]
    rounds = [el("option", round_name(state.rules, n), value=n) for n in range(len(state.rounds))]
    choices = list(map(choice, fix_choices(state, at)))
    return {
        "#fix-pupil": {"children": pupils, "value": str(fix.pupil)},
        "#fix-round": {"children": rounds, "value": str(at)},
        "#fix-choice": {
            "children": choices,
            "value": fix.choice or str(played.sat[fix.pupil]),
        },
    }
