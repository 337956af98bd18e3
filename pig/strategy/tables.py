"""The solved tables for the usual goal, which the build ships so that the page need not solve.

Neighbouring chances are close. So the file holds their differences, across and then down, with the
bytes of one significance together, which halves its gzipped size.
"""

from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise

from pig.common.jobs import finish
from pig.game.rules import RuleSet
from pig.strategy.odds import USUAL_GOAL, Odds
from pig.strategy.solver import solve_table

_ONE = 2**32  # keeps each chance to about 1e-10, which changes no decision
_BYTES = 5
_ZERO = int.from_bytes(b"\x80" * _BYTES)  # so that a small difference of either sign starts alike


def table_file(rules: str) -> str:
    return f"{rules}.table"


def pack_table(rules: RuleSet) -> bytes:
    table = finish(solve_table(USUAL_GOAL, rules.chances))
    rows = [_differences(round(chance * _ONE) for chance in row) for row in table]
    columns = map(_differences, zip(*rows, strict=True))
    data = b"".join((_ZERO + step).to_bytes(_BYTES) for column in columns for step in column)
    return b"".join(data[place::_BYTES] for place in range(_BYTES))


def unpack_table(rules: RuleSet, data: bytes) -> Odds:
    count = USUAL_GOAL**2
    steps = [int.from_bytes(data[at::count]) - _ZERO for at in range(count)]
    columns = (accumulate(steps[at : at + USUAL_GOAL]) for at in range(0, count, USUAL_GOAL))
    rows = zip(*columns, strict=True)
    return Odds(rules, [[chance / _ONE for chance in accumulate(row)] for row in rows])


def _differences(values: Iterable[int]) -> Sequence[int]:
    return [after - before for before, after in pairwise((0, *values))]
