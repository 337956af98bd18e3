import json
import os
import re
import shutil
import subprocess
import sys
import venv
from pathlib import Path
from types import SimpleNamespace

import pytest

from pig import cli
from pig.bundle import BuildError, addresses, assemble, languages, npm, output, pages, patches
from tests.support.files import ROOT, contents, copy_of_checkout


def run(*command, cwd, **env):
    return subprocess.run(command, cwd=cwd, env=os.environ | env, capture_output=True, text=True)


def commit_all(checkout):
    who = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for step in (["init"], ["add", "."], [*who, "commit", "-m", "Test"]):
        run("git", *step, cwd=checkout).check_returncode()


NO_NETWORK = {"npm_config_offline": "true", "npm_config_cache": "empty-npm-cache"}


@pytest.mark.slow
def test_a_build_from_anywhere_and_offline_is_byte_identical_and_changes_no_source(site, tmp_path):
    checkout = copy_of_checkout(tmp_path / "clone")
    commit_all(checkout)
    result = run(sys.executable, checkout / "build.py", cwd=tmp_path, **NO_NETWORK)
    assert result.returncode == 0, result.stderr
    assert str(checkout / "site" / "index.html") in result.stdout
    assert run("git", "status", "--porcelain", cwd=checkout).stdout == ""
    built, expected = contents(checkout / "site"), contents(site)
    for files in (built, expected):
        del files[Path("generated/written.json")]  # it lists copies only where it made them
    assert built == expected


@pytest.mark.slow
@pytest.mark.parametrize("route", ["wheel", "git"])
def test_the_installed_package_builds_the_same_site(route, site, tmp_path):
    checkout = copy_of_checkout(tmp_path / "clone")
    if route == "wheel":
        run(sys.executable, "-m", "pip", "wheel", checkout, cwd=tmp_path).check_returncode()
        (source,) = tmp_path.glob("*.whl")
    else:
        commit_all(checkout)
        source = f"git+{checkout.as_uri()}"
    venv.create(tmp_path / "env")
    programs = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    pip = [sys.executable, "-m", "pip", "--python", tmp_path / "env"]
    run(*pip, "install", source, cwd=tmp_path).check_returncode()
    shutil.rmtree(checkout / "site")

    script = "import pig; print(round(pig.solve().win(0, 0, 0), 4))"
    assert run(programs / "python", "-c", script, cwd=tmp_path).stdout == "0.5306\n"
    assert list((tmp_path / "env").rglob("pig/py.typed"))
    result = run(programs / "pig-dice", "--out", "mine", cwd=tmp_path)
    assert result.returncode == 0, result.stderr
    assert contents(tmp_path / "mine") == contents(site)
    assert len(list((tmp_path / "mine").glob("generated/*.mo.bin"))) >= 4


@pytest.mark.parametrize(
    ("env", "message"),
    [({"PATH": ""}, "Node.js 20 or newer"), (NO_NETWORK | {"PIG_DICE_CACHE": "new"}, "network")],
)
def test_a_failure_is_one_line_and_leaves_the_last_build(env, message, site, tmp_path):
    out = shutil.copytree(site, tmp_path / "out")
    result = run(sys.executable, ROOT / "build.py", "--out", out, cwd=tmp_path, **env)
    (line,) = result.stderr.splitlines()
    assert result.returncode == 1
    assert message in line
    assert contents(out) == contents(site)


def test_only_its_own_files_are_replaced_or_deleted(tmp_path):
    output.write(tmp_path, {"index.html": b"1", "generated/old.zip": b"1"})
    (tmp_path / "generated/notes.txt").write_bytes(b"mine")
    output.check(tmp_path, ["index.html"])
    output.write(tmp_path, {"index.html": b"2", "generated/new.zip": b"2"})
    names = {path.name for path in contents(tmp_path)}
    assert names == {"index.html", "new.zip", "notes.txt", "written.json"}


@pytest.mark.parametrize("path", [Path("index.html"), Path("generated/release.js")])
def test_someone_elses_site_is_not_overwritten(path, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(assemble, "runtime_files", lambda *_: {})  # the slow step
    (tmp_path / path).parent.mkdir(exist_ok=True)
    (tmp_path / path).write_bytes(b"mine")
    assert cli.main(["--out", str(tmp_path)]) == 1
    assert f"{path} is not from this build" in capsys.readouterr().err
    assert contents(tmp_path) == {path: b"mine"}


def test_open_opens_the_game(tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(cli, "build", lambda *_: None)
    monkeypatch.setattr(cli.webbrowser, "open", opened.append)
    cli.main(["--open", "--out", str(tmp_path)])
    assert opened == [(tmp_path / "index.html").as_uri()]


@pytest.mark.parametrize(
    "given", ["https://a.test/pig", " https://a.test/pig/ ", "https://a.test/pig/index.html#play"]
)
def test_the_sites_address_gives_its_link_a_picture(given, tmp_path, monkeypatch):
    monkeypatch.setattr(assemble, "runtime_files", lambda *_: {})  # the slow step
    assert cli.main(["--url", given, "--out", str(tmp_path)]) == 0
    page = (tmp_path / "index.html").read_text("utf-8")
    assert '<meta property="og:image" content="https://a.test/pig/icons/preview.png">' in page
    assert (tmp_path / pages.PREVIEW).is_file()


def test_without_an_address_a_link_still_has_a_title_and_a_description(site):
    page = (site / "index.html").read_text("utf-8")
    assert re.findall(r'property="og:(\w+)"', page) == ["type", "title", "description"]
    assert pages.PREVIEW not in (site / "generated/release.js").read_text("utf-8")


@pytest.mark.parametrize("given", ["a.test/pig", "file:///pig", "https://", "http://[x"])
def test_an_address_that_nobody_could_open_is_refused(given, tmp_path, capsys):
    assert cli.main(["--url", given, "--out", str(tmp_path)]) == 1
    assert "--url needs a whole address" in capsys.readouterr().err


def test_a_patch_that_no_longer_applies_fails_the_build(monkeypatch):
    monkeypatch.setattr(patches, "_PYODIDE_JS", [("text that is gone", "")])
    with pytest.raises(BuildError, match="no longer applies"):
        patches.scripts(npm.install(ROOT / "pig/bundle"))


@pytest.mark.parametrize("name", ["generated/LICENSES.txt", "pig.html"])
def test_the_site_carries_the_runtimes_licences(name, site):
    text = (site / name).read_text("utf-8")
    for licence in ("Apache License", "Mozilla Public License", "PYTHON SOFTWARE FOUNDATION"):
        assert licence in text
    for holder in (
        "Stefan Krah",
        "Mark Adler",
        "Julian R Seward",
        "Meta Platforms",
        "Clark Cooper",
    ):
        assert holder in text
    (source_map,) = (npm.install(ROOT / "pig/bundle") / "@pyscript/core/dist").glob("core-*.map")
    sources = "\n".join(json.loads(source_map.read_bytes())["sources"])
    bundled = set(re.findall(r".*node_modules/((?:@[^/]+/)?[^/]+)", sources))
    assert len(bundled) > 10
    assert [package for package in bundled if package not in text] == []


def test_a_broken_catalogue_is_named_and_a_doubtful_message_stays_english(tmp_path, monkeypatch):
    monkeypatch.setattr(languages, "CATALOGUES", tmp_path)
    tools = npm.find_node(), npm.install(ROOT / "pig/bundle")
    spanish = (ROOT / "pig/text/locale/es.po").read_text("utf-8")
    doubtful = spanish.replace('msgid "Hold"\n', '#, fuzzy\nmsgid "Hold"\n')
    (tmp_path / "es.po").write_text(doubtful, "utf-8-sig", newline="\r\n")
    (language,) = languages.compile_catalogues(*tools)
    assert language.words(["Roll", "Hold"]) == {"Roll": "Tirar", "Hold": "Hold"}
    (tmp_path / "es.po").write_text(spanish.replace('msgstr "Tirar"', "msgstr Tirar!"), "utf-8")
    with pytest.raises(BuildError, match=r"es\.po: .*line \d+"):
        languages.compile_catalogues(*tools)


def test_an_address_changes_with_its_content_and_only_then():
    page, assets = '"generated/a.js" "generated/b.js"', {"a.js": b"1", "b.js": b"2"}
    files = addresses.with_addresses(page, assets)[1]
    changed = addresses.with_addresses(page, assets | {"a.js": b"4"})[1]
    assert [url.split(".")[1] for url in changed if url in files] == ["b"]


def test_on_windows_it_looks_for_npm_cmd(tmp_path, monkeypatch):
    asked = []
    monkeypatch.setenv("PIG_DICE_CACHE", str(tmp_path))
    monkeypatch.setattr(npm, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(npm.shutil, "which", asked.append)
    with pytest.raises(BuildError, match="was not found"):
        npm.install(ROOT / "pig/bundle")
    assert asked == ["npm.cmd"]


@pytest.mark.parametrize("slip", ["NAME = 'Gran's Dice'", "FOR_TEACHERS = false"])
def test_a_slip_in_the_settings_is_one_line_that_says_where(slip, tmp_path):
    (copy_of_checkout(tmp_path) / "pig/settings.py").write_text(f"GOAL = 50\n{slip}\n")
    result = run(sys.executable, tmp_path / "build.py", cwd=tmp_path)
    (line,) = result.stderr.splitlines()
    assert result.returncode == 1
    assert "settings.py, line 2: " in line
