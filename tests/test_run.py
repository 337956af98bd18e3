"""The test command's search for a browser, on machines made of stand-ins."""

import os

import pytest

from tests import run

STAND_INS = {
    "stub": "echo 'Command chromium-browser requires the chromium snap to be installed.'; exit 1",
    "snap": "echo '<html>Your file could not be accessed</html>'",
    "sound": "echo '<body>42 pigs</body>'",
}


@pytest.fixture
def machine(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "environ", {"PATH": str(tmp_path)})
    monkeypatch.setattr(run, "playwrights_chromium", lambda: [])

    def install(programs):
        for name, kind in programs.items():
            (tmp_path / name).write_text(f"#!/bin/sh\n{STAND_INS[kind]}\n")
            (tmp_path / name).chmod(0o755)

    return install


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
