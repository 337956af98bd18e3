import subprocess
import sys
from gettext import NullTranslations

import pytest
from filelock import FileLock
from hypothesis import settings

from pig.text.language import speak
from tests.support.files import copy_of_checkout
from tests.support.formats import BabelFormats
from tests.support.sizes import FULL_EXAMPLES

speak(NullTranslations(), BabelFormats())


def pytest_addoption(parser):
    parser.addoption("--all-browsers", action="store_true", help="play in Firefox and WebKit too")
    parser.addoption("--slow", action="store_true", help="run every test, and at full size")


def pytest_configure(config):
    most = FULL_EXAMPLES if config.option.slow else FULL_EXAMPLES // 5
    seeded = settings(derandomize=True, deadline=None, database=None, max_examples=most)
    settings.register_profile("seeded", seeded)
    settings.load_profile("seeded")


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """One fresh build for all the workers, in a folder whose name would trip a careless URL."""
    own = tmp_path_factory.getbasetemp()
    shared = own if worker_id == "master" else own.parent
    out = shared / "pig dice #1 é"
    with FileLock(shared / "building"):
        if not out.exists():
            checkout = copy_of_checkout(shared / "checkout")
            subprocess.run([sys.executable, checkout / "build.py", "--out", out], check=True)
    return out


def pytest_ignore_collect(collection_path, config):
    return (collection_path.name == "test_engines.py" and not config.option.all_browsers) or None


@pytest.hookimpl(tryfirst=True)  # xdist reads the groups in its own
def pytest_collection_modifyitems(config, items):
    if not config.option.slow:
        config.hook.pytest_deselected(items=list(filter(is_slow, items)))
        items[:] = [item for item in items if not is_slow(item)]
        for item in items:  # one worker builds and plays, while the other gets on with the logic
            if "site" in item.fixturenames:
                item.add_marker(pytest.mark.xdist_group("site"))


def is_slow(item):
    """Of the tests in Chromium, only the journeys are in the usual run: one for each screen."""
    in_chromium = "browser" in item.fixturenames
    return item.get_closest_marker("slow") or (
        in_chromium and not item.get_closest_marker("journey")
    )


def pytest_report_header(config):
    others = ", Firefox, WebKit" if config.option.all_browsers else " only (see --all-browsers)"
    slow = "included" if config.option.slow else "left out (see --slow)"
    return f"browsers: Chromium{others}; slow tests: {slow}"
