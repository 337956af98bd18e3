"""What each computer says at a bust, at a big bank and at the end."""

from typing import NamedTuple

from pig.app.drawing import Child, el
from pig.app.pictures import seat_face
from pig.common.wording import N_
from pig.game.characters import HUMAN
from pig.game.turns import State
from pig.text.messages import _


class Voice(NamedTuple):
    big: int  # the fewest points that it is proud to bank
    bust: tuple[str, ...]
    bank: tuple[str, ...]
    won: str
    lost: str


# For a computer that has no lines of its own below.
USUAL_VOICE = Voice(
    big=20,
    bust=(N_("Oops! There they go."),),
    bank=(N_("Safe and sound!"),),
    won=N_("What a game!"),
    lost=N_("Well played!"),
)
VOICES = {
    "hold-at-8": Voice(
        big=10,
        # TRANSLATORS: Pip, a timid piglet. Each computer's lines must fit on one line of a phone.
        bust=(N_("Eek! I knew it!"), N_("Oh, my little trotters!")),
        bank=(N_("So many! Hide them!"), N_("Phew! That was scary.")),
        won=N_("I won? Little me?"),
        lost=N_("You are so brave!"),
    ),
    "hold-at-12": Voice(
        big=14,
        bust=(N_("Ah well. Time for a nap."), N_("Easy come, easy go.")),
        bank=(N_("That will do nicely."), N_("Sweet as an apple.")),
        won=N_("Slow and steady!"),
        lost=N_("Lovely game. Picnic?"),
    ),
    "hold-at-20": Voice(
        big=22,
        bust=(N_("Grr! Who rolled that?"), N_("Hmph. I regret nothing.")),
        bank=(N_("Now that is a pile!"), N_("Make way for the boar!")),
        won=N_("Ha! Tusks beat luck."),
        lost=N_("Hmph. Not bad at all."),
    ),
    "optimal": Voice(
        big=22,
        bust=(N_("One must expect that."), N_("I would do it again.")),
        bank=(N_("Just as I calculated."), N_("A most elegant sum.")),
        won=N_("The numbers were with me."),
        lost=N_("Remarkable! Top marks."),
    ),
}


def voice_of(kind: str) -> Voice | None:
    """Find the lines of a seat of this type. A person has none."""
    return None if kind == HUMAN else VOICES.get(kind, USUAL_VOICE)


def remark(state: State, is_hesitating: bool) -> list[Child]:
    """Draw what a computer says now. It stays until the next player's first roll."""
    seat, line = (state.mover, N_("Hmm…")) if is_hesitating else remark_at(state)
    return [seat_face(state.setup.characters, seat), el("span", _(line))] if line else []


def remark_at(state: State) -> tuple[int, str]:
    """Return the seat that speaks, and its line in English, which is "" if nobody does."""
    return _at_the_end(state) if state.over else _after_a_turn(state)


def _at_the_end(state: State) -> tuple[int, str]:
    """Choose the last word of the game, which goes to the best placed computer."""
    for seat in state.result.order:
        if voice := voice_of(state.setup.types[seat]):
            return seat, voice.won if seat == state.winner else voice.lost
    return 0, ""


def _after_a_turn(state: State) -> tuple[int, str]:
    event = state.last
    if event is None or event is not state.turn_end:
        return 0, ""
    seat = event.seats[0]
    voice = voice_of(state.setup.types[seat])
    if voice is None or (event.kind == "hold" and event.points < voice.big):
        return 0, ""
    lines = voice.bank if event.kind == "hold" else voice.bust
    return seat, lines[state.moves % len(lines)]
