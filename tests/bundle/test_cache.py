"""The build trusts nothing that it finds in its cache."""

import shutil

import pytest

from pig.bundle import BuildError, npm, patches
from tests.support.files import ROOT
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
    monkeypatch.setenv("PIG_DICE_CACHE", str(tmp_path / "cache"))
    return shutil.copytree(home, tmp_path / "cache" / home.name, symlinks=True) / "node_modules"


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
