"""The test command's search for a browser, on machines made of stand-ins."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests import run

ANSWERS = {
    "stub": b"Command chromium-browser requires the chromium snap to be installed.",
    "snap": b"<html>Your file could not be accessed</html>",
    "sound": b"<body>42 pigs</body>",
}


@pytest.fixture
def machine(tmp_path, monkeypatch):
    installed = {}  # by path, what the program prints

    def which(name):
        return str(tmp_path / name) if str(tmp_path / name) in installed else None

    def start(command, **_options):
        return subprocess.CompletedProcess(command, 0, stdout=installed[command[0]])

    monkeypatch.setattr(os, "environ", {"LOCALAPPDATA": str(tmp_path)})
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(run.shutil, "which", which)
    monkeypatch.setattr(run.subprocess, "run", start)
    monkeypatch.setattr(run, "playwrights_chromium", lambda: [])
    return lambda programs: installed.update(
        {str(tmp_path / name): ANSWERS[kind] for name, kind in programs.items()}
    )


@pytest.mark.parametrize(
    "place",
    [
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        "Google/Chrome/Application/chrome.exe",
    ],
)
def test_chrome_is_found_where_macos_and_windows_install_it(place, machine, tmp_path):
    machine({place: "sound"})
    assert run.chromium() == str(tmp_path / place)


def test_an_older_python_is_told_which_it_needs(monkeypatch):
    monkeypatch.setattr(sys, "version_info", (3, 10, 12))
    with pytest.raises(SystemExit, match=r"Python 3\.11 or newer"):
        run.main([])


def test_a_snap_and_a_stub_are_passed_over(machine, tmp_path):
    machine({"chromium": "snap", "chromium-browser": "stub", "google-chrome": "sound"})
    assert run.chromium() == str(tmp_path / "google-chrome")


def test_with_no_working_browser_it_says_what_to_install(machine):
    machine({"chromium": "snap"})
    with pytest.raises(SystemExit, match="Install Google Chrome"):
        run.chromium()


def test_a_named_browser_that_does_not_work_is_not_quietly_replaced(machine):
    machine({"mine": "stub", "google-chrome": "sound"})
    os.environ["PIG_CHROMIUM"] = "mine"
    with pytest.raises(SystemExit, match="PIG_CHROMIUM"):
        run.chromium()
