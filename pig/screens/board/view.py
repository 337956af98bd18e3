"""The board: its title and its buttons, around the seats and the table."""

from pig.app.drawing import Drawing, el, notice
from pig.app.moves import not_counted
from pig.app.table import Command, Table, pace_in
from pig.game.characters import HUMAN
from pig.game.dice import FACES
from pig.game.setup import Setup
from pig.game.turns import State
from pig.screens.board import story
from pig.screens.board.coach import coach
from pig.screens.board.felt import felt
from pig.screens.board.offers import draw_offer
from pig.screens.board.scene import Scene, scene_of
from pig.screens.board.seats import seats
from pig.screens.board.state import Board
from pig.text.language import cached_words
from pig.text.messages import _, explain, sentences
from pig.text.words import side_by_side

_USUAL_BUTTONS = {"#roll": Command("roll"), "#hold": Command("hold")}
BUTTONS = _USUAL_BUTTONS | {"#undo": Command("undo")}
BUTTONS |= {f"#board [data-enter='{face}']": Command("enter", face) for face in FACES}
_NOT_ALLOWED: dict[str, object] = {"aria-disabled": True, "data-allowed": False}
_CROWD = 4  # seats from which the cards are compact


def view(board: Board) -> Drawing:
    table, scene = board.table, scene_of(board.table)
    setup = scene and scene.state.setup
    drawing: Drawing = {
        "html": {
            "data-board": board.is_open and not board.shows_form,
            "data-far-rules": setup.rules.key if setup and board.far else None,  # for site/rules.js
            "data-far-goal": setup.goal if setup and board.far else None,
        },
        "#setup": {"hidden": not board.shows_form, "data-table-taken": scene is not None},
        "#board": {"hidden": True, "data-me": None, "data-sent": False},
        "#far": {"hidden": True},
        "#send-turn": {"data-link": None},
        "#rematch": {"hidden": False},
        "#rematch span": {"text": _("Rematch")},
        **notice("#bad-turn", _bad_link(board)),
    }
    if table.on_show is None or scene is None or board.shows_form:
        return drawing
    game, far = table.on_show, board.far
    if far and far.has_turn_to_send:
        scene = scene._replace(sending="sent" if game.sent else "to send")
    computers = set(game.state.setup.types) != {HUMAN}
    parts: list[Drawing] = [
        position(scene, table.tally),
        coach(board, game.state),
        _buttons(table, game.state.setup.real_dice),
        draw_offer(board.offer, table.paused),
        {
            "#board": {"data-throwing": table.is_throwing},
            "#tumble": {"--time": f"{table.tumble_ms(game.state)}ms"},
            "#board .felt": {"data-hint": table.shows_hint},
            "#hint": {"text": story.hint(game.state) if table.shows_hint else ""},
            "#missed": {"text": not_counted(table.missed_face)},
            "#pace-field": {"hidden": not computers},
            "#pace": {"value": pace_in(board.session.storage)} if computers else {},
            "#to-review": {
                "href": f"#review/{game.id}",
                "aria-disabled": game.state.over and table.paused,
            },
        },
    ]
    if far:
        from pig.screens.board.far_view import far_view  # so that the page starts without it

        parts.append(far_view(far, board.session.site, board.shared))
    for part in parts:
        for selector, wanted in part.items():
            drawing[selector] = drawing[selector] | wanted if selector in drawing else wanted
    return drawing


def first_frame(table: Table) -> Drawing:
    """Draw the least that answers a press of Roll or Hold: the dice or the coins start to move."""
    waiting: Drawing = {button: {"aria-disabled": True} for button in _USUAL_BUTTONS}
    if table.is_throwing:
        return waiting | {"#board": {"data-throwing": True}}
    return waiting | {"#table": {"data-banking": True}}


def announcement(table: Table) -> Drawing:
    scene = scene_of(table)
    if scene is None:
        return {"#announcer": {"children": []}}
    said = sentences(story.announcement(scene), story.hint(scene.state) if table.shows_hint else "")
    if not said:
        return {}
    return {"#announcer": {"children": [el("span", said, data_move=scene.state.moves)]}}


@cached_words()  # many redraws leave it as it is
def position(scene: Scene, tally: tuple[int, ...]) -> Drawing:
    state, setup = scene.state, scene.state.setup
    return {
        "#board": {
            "hidden": False,
            "data-phase": state.phase,
            "data-moves": state.moves,
            "data-seats": len(setup.names),
            "data-crowd": len(setup.names) >= _CROWD,
            "data-dice": setup.rules.dice,
            "data-real": setup.real_dice,
            "data-waiting-for": bool(scene.sending) and not state.over,
        },
        "#game-title": {"text": _title(setup)},
        **seats(scene, tally),
        **felt(scene, tally),
        "#board .actions": {"fit": _("Hold {total}", total=99)},
        "#roll span": {"text": _("Roll off") if state.contenders else _("Roll")},
        "#hold span": {"text": _hold_label(state)},
    }


def _bad_link(board: Board) -> str:
    error = board.bad_link
    return sentences(_("This game cannot be opened."), explain(error)) if error else ""


def _buttons(table: Table, real_dice: bool) -> Drawing:
    # The stylesheet greys out only what is not allowed, so a mere pause does not flicker.
    drawing: Drawing = dict.fromkeys(BUTTONS, _NOT_ALLOWED) | {
        button: {"aria-disabled": not table.accepts(command), "data-allowed": table.allows(command)}
        for button, command in (BUTTONS if real_dice else _USUAL_BUTTONS).items()
    }
    not_yet: dict[str, object] = {
        "aria-disabled": table.in_progress or table.paused,
        "data-allowed": True,
    }
    return drawing | {"#rematch": not_yet, "#another-game": not_yet}


@cached_words()
def _title(setup: Setup) -> str:
    return side_by_side(_(setup.rules.name), _("Goal\u00a0{goal}", goal=setup.goal))


def _hold_label(state: State) -> str:
    if not state.can_hold:
        return _("Hold")
    return _("Hold {total}", total=state.turn_total) if state.can_roll else _("Hold to win")
