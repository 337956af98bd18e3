"""The players' cards on the board."""

from functools import lru_cache

from pig.game.setup import HUMAN, Setup
from pig.game.turns import State
from pig.strategy.bots import STRATEGIES
from pig.strategy.odds import is_exact
from pig.text.messages import _
from pig.text.words import ordinal
from pig.views.nodes import Drawing, Node, art, el


def seats(state: State) -> Drawing:
    drawing: Drawing = {"#seats": {"children": _cards(state.setup)}}
    for seat, score in enumerate(state.scores):
        card, goal = selector(seat), state.setup.goal
        current = state.phase == "playing" and seat == state.mover
        at_risk = state.turn_total if current else 0
        drawing |= {
            card: {
                "data-score": score,
                "aria-current": current or None,
                "data-won": seat == state.winner,
            },
            f"{card} .score": {"text": score},
            f"{card} .risk": {"text": f"+{at_risk}" if at_risk else ""},
            f"{card} .badge": {"text": _badge(state, seat)},
            f"{card} .banked": {"--share": min(1.0, score / goal)},
            f"{card} .hatched": {"--share": min(1.0, (score + at_risk) / goal)},
        }
    return drawing


def selector(seat: int) -> str:
    return f"#seats [data-seat='{seat}']"


def avatar(kind: str) -> Node:
    return art("pig-happy" if kind == HUMAN else f"pig-{kind}", "avatar")


def computer_level(kind: str, setup: Setup) -> str:
    if point := STRATEGIES[kind].point:
        return _("Computer, holds at {point}", point=point)
    return _("Computer, optimal") if is_exact(setup) else _("Computer, expert")


@lru_cache(maxsize=1)
def _cards(setup: Setup) -> list[Node]:
    return [_card(setup, seat) for seat in range(len(setup.names))]


def _card(setup: Setup, seat: int) -> Node:
    """The parts of a seat that last the whole game."""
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


def _badge(state: State, seat: int) -> str:
    if state.over:
        return _("Winner") if seat == state.winner else ordinal(state.result.places[seat])
    return _("Leads") if state.result.winners == [seat] else ""
