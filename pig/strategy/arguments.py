"""Noticing from their names that a rule's arguments are meant in another order than ours."""

import re
from collections.abc import Sequence

from pig.strategy.strategies import ARGUMENTS, StrategyError

# What suggests each place. A later place wins, since my_turn_total is the turn total.
_WORDS = (
    r"my(score|points?|total|bank)?|mine|me|own|self|ours?|us|mi|mis|m[ií][oa]s?|yo|moi|mon|mes"
    r"|\w*我\w*|نقاطي|رصيدي",
    r"their\w*|them|they|opp\w*|op|others?(score|points?|total)?|rival\w*|enemy\w*|foe|oponente"
    r"|suy[oa]s?|adversaire|eux|lui|autre|\w*对[手方]\w*|\w*خصم",
    r"turn\w*|round\w*|pot|pending|unbanked|risk|subtotal|ronda|tour|manche|\w*回合\w*|\w*دور",
)


def check_order(names: Sequence[str]) -> None:
    """Raise `StrategyError` if a name suggests another place than its own."""
    if set(names) == set(ARGUMENTS):  # these go by name
        return
    for place, name in enumerate(names):
        words = re.sub("(?<=[a-z])(?=[A-Z])|[_0-9]", " ", name).lower().split()
        suggested = [
            n for n, known in enumerate(_WORDS) if any(re.fullmatch(known, w) for w in words)
        ]
        if suggested and suggested[-1] != place:
            raise StrategyError.because("order", name=name[:40])
