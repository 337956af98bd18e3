"""The build trusts nothing that it finds in its cache."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from pig.bundle import BuildError, cache, npm, patches, runtime
from pig.game.rules import RULES
from pig.strategy import tables
from tests.support.files import ROOT, contents, copy_of_checkout
from tests.support.sizes import quick_and_slow

BUNDLE = ROOT / "pig/bundle"
DAMAGE = {
    "truncated": lambda file: file.write_bytes(file.read_bytes()[:-1000]),
    "altered": lambda file: file.write_bytes(file.read_bytes().replace(b"Python", b"Pyth0n", 1)),
    "deleted": lambda file: file.unlink(),
}


@pytest.fixture
def modules(tmp_path, monkeypatch):
    home = npm.install(BUNDLE).parent
    monkeypatch.setenv("PIG_DICE_CACHE", str(tmp_path / "cache (1)"))
    return shutil.copytree(home, tmp_path / "cache (1)" / home.name, symlinks=True) / "node_modules"


@pytest.mark.slow
def test_a_damaged_cache_is_repaired(modules):
    wasm = modules / "pyodide/pyodide.asm.wasm"
    whole = wasm.read_bytes()
    DAMAGE["truncated"](wasm)
    assert npm.install(BUNDLE) == modules
    assert wasm.read_bytes() == whole


@pytest.mark.parametrize("damage", quick_and_slow(DAMAGE, quick=["altered"]))
def test_offline_any_damage_stops_the_build_and_says_how_to_repair_it(
    damage, modules, tmp_path, monkeypatch
):
    monkeypatch.setenv("npm_config_offline", "true")
    monkeypatch.setenv("npm_config_cache", str(tmp_path / "empty"))
    assert npm.install(BUNDLE) == modules
    DAMAGE[damage](modules / "pyodide/pyodide.asm.wasm")
    with pytest.raises(BuildError, match=r"is damaged.*Connect to the network"):
        npm.install(BUNDLE)


@pytest.mark.parametrize("name", ["pyodide.mjs", "pyodide.asm.mjs"])
def test_a_runtime_without_the_ios_guard_fails_the_build(name, modules):
    script = modules / "pyodide" / name
    script.write_bytes(script.read_bytes().replace(b"iPad|iPhone|iPod", b"nothing"))
    with pytest.raises(BuildError, match=f"{name} lacks the guard"):
        patches.scripts(modules)


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_result_is_made_again(damage, tmp_path, monkeypatch):
    monkeypatch.setenv("PIG_DICE_CACHE", str(tmp_path))
    whole = b"Python" * 1000
    cache.Result("a", "b").write(whole)
    assert (cache.Result("a", "b").read(), cache.Result("ab").read()) == (whole, None)
    DAMAGE[damage](next(tmp_path.glob("results/*")))
    assert cache.Result("a", "b").read_or_make(lambda: b"again") == b"again"


def test_only_results_that_went_unused_for_a_month_are_removed(tmp_path, monkeypatch):
    monkeypatch.setenv("PIG_DICE_CACHE", str(tmp_path))
    used, unused = cache.Result("used"), cache.Result("unused")
    for result in (used, unused):
        result.write(b"1")
    for path in tmp_path.glob("results/*"):
        os.utime(path, (0, 0))
    used.read()
    cache.remove_unused()
    assert (used.read(), unused.read()) == (b"1", None)


def test_the_odds_are_cached_by_all_the_code_that_makes_them(monkeypatch):
    monkeypatch.setattr(tables, "USUAL_GOAL", 5)
    rules, files = RULES["two-dice"], set()
    assert rules.chances.wipe  # which takes the longer way through the solver
    sys.setprofile(lambda frame, *_: files.add(Path(frame.f_code.co_filename)))
    try:
        tables.pack_table(rules)
    finally:
        sys.setprofile(None)
    ours = {path for path in files if path.is_relative_to(ROOT / "pig")}
    assert ours == {ROOT / "pig" / path for path in runtime.SOLVER}


@pytest.mark.slow
def test_a_rebuild_is_byte_for_byte_a_full_build(modules, tmp_path):
    """The cache's path has parentheses, which Pyodide cannot find its own way through."""
    checkout, results = copy_of_checkout(tmp_path / "clone"), cache.cache_folder() / "results"

    def built():
        subprocess.run([sys.executable, checkout / "build.py"], check=True)
        return contents(checkout / "site")

    first = built()
    for path in ("pig/game/turns.py", "pig/screens/lab/view.py", "site/styles/base.css"):
        with (checkout / path).open("a") as file:
            file.write("import bisect, colorsys\n" if path.endswith(".py") else "p { order: 1 }\n")
    for path in sorted(results.iterdir())[::7]:
        path.write_bytes(path.read_bytes()[:-1])
    rebuilt = built()
    shutil.rmtree(results)
    assert rebuilt == built() != first
