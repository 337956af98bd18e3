"""The class screen: its form and its lists, around the board and the data."""

from pig.app.drawing import Drawing, Node, art, el, person
from pig.class_game.rounds import PUPILS, SKUNK
from pig.records.classes import CLASS_GAMES, SavedClass
from pig.records.inventory import HIDE_ANSWERS
from pig.screens.classroom.board import class_board
from pig.screens.classroom.corrections import absence_buttons
from pig.screens.classroom.data_view import data_view
from pig.screens.classroom.form import ClassForm
from pig.screens.classroom.pasting import draw_paste
from pig.screens.classroom.state import Classroom
from pig.screens.classroom.words import cut_short, game_title
from pig.text.language import cached_words
from pig.text.messages import _, explain, isolated, ngettext, sentences
from pig.text.numbers import date
from pig.text.words import side_by_side


def view(room: Classroom) -> Drawing:
    game, has_data = room.on_board, bool(room.studied or room.place.rules)
    shows_setup = not (game or has_data or (room.is_in_lesson and room.is_lost))
    under_way = None if game or room.is_in_lesson else room.store.under_way(CLASS_GAMES)
    drawing: Drawing = {
        "#class-note": {"text": _note(room)},
        "#class-setup": {"hidden": not shows_setup},
        "#class-board": {"hidden": True},
        "#class-data": {"hidden": True, "data-totals": "", "data-quartiles": ""},
        "#class-under-way": {"hidden": under_way is None},
        "#class-under-way a": {"href": f"#class/board/{under_way.id}" if under_way else "#class"},
    }
    if game:
        drawing |= class_board(room.table, game)
        drawing["#class-new"] = {"hidden": room.place.is_example or room.table.other_is_under_way}
    if has_data:
        drawing |= data_view(room)
    if shows_setup:
        drawing |= _form(room.form, room.is_in_lesson) | _lists(room)
    return drawing


def _note(room: Classroom) -> str:
    if lost := room.table.unreadable:
        return sentences(_("Your class game cannot be opened, and is kept."), explain(lost.cause))
    if room.is_lost and room.is_in_lesson and room.table.in_progress:
        return _("Finish the game that is under way first.")
    if room.is_lost and room.is_in_lesson:
        return _("This step needs a finished game. Go back, and finish one first.")
    if room.is_lost:
        return _("There is no finished class game at this link.")
    is_comparing = "boxes" in (room.only or ())
    if is_comparing and not (room.compared and room.compared.scores):
        return _("There are no scores from the first game to compare with. Go back to add them.")
    if is_comparing and any(game and cut_short(game) for game in (room.studied, room.compared)):
        return _(
            "A game was ended early, so it had fewer rounds. "
            "To finish it, go back to its step and press Play on."
        )
    if room.waiting_link and room.on_board:
        return _("A game was already under way. Press New class game to use the link’s settings.")
    if room.advises_a_backup:
        return _(
            "This browser may forget your class. To save a copy, press Export backup on the "
            "Leaderboard."
        )
    return ""


def _form(form: ClassForm, is_in_lesson: bool) -> Drawing:
    names, error = form.names[: PUPILS[-1]], form.names_error
    absent = [n for n, name in enumerate(names) if name in form.absent]
    count = ngettext("{count} pupil", "{count} pupils", len(form.names))
    away = ngettext("{count} absent", "{count} absent", len(absent)) if absent else ""
    paste, chips = form.class_list.paste, [el("li", person(name)) for name in names]
    is_clean = not paste.rows or (all(paste.rows_on) and not (paste.offers_columns or paste.error))
    is_skunk = form.fields["game"] == SKUNK.game
    nameless = "" if error else _("No names: pupils keep their own scores.")
    return {
        **{f"#class-form [name={name}]": {"value": text} for name, text in form.fields.items()},
        "#greedy-settings": {"hidden": is_skunk},
        "#greedy-about": {"hidden": is_skunk or is_in_lesson},
        "#lesson-about": {"hidden": is_skunk or not is_in_lesson},
        "#skunk-about": {"hidden": not is_skunk},
        "#class-error": {"text": explain(form.error) if form.error else ""},
        "#class-names": {"value": form.class_list.text, "aria-invalid": bool(error) or None},
        "#names-error": {"text": explain(error) if error else ""},
        **draw_paste("#names-read", paste),
        "#names-read": {"hidden": is_clean, "data-columns": paste.offers_columns},
        "#names-count": {"text": side_by_side(count, away) if names else nameless},
        "#names-shown": {"children": chips if is_clean or paste.offers_columns else []},
        "#absences": {"hidden": not names},
        **absence_buttons("#absences div", names, absent),
    }


def _lists(room: Classroom) -> Drawing:
    under_way = room.table.in_progress and not room.is_in_lesson
    return {
        "#class-form": {"hidden": under_way},
        "#just-play": {"hidden": under_way},
        "#class-answers": {"aria-checked": room.session.storage.is_on(HIDE_ANSWERS)},
        "#saved-classes": {"children": list(map(_saved_class, room.form.saved))},
        "#past-classes": {"hidden": not (room.past or under_way)},
        "#no-past-classes": {"hidden": bool(room.past)},
        "#past-classes ol": {
            "children": [_past_game(game.id, game.began, game_title(game)) for game in room.past]
        },
    }


def _saved_class(saved: SavedClass) -> Node:
    use = el("button", person(saved.label), type="button", data_use=saved.id)
    return el("li", use, _delete_button(isolated(saved.label), data_delete_class=saved.id))


@cached_words(2000)  # they are drawn again with every key that is typed in the form
def _past_game(game_id: str, began: int, title: str) -> Node:
    name = side_by_side(date(began), title)
    link = el("a", name, href=f"#class/{game_id}")
    return el("li", link, _delete_button(name, data_delete=game_id))


def _delete_button(name: str, **data: str) -> Node:
    label = _("Delete: {game}", game=name)
    return el("button.quiet", art("icon-bin"), type="button", aria_label=label, **data)
