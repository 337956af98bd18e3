"""The solved tables for the usual goal, which the build ships so that the page need not solve."""

from pig.game.rules import RuleSet
from pig.jobs import finish
from pig.strategy.odds import USUAL_GOAL, Odds
from pig.strategy.solver import solve_table

_BYTES = 5  # for each chance, which keeps it to within 1e-12, the solver's own tolerance
_ONE = 256**_BYTES - 1


def table_file(rules: str) -> str:
    return f"{rules}.table"


def pack_table(rules: RuleSet) -> bytes:
    table = finish(solve_table(USUAL_GOAL, rules.chances))
    return b"".join(round(chance * _ONE).to_bytes(_BYTES) for row in table for chance in row)


def unpack_table(rules: RuleSet, data: bytes) -> Odds:
    chances = [int.from_bytes(data[at : at + _BYTES]) / _ONE for at in range(0, len(data), _BYTES)]
    return Odds(rules, [chances[at : at + USUAL_GOAL] for at in range(0, len(chances), USUAL_GOAL)])
