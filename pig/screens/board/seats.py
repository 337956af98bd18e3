"""The players' cards on the board."""

from pig.app.drawing import LONG_NAME, Child, Drawing, Node, art, el, name_tag, pips
from pig.app.pictures import seat_face
from pig.common.typed import name_length
from pig.game.characters import HUMAN, computer_of
from pig.game.setup import Setup
from pig.game.turns import Event, State
from pig.screens.board.scene import Scene
from pig.strategy.odds import is_exact
from pig.text.language import cached_words
from pig.text.messages import _, ngettext
from pig.text.numbers import signed, whole
from pig.text.words import name_at, ordinal


def seats(scene: Scene, tally: tuple[int, ...]) -> Drawing:
    state = scene.state
    drawing: Drawing = {"#seats": _cards(state.setup, tally)}
    for seat, score in enumerate(state.scores):
        current = state.phase == "playing" and seat == state.mover
        ended = state.turn_end if state.turn_end and state.turn_end.seats == (seat,) else None
        drawing |= _figures(
            seat,
            score=score,
            flying=scene.flying if ended else 0,
            at_risk=state.turn_total if current else 0,
            goal=state.setup.goal,
            current=current,
            lit=seat == scene.seat,
            badge=_badge(state, seat),
            ended=None if state.over else ended,
        )
    return drawing


@cached_words(16)  # a move leaves most cards as they are
def _figures(
    seat: int,
    *,
    score: int,
    flying: int,
    at_risk: int,
    goal: int,
    current: bool,
    lit: bool,
    badge: str,
    ended: Event | None,
) -> Drawing:
    card, arrived, to_come = selector(seat), score - flying, at_risk + flying
    return {
        card: {"data-score": score, "aria-current": current or None, "data-lit": lit},
        f"{card} .score": {"text": whole(arrived)},
        f"{card} .risk": {"text": signed(to_come) if to_come else ""},
        f"{card} .badge": {"text": badge},
        f"{card} .last": {"children": _last_turn(ended) if ended else []},
        f"{card} .banked": {"--share": min(1.0, arrived / goal)},
        f"{card} .hatched": {"--share": min(1.0, (score + at_risk) / goal)},
    }


def selector(seat: int) -> str:
    return f"#seats [data-seat='{seat}']"


def points_of(event: Event) -> str:
    """Write the points that a turn banked or lost."""
    if event.kind == "hold":
        return signed(event.points)
    return signed(-event.points) if event.points else _("Bust")


def computer_level(kind: str, setup: Setup) -> str:
    if point := computer_of(kind).holds_at:
        return _("Computer, holds at {point}", point=point)
    return _("Computer, plays perfectly") if is_exact(setup) else _("Computer, the hardest")


@cached_words()
def _cards(setup: Setup, tally: tuple[int, ...]) -> dict[str, object]:
    return {
        "children": [_card(setup, seat, wins) for seat, wins in enumerate(tally)],
        "data-long-names": max(map(name_length, setup.names)) > LONG_NAME,
    }


def _card(setup: Setup, seat: int, wins: int) -> Node:
    """Draw the parts of a player's card that last the whole game."""
    kind = setup.types[seat]
    label = None if kind == HUMAN else el("span.tag", computer_level(kind, setup))
    won = ngettext("{count} win so far", "{count} wins so far", wins)
    cup = (
        el("span.wins", art("icon-cup"), whole(wins), role="img", aria_label=won) if wins else None
    )
    notes = [el("span.chance"), el("span.last"), el("span.badge")]
    if points := setup.head_starts[seat]:
        notes.append(el("span.head-start", _("Head start {points}", points=points)))
    return el(
        f"li.seat.seat-{seat}",
        seat_face(setup.characters, seat),
        name_tag(name_at(setup, seat)),
        el("span.points", el("span.score"), el("span.risk")),
        el("span.notes", *notes, cup, label),
        el("span.lane", el("span.hatched"), el("span.banked")),
        data_seat=seat,
    )


def _last_turn(event: Event) -> list[Child]:
    dice = map(pips, event.faces)
    return [*([art("piggy-bank", "bank")] if event.kind == "hold" else dice), points_of(event)]


def _badge(state: State, seat: int) -> str:
    if state.over:
        return _("Winner") if seat == state.winner else ordinal(state.result.places[seat])
    has_earned_it = state.scores[seat] != state.setup.head_starts[seat]
    return _("Leads") if state.result.winners == [seat] and has_earned_it else ""
