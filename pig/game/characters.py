"""Who sits in each seat: an animal for a person, and its own pig for each computer."""

import re
from collections.abc import Sequence
from itertools import chain, count
from typing import NamedTuple

from pig.common.typed import same_name
from pig.common.wording import N_

HUMAN = "human"
# Each is drawn in site/index.html.template as `who-<key>`. A computer may be drawn there too.
ANIMALS = {
    "fox": N_("Fox"),
    "frog": N_("Frog"),
    "rabbit": N_("Rabbit"),
    "chick": N_("Chick"),
    "mouse": N_("Mouse"),
    "cow": N_("Cow"),
    "sheep": N_("Sheep"),
    "pig": N_("Piggy"),
}


class Computer(NamedTuple):
    name: str
    level: str
    label: str  # as a choice in the setup form
    about: str
    holds_at: int | None  # the turn total, or None for perfect play


# The easiest comes first. Saved games store these keys, so keep a key even if `holds_at` changes.
COMPUTERS = {
    "hold-at-8": Computer(
        # TRANSLATORS: Pip, Clover, Bristle and Truffle are the computers' names. Keep them short.
        N_("Pip"),
        N_("easy"),
        N_("Easy computer"),
        N_("A jumpy piglet who runs to the bank with {holds_at} points."),
        holds_at=8,
    ),
    "hold-at-12": Computer(
        N_("Clover"),
        N_("medium"),
        N_("Medium computer"),
        N_("Easy-going, and happy to hold at {holds_at} points."),
        holds_at=12,
    ),
    "hold-at-20": Computer(
        N_("Bristle"),
        N_("hard"),
        N_("Hard computer"),
        N_("A stubborn boar who never settles for under {holds_at} points."),
        holds_at=20,
    ),
    "optimal": Computer(
        N_("Truffle"),
        N_("the hardest"),
        N_("Hardest computer"),
        N_("The professor, who plays perfectly one against one."),
        holds_at=None,
    ),
}
# It stands in for an opponent that is in a saved game, but no longer in the list above.
_RETIRED = Computer(N_("Computer"), N_("retired"), label="", about="", holds_at=20)
_TYPE = re.compile("[a-z0-9-]{1,30}")


def is_type(kind: object) -> bool:
    """Say whether a player could have this type: "human", or the key of any opponent, ever."""
    return isinstance(kind, str) and bool(_TYPE.fullmatch(kind))


def computer_of(kind: str) -> Computer:
    """Find an opponent by its key.

    >>> computer_of("optimal").name
    'Truffle'
    """
    return COMPUTERS.get(kind, _RETIRED)


def computer_name(kind: str, taken: Sequence[str]) -> str:
    """Name a computer: its own name, with a number after it if someone at the table has that."""
    own = computer_of(kind).name
    names = chain([own], (f"{own} {twin}" for twin in count(2)))
    return next(name for name in names if not any(same_name(name, other) for other in taken))


def cast(types: Sequence[str], wishes: Sequence[object] = ()) -> tuple[str, ...]:
    """Give each seat a character. A person gets the animal wished for, or else a free one.

    >>> cast(["human", "optimal", "human"], wishes=["cow"])
    ('cow', 'optimal', 'fox')
    """
    chosen = [None if kind == HUMAN else kind for kind in types]
    for seat, wish in enumerate(wishes[: len(types)]):
        is_free = isinstance(wish, str) and wish in ANIMALS and wish not in chosen
        if chosen[seat] is None and is_free:
            chosen[seat] = str(wish)
    free = (animal for animal in ANIMALS if animal not in chosen)
    return tuple(character or next(free, "pig") for character in chosen)
