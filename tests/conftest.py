from gettext import NullTranslations

import pytest
from hypothesis import settings

from pig.bundle.assemble import build
from pig.text.language import speak
from tests.support.formats import BabelFormats

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
speak(NullTranslations(), BabelFormats())


def pytest_addoption(parser):
    parser.addoption("--all-browsers", action="store_true", help="play in Firefox and WebKit too")
    parser.addoption("--slow", action="store_true", help="run the tests marked slow too")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A fresh build, in a folder whose name would trip a careless URL."""
    out = tmp_path_factory.mktemp("built") / "pig dice #1 é"
    build(out, lambda _: None)
    return out


def pytest_ignore_collect(collection_path, config):
    return (collection_path.name == "test_engines.py" and not config.option.all_browsers) or None


def pytest_collection_modifyitems(config, items):
    slow = [] if config.option.slow else [i for i in items if i.get_closest_marker("slow")]
    config.hook.pytest_deselected(items=slow)
    items[:] = [item for item in items if item not in slow]


def pytest_report_header(config):
    others = ", Firefox, WebKit" if config.option.all_browsers else " only (see --all-browsers)"
    slow = "included" if config.option.slow else "left out (see --slow)"
    return f"browsers: Chromium{others}; slow tests: {slow}"
