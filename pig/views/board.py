"""The board: seats, dice, buttons, and a sentence for every move."""

from collections.abc import Sequence
from typing import NamedTuple

from pig.game.setup import HUMAN, Setup
from pig.game.turns import State
from pig.play.table import computer_to_move
from pig.strategy.odds import is_exact
from pig.text.words import listing, names_of, ordinal
from pig.views.nodes import Node, art, die, el

_LONGEST_TRAIL = 12  # dice


class Seat(NamedTuple):
    score: int
    badge: str
    at_risk: int
    banked_share: float  # of the lane to the goal
    reached_share: float  # with the points at risk
    current: bool
    won: bool


class Board(NamedTuple):
    headline: str
    accent: int | None  # the seat whose colour the table wears
    message: str
    mood: str
    seats: list[Seat]
    roll_label: str
    hold_label: str
    can_roll: bool
    can_hold: bool


def board(state: State) -> Board:
    person = state.winner is None and not computer_to_move(state)
    hold_label = f"Hold {state.turn_total}" if state.can_hold else "Hold"
    return Board(
        headline=_headline(state),
        accent=None if state.contenders else state.mover,
        message=_message(state),
        mood=_mood(state),
        seats=[_seat(state, seat) for seat in range(len(state.scores))],
        roll_label="Roll off" if state.contenders else "Roll",
        hold_label="Hold to win" if state.can_hold and not state.can_roll else hold_label,
        can_roll=person and state.can_roll,
        can_hold=person and state.can_hold,
    )


def announcement(state: State) -> str:
    """One move, for those who cannot see it."""
    if state.last and state.last.kind == "add":
        then = "" if state.can_roll else " Hold to win!"
        return f"{happened(state)} Turn total {state.turn_total}.{then}"
    return f"{happened(state)} {_headline(state).rstrip('!')}."


def happened(state: State) -> str:
    """The latest move, and why points came or went."""
    event, names = state.last, names_of(state.setup.names)
    if event is None:
        return f"First to {state.setup.goal} wins."
    if event.kind == "roll-off":
        throws = (f"{names[s]} {face}" for s, face in zip(event.seats, event.faces, strict=True))
        return f"Roll-off: {', '.join(throws)}. {_roll_off_result(state)}"
    name, score = names[event.seats[0]], state.scores[event.seats[0]]
    rolled = f"{name} rolled {'a ' * (len(event.faces) == 1)}{listing(event.faces)}"
    why = " " + event.why.format(points=event.points) if event.why else ""
    if event.kind == "hold":
        return f"{name} banked {event.points}, and has {score}."
    if event.kind == "add":
        return f"{rolled}.{why}" if why else f"{rolled}: +{event.points}."
    if event.kind == "wipe":
        return f"{rolled}.{why}"
    lost = f"lost {event.points}" if event.points else "lost the turn"
    return f"Bust! {rolled} and {lost}.{why}"


def dice(state: State) -> list[Node]:
    """The latest throw."""
    event = state.last
    if event is None:
        return []
    if event.kind != "roll-off":
        return [die(face, data_face=face) for face in event.faces]
    return [
        el(
            f"span.thrown.seat-{seat}" + (".highest" if face == max(event.faces) else ""),
            die(face, data_face=face),
            el("bdi", state.setup.names[seat]),
        )
        for seat, face in zip(event.seats, event.faces, strict=True)
    ]


def trail(state: State) -> list[Node]:
    """The turn's throws in order, or as many of the latest as fit."""
    room = _LONGEST_TRAIL // state.setup.rules.dice
    throws = [
        el("span", *(art(f"die-{f}", "die") for f in faces)) for faces in state.throws[-room:]
    ]
    return [el("span", "…"), *throws] if len(state.throws) > room else throws


def stamp(state: State) -> str:
    """The points that the last turn ended with, left on show until the next roll."""
    event = state.last
    if event is None or event.kind in ("add", "roll-off"):
        return ""
    if event.kind == "hold":
        return f"+{event.points}"
    return f"−{event.points}" if event.points else "Bust"


def title(setup: Setup) -> list[Node]:
    return [el("span", f"{setup.rules.name} · "), el("b", f"Goal\u00a0{setup.goal}")]


def seat_card(setup: Setup, seat: int) -> Node:
    """The parts of a seat that last the whole game. `Seat` fills in the rest."""
    kind = setup.types[seat]
    label = None if kind == HUMAN else el("span.tag", computer_level(kind, setup))
    notes = el("span.notes", el("span.badge"), el("span.chance"), label)
    return el(
        f"li.seat.seat-{seat}",
        avatar(kind),
        el("span.who", el("bdi.name", setup.names[seat]), notes),
        el("span.points", el("span.score"), el("span.risk")),
        el("span.lane", el("span.hatched"), el("span.banked")),
        data_seat=seat,
    )


def avatar(kind: str) -> Node:
    return art("pig-happy" if kind == HUMAN else f"pig-{kind}", "avatar")


def computer_level(kind: str, setup: Setup) -> str:
    if kind != "optimal":
        return f"Computer, holds at {kind.removeprefix('hold-at-')}"
    return "Computer, optimal" if is_exact(setup) else "Computer, expert"


def losers(state: State) -> list[Node]:
    seats = sorted(range(len(state.scores)), key=lambda seat: -state.scores[seat])[1:]
    return [
        el(
            "li",
            el("span.place", f"{ordinal(_place(state, seat))} "),
            el("bdi", state.setup.names[seat]),
            el("span", f" lost with {state.scores[seat]}"),
        )
        for seat in seats
    ]


def log(states: Sequence[State]) -> list[Node]:
    """The game turn by turn, the latest first."""
    lines = []
    for state in states:
        event = state.last
        if event is None or (event.kind == "add" and state is not states[-1]):
            continue
        if event.kind == "roll-off":
            lines.append(el("li", el("span", happened(state))))
            continue
        seat = event.seats[0]
        outcome = {
            "add": f"{state.turn_total} so far",
            "hold": f"banked {event.points}",
            "bust": f"bust, lost {event.points}",
            "wipe": f"wiped out, lost {event.points}",
        }[event.kind]
        throws = ", ".join("+".join(map(str, faces)) for faces in state.throws)
        name = el("bdi", state.setup.names[seat])
        story = el("span", name, f" rolled {throws}: {outcome}. ")
        lines.append(el(f"li.seat-{seat}", story, el("b", f"Score {state.scores[seat]}")))
    return lines[::-1]


def _headline(state: State) -> str:
    name = names_of(state.setup.names)[state.mover]
    if state.contenders:
        return "Roll to see who starts"
    return f"{name}’s turn" if state.winner is None else f"{name} wins!"


def _message(state: State) -> str:
    if state.last and state.last.kind == "roll-off":
        return _roll_off_result(state)
    return "Everyone throws one die. The highest starts." if state.contenders else happened(state)


def _roll_off_result(state: State) -> str:
    names = names_of(state.setup.names)
    if state.contenders:
        return f"A tie! {listing(names[seat] for seat in state.contenders)} throw again."
    return f"{names[state.mover]} threw the highest, and starts."


def _mood(state: State) -> str:
    if state.winner is not None:
        return "winner"
    if state.last and state.last.kind in ("bust", "wipe"):
        return "oops"
    return "tense" if state.turn_total >= 15 else "happy"


def _place(state: State, seat: int) -> int:
    return 1 + sum(score > state.scores[seat] for score in state.scores)


def _seat(state: State, seat: int) -> Seat:
    score, goal = state.scores[seat], state.setup.goal
    current = state.phase == "playing" and seat == state.mover
    at_risk = state.turn_total if current else 0
    if state.winner is not None:
        badge = "Winner" if seat == state.winner else ordinal(_place(state, seat))
    else:
        badge = "Leads" if score > max(state.scores[:seat] + state.scores[seat + 1 :]) else ""
    banked, reached = (min(1.0, points / goal) for points in (score, score + at_risk))
    return Seat(score, badge, at_risk, banked, reached, current, seat == state.winner)
