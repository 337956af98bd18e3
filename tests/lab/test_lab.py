import pytest
from hypothesis import given
from hypothesis import strategies as st

from pig.game.rules import RULES
from pig.jobs import finish
from pig.lab.settings import EXPERIMENTS, Settings, from_link
from pig.strategy.plans import plans_for
from pig.strategy.simulate import TurnTrial
from pig.strategy.strategies import OPTIMAL
from pig.views.lab import policy, stop
from tests.support.games import solved


@pytest.mark.parametrize(
    "settings",
    [
        Settings("stop", "big-pig", seed=7, hold=31, turns=0),
        Settings("match", a="keep-pace", b="hold-at-25", games=1_000_000),
        Settings("map", "two-dice", goal=200, mine=199, theirs=0, total=3),
    ],
)
def test_a_link_gives_back_its_settings(settings):
    assert from_link(settings.link) == (settings, "")


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("experiment=oink", "no experiment called 'oink'"),
        ("hold=0", "hold point must be a whole number from 1 to 60"),
        ("colour=red", "no setting called 'colour'"),
        ("experiment=match&games=1000001", "from 1 to 1,000,000"),
        ("experiment=match&goal=201", "from 10 to 200"),
        ("experiment=match&a=keep-pace&rules=big-pig", "only for classic"),
        ("experiment=map&goal=50&mine=50", "from 0 to 49"),
    ],
)
def test_a_bad_link_falls_back_to_the_example_with_a_note(query, cause):
    settings, note = from_link(f"#lab?{query}")
    assert settings == Settings(settings.experiment)
    assert cause in note


@given(
    st.sampled_from(list(EXPERIMENTS)),
    st.dictionaries(st.sampled_from(Settings._fields), st.text() | st.integers(-1, 250).map(str)),
)
def test_any_link_opens_something_that_can_be_shared(experiment, pairs):
    query = "&".join(f"{key}={value}" for key, value in pairs.items())
    settings, _ = from_link(f"#lab?experiment={experiment}&{query}")
    assert from_link(settings.link)[1] == ""


def test_the_average_peaks_at_20_and_21():
    assert (
        "8.14 a turn, when you hold at 20 or 21" in stop.averages(RULES["classic"], 5).nodes[0].text
    )


def test_the_table_and_the_csv_hold_the_same_numbers():
    data = stop.scores(RULES["classic"], 20, TurnTrial(RULES["classic"], 20, 1)).data
    assert data.csv().splitlines()[1].startswith("0,0.62454")
    assert "62.45%" in data.table().text


def test_the_maps_show_the_island():
    plans = finish(plans_for(OPTIMAL, 100, solved(100, "classic")))
    assert policy.section(plans, 49).data.rows[41] == (41, "from 22 to 26 and from 28 to 56", 59)
    assert finish(policy.overview(plans)).data.rows[49][1 + 41] == 22
