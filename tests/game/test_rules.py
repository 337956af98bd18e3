import pytest

from pig.game.rules import RULES
from tests.support.plain_solver import WRITTEN_OUT, roll_chances


@pytest.mark.parametrize("key", WRITTEN_OUT)
def test_chances_match_the_rules_as_written(key):
    gains, bust, wipe = RULES[key].chances
    chances = {**dict(enumerate(gains)), "bust": bust, "wipe": wipe}
    assert {outcome: p for outcome, p in chances.items() if p} == pytest.approx(roll_chances(key))


@pytest.mark.parametrize("rules", RULES.values())
def test_each_pictured_example_is_decided_by_its_own_clause(rules):
    for clause in rules.clauses:
        assert next(c for c in rules.clauses if c.matches(clause.example)) is clause
