"""The board: the table, the dice and the buttons."""

from functools import lru_cache

from pig.game.setup import HUMAN, Setup
from pig.game.turns import Move, State, replay
from pig.play.session import Session
from pig.play.table import Command, Table
from pig.text.messages import _
from pig.text.words import ordinal
from pig.views import story
from pig.views.coach import coach
from pig.views.nodes import Drawing, Node, art, die, el, question, weave
from pig.views.seats import seats

_LONGEST_TRAIL = 12  # dice
_CROWD = 4  # seats from which the cards are compact
_TENSE = 15  # points at risk


def board(session: Session) -> Drawing:
    table, game = session.table, session.table.game
    if game is None:
        return {"#setup": {"hidden": False}, "#board": {"hidden": True}}
    computers = set(game.state.setup.types) != {HUMAN}
    return {
        "#setup": {"hidden": True},
        **position(game.state, fresh=table.just_moved),
        **coach(session, game.state),
        **_buttons(table),
        **_dialog(session, game.state.setup, game.moves),
        "#pace": {"hidden": not computers, "value": session.preferences.pace},
        "#to-review": {"href": f"#review/{game.id}"},
    }


def announcement(state: State) -> Drawing:
    said = el("span", story.announcement(state), data_move=state.moves)
    return {"#announcer": {"children": [said]}}


@lru_cache(maxsize=1)  # most notices, such as the end of a pause, leave it as it is
def position(state: State, fresh: bool) -> Drawing:
    """Only a `fresh` move is animated."""
    setup, mood, dice = state.setup, _mood(state), _dice(state)
    return {
        "#board": {
            "hidden": False,
            "data-phase": state.phase,
            "data-moves": state.moves,
            "data-last": state.last and state.last.kind,
            "data-fresh": fresh,
            "data-seats": len(setup.names),
            "data-crowd": len(setup.names) >= _CROWD,
            "data-computers": set(setup.types) != {HUMAN},
            "data-dice": setup.rules.dice,
        },
        "#game-title": {"children": _title(setup)},
        **seats(state),
        "#headline": {
            "text": story.headline(state),
            "class": None if state.contenders else f"seat-{state.mover}",
        },
        "#table": {"data-mood": mood},
        "#mascot use": {"href": f"#pig-{mood}"},
        "#dice": {"children": dice, "--share": 1 / max(1, len(dice))},
        "#turn-total": {"text": state.turn_total},
        "#stamp": {"text": _stamp(state)},
        "#trail": {"children": _trail(state)},
        "#message": {"text": story.message(state)},
        "#losers": {"children": _losers(state)},
        "#roll span": {"text": _("Roll off") if state.contenders else _("Roll")},
        "#hold span": {"text": _hold_label(state)},
    }


def _buttons(table: Table) -> Drawing:
    allowed = {
        "#roll": table.allows(Command("roll")),
        "#hold": table.allows(Command("hold")),
        "#rematch": not table.in_progress,
    }
    # The stylesheet greys out only what is not allowed, so a mere pause does not flicker.
    return {
        button: {"aria-disabled": table.paused or not yes, "data-allowed": yes}
        for button, yes in allowed.items()
    }


def _dialog(session: Session, setup: Setup, moves: tuple[Move, ...]) -> Drawing:
    match session.dialog:
        case ("leave", *_rest):
            detail = _("It is not finished, so it will not count and cannot be brought back.")
            return question(_("Leave this game?"), detail, yes=_("Leave game"))
        case ("log", int(turns), _action):
            return _log(setup, moves, turns)
    return {}


@lru_cache(maxsize=1)
def _log(setup: Setup, moves: tuple[Move, ...], turns: int) -> Drawing:
    lines, more = story.log(list(replay(setup, moves)), turns)
    return {"#log": {"children": lines}, "#more-log": {"hidden": not more}}


def _title(setup: Setup) -> list[Node]:
    goal = _("Goal\u00a0{goal}", goal=setup.goal)
    return [el("span", f"{_(setup.rules.name)} · "), el("b", goal)]


def _hold_label(state: State) -> str:
    if not state.can_hold:
        return _("Hold")
    return _("Hold {total}", total=state.turn_total) if state.can_roll else _("Hold to win")


def _mood(state: State) -> str:
    if state.over:
        return "winner"
    if state.last and state.last.kind in ("bust", "wipe"):
        return "oops"
    return "tense" if state.turn_total >= _TENSE else "happy"


def _dice(state: State) -> list[Node]:
    """The latest throw. Its move's number makes the same face a new die, which tumbles again."""
    event = state.last
    if event is None:
        return []
    dice = [die(face, data_face=face, data_move=state.moves) for face in event.faces]
    if event.kind != "roll-off":
        return dice
    return [
        el(
            f"span.thrown.seat-{seat}" + (".highest" if seat in state.actors else ""),
            thrown,
            el("bdi", state.setup.names[seat]),
        )
        for seat, thrown in zip(event.seats, dice, strict=True)
    ]


def _trail(state: State) -> list[Node]:
    """The turn's throws in order, or as many of the latest as fit."""
    room = _LONGEST_TRAIL // state.setup.rules.dice
    throws = [
        el("span", *(art(f"die-{f}", "die") for f in faces)) for faces in state.throws[-room:]
    ]
    return [el("span", "…"), *throws] if len(state.throws) > room else throws


def _stamp(state: State) -> str:
    """The points that the last turn ended with, left on show until the next roll."""
    event = state.last
    if event is None or event.kind in ("add", "roll-off"):
        return ""
    if event.kind == "hold":
        return f"+{event.points}"
    return f"−{event.points}" if event.points else _("Bust")


def _losers(state: State) -> list[Node]:
    def line(seat: int) -> Node:
        words = weave(
            _("{place} {name} lost with {score}"),
            place=el("span.place", ordinal(state.result.places[seat])),
            name=el("bdi", state.setup.names[seat]),
            score=str(state.scores[seat]),
        )
        return el("li", *words)

    return [line(seat) for seat in state.result.order[1:]] if state.over else []
