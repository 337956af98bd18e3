"""The board: its title, its buttons and its dialogs, around the seats and the table."""

from pig.app.drawing import Drawing, el, question
from pig.app.session import Session
from pig.app.table import Command, Table
from pig.game.characters import HUMAN
from pig.game.dice import FACES
from pig.game.setup import Setup
from pig.game.turns import Move, State, replay
from pig.game.typed import name_length
from pig.screens.board import story
from pig.screens.board.coach import coach
from pig.screens.board.felt import felt
from pig.screens.board.scene import Scene, scene_of
from pig.screens.board.seats import seats
from pig.text.language import cached_words
from pig.text.messages import _
from pig.text.words import side_by_side

_USUAL_BUTTONS = {"#roll": Command("roll"), "#hold": Command("hold")}
BUTTONS = _USUAL_BUTTONS | {"#undo": Command("undo")}
BUTTONS |= {f"#board [data-enter='{face}']": Command("enter", face) for face in FACES}
_NOT_ALLOWED: dict[str, object] = {"aria-disabled": True, "data-allowed": False}
_CROWD = 4  # seats from which the cards are compact


def board(session: Session) -> Drawing:
    table, game, scene = session.table, session.table.game, scene_of(session.table)
    drawing: Drawing = {
        "html": {"data-board": session.at_table and game is not None},
        "#setup": {"hidden": game is not None},
        "#board": {"hidden": True},
    }
    if game is None or scene is None:
        return drawing
    computers = set(game.state.setup.types) != {HUMAN}
    return {
        **drawing,
        **position(scene, table.tally),
        **coach(session, game.state),
        **_buttons(table, game.state.setup.real_dice),
        **_dialog(session, game.state.setup, game.moves),
        "#pace-field": {"hidden": not computers},
        "#pace": {"value": session.preferences.pace} if computers else {},
        "#to-review": {
            "href": f"#review/{game.id}",
            "aria-disabled": game.state.over and table.paused,
        },
    }


def announcement(table: Table) -> Drawing:
    scene = scene_of(table)
    said = [el("span", story.announcement(scene), data_move=scene.state.moves)] if scene else []
    return {"#announcer": {"children": said}}


@cached_words()  # many notices leave it as it is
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
        },
        "#game-title": {"text": _title(setup)},
        **seats(scene, tally),
        **felt(scene, tally),
        "#board .actions": {"--letters": name_length(_("Hold")) + len(" 99")},
        "#roll span": {"text": _("Roll off") if state.contenders else _("Roll")},
        "#hold span": {"text": _hold_label(state)},
    }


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


def _dialog(session: Session, setup: Setup, moves: tuple[Move, ...]) -> Drawing:
    match session.dialog:
        case ("leave", *_rest):
            detail = _("It is not finished, so it will not count and cannot be brought back.")
            return question(_("Leave this game?"), detail, yes=_("Leave game"))
        case ("log", int(turns), _action):
            return _log(setup, moves, turns)
    return {}


@cached_words()
def _log(setup: Setup, moves: tuple[Move, ...], turns: int) -> Drawing:
    lines, more = story.log(list(replay(setup, moves)), turns)
    lines = lines or [el("li", _("Nothing has happened yet."))]
    return {"#log": {"children": lines}, "#more-log": {"hidden": not more}}


@cached_words()
def _title(setup: Setup) -> str:
    return side_by_side(_(setup.rules.name), _("Goal\u00a0{goal}", goal=setup.goal))


def _hold_label(state: State) -> str:
    if not state.can_hold:
        return _("Hold")
    return _("Hold {total}", total=state.turn_total) if state.can_roll else _("Hold to win")
