import pytest
from hypothesis import given
from hypothesis import strategies as st

from pig.screens.lab.settings import EXPERIMENTS, Settings
from pig.strategy.strategies import KEEP_PACE, Strategy
from tests.support.rules import settings_in


@pytest.mark.parametrize(
    "settings",
    [
        Settings("stop", "big-pig", seed=7, hold=31, turns=0),
        Settings("match", a=KEEP_PACE, b=Strategy("hold-at", 25), games=1_000_000),
        Settings("map", "two-dice", goal=200, mine=199, theirs=0, total=3),
    ],
)
def test_a_link_gives_back_its_settings(settings):
    assert settings_in(settings.link) == (settings, None)


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("experiment=oink", "no experiment called 'oink'"),
        ("hold=0", "number to hold at must be a whole number from 1 to 60"),
        ("experiment=match&games=1000001", "from 1 to 1000000"),
        ("experiment=match&goal=201", "from 10 to 200"),
        ("experiment=match&a=keep-pace&rules=big-pig", "only for classic"),
        ("experiment=map&goal=50&mine=50", "from 0 to 49"),
    ],
)
def test_a_bad_link_falls_back_to_the_example_with_a_note(query, cause):
    settings, note = settings_in(f"#lab?{query}")
    assert settings == Settings(settings.experiment)
    assert cause in str(note)


@given(
    st.sampled_from(list(EXPERIMENTS)),
    st.dictionaries(st.sampled_from(Settings._fields), st.text() | st.integers(-1, 250).map(str)),
)
def test_any_link_opens_something_that_can_be_shared(experiment, pairs):
    query = "&".join(f"{key}={value}" for key, value in pairs.items())
    settings, _ = settings_in(f"#lab?experiment={experiment}&{query}")
    assert settings_in(settings.link)[1] is None


@pytest.mark.parametrize(
    "query",
    [
        "experiment=match&a=hold%2Dat%2D25",
        "%65xperiment=match&a=hold-at-25&games=10%2C000",
        "Experiment=Match&A=HOLD-AT-25&",
        "experiment=match&a=hold-at-25%20&games=10+000",
    ],
)
def test_a_link_is_read_however_it_was_encoded(query):
    assert settings_in(f"#lab?{query}") == (Settings("match", a=Strategy("hold-at", 25)), None)
