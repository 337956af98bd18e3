import pytest

from pig.app.odds_cache import OddsCache
from pig.common.jobs import finish
from pig.game.rules import RULES
from pig.strategy.plans import plans_for
from pig.strategy.strategies import OPTIMAL
from pig.strategy.tables import pack_table
from tests.support.device import Device
from tests.support.games import solved
from tests.support.sizes import quick_and_slow


def test_a_table_is_asked_for_only_when_a_game_needs_it():
    tab = Device().open().start(goal=100)
    assert tab.fetches == {}
    tab.board.set_coach(True)
    tab.device.wait(0, most_calls=1)
    assert list(tab.fetches) == ["classic.table"]


@pytest.mark.parametrize("rules", quick_and_slow(RULES, quick=["classic"]))
def test_a_shipped_table_ends_the_solve_and_plays_exactly_as_a_solved_one(rules):
    fetches = {}
    job = OddsCache(fetches.__setitem__).solve(100, rules)
    next(job)
    fetches[f"{rules}.table"](pack_table(RULES[rules]))
    with pytest.raises(StopIteration) as end:
        next(job)
    shipped, exact = end.value.value, solved(100, rules)
    assert shipped.win(41, 49, 27) == pytest.approx(exact.win(41, 49, 27), abs=2e-10)
    assert finish(plans_for(OPTIMAL, 100, shipped)) == finish(plans_for(OPTIMAL, 100, exact))
