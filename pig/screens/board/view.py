"""The board: its title and its buttons, around the seats and the table."""

from pig.app.drawing import Drawing, el, notice, together
from pig.app.pad import pad
from pig.app.table import Command, Table, pace_in
from pig.game.characters import HUMAN
from pig.game.setup import Setup
from pig.game.turns import State
from pig.screens.board import story
from pig.screens.board.coach import coach
from pig.screens.board.dice import tumble
from pig.screens.board.felt import felt
from pig.screens.board.offers import draw_offer
from pig.screens.board.scene import Scene, scene_of
from pig.screens.board.seats import seats
from pig.screens.board.state import Board
from pig.text.language import cached_words
from pig.text.messages import _, explain, sentences
from pig.text.words import side_by_side

BUTTONS = {"#roll": Command("roll"), "#hold": Command("hold"), "#undo": Command("undo")}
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
        "#setup": {"hidden": not board.shows_form},
        "#board": {"hidden": True, "data-me": None, "data-sent": False},
        "#far": {"hidden": True},
        "#change-seat": {"hidden": True},
        "#send-turn": {"data-link": None},
        "#rematch": {"hidden": False},
        "#rematch span": {"text": _("Rematch")},
        **notice("#bad-turn", _bad_link(board)),
    }
    if table.game is None or scene is None or board.shows_form:
        return drawing
    game, state, far = table.game, scene.state, board.far
    if far and far.has_turn_to_send:
        scene = scene._replace(sending="sent" if game.sent else "to send")
    elif not far and board.computers.is_hesitating:
        scene = scene._replace(hesitating=True)
    shows_hint = table.shows_hint and not board.has_coach  # there is room for only one of them
    computers = set(state.setup.types) != {HUMAN}
    parts: list[Drawing] = [
        position(scene, table.tally),
        coach(board, state),
        {button: table.button_for(command) for button, command in BUTTONS.items()},
        pad("#pad", table, lambda face, row: Command("enter", face, row)),
        draw_offer(board.offer),
        _tumble_time(table),
        {
            "#board": {"data-watching": table.can_skip},
            "#hint": {"text": story.hint(state) if shows_hint else ""},
            "#pace-field": {"hidden": not computers},
            "#pace": {"value": pace_in(board.session.storage)} if computers else {},
            "#to-review": {"href": f"#review/{game.id}"},
        },
    ]
    if far:
        from pig.screens.board.far_view import far_view  # so that the page starts without it

        parts.append(far_view(far, board.session.site, board.shared))
    return together(drawing, *parts)


def first_frame(table: Table, scene: Scene) -> Drawing:
    """Draw the least that answers a press of Roll or Hold: the dice or the coins start to move."""
    waiting: Drawing = {button: {"aria-disabled": True} for button in ("#roll", "#hold")}
    if scene.tumbling:
        return waiting | tumble(scene) | _tumble_time(table) | {"#board": {"data-throwing": True}}
    return waiting | {"#table": {"data-banking": True}}


def announcement(scene: Scene | None, shows_hint: bool) -> Drawing:
    if scene is None:
        return {"#announcer": {"children": []}}
    said = sentences(story.announcement(scene), story.hint(scene.state) if shows_hint else "")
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
            "data-throwing": bool(scene.tumbling),
            "data-turn": state.mover if state.phase == "playing" else state.phase,
            "data-person": _person_playing(state),
            "data-seats": len(setup.names),
            "data-crowd": len(setup.names) >= _CROWD,
            "data-dice": setup.rules.dice,
            "data-real": setup.real_dice,
            "data-waiting-for": bool(scene.sending) and not state.over,
            "data-unsent": scene.sending == "to send",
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


def _tumble_time(table: Table) -> Drawing:
    moment = table.playback.now
    if moment is None or moment.part != "tumble":
        return {}
    return {"#dice": {"--tumble": f"{moment.length_ms}ms"}}


def _person_playing(state: State) -> int | str:
    """Say whose taps these are, for site/board-taps.js: the person who has or last had the turn."""
    people = [seat for seat, kind in enumerate(state.setup.types) if kind == HUMAN]
    if not people or (state.contenders and len(people) > 1):
        return "everyone"
    return max((seat for seat in people if seat <= state.mover), default=people[-1])


@cached_words()
def _title(setup: Setup) -> str:
    return side_by_side(_(setup.rules.name), _("Goal\u00a0{goal}", goal=setup.goal))


def _hold_label(state: State) -> str:
    if not state.can_hold:
        return _("Hold")
    return _("Hold {total}", total=state.turn_total) if state.can_roll else _("Hold to win")
