"""Set up everything that the tests need, then run pytest with the arguments given.

--all-browsers also plays in Firefox and WebKit, which needs Debian or Ubuntu.
"""

import os
import shutil
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
TOOLS = VENV / "tools"


def run(*command):
    subprocess.run(command, check=True, cwd=ROOT)


def python_packages():
    wanted = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["dependency-groups"]["dev"]
    stamp = VENV / "installed.txt"
    if not stamp.exists() or stamp.read_text().split() != wanted:
        print("Installing the test tools into .venv", flush=True)
        venv.create(VENV, with_pip=True)
        run(PYTHON, "-m", "pip", "install", "--quiet", *wanted)
        stamp.write_text("\n".join(wanted))


def have(*programs):
    return any(map(shutil.which, programs))


def apt(*packages):
    if not have("apt-get"):
        sys.exit(f"Please install these, then try again: {', '.join(packages)}")
    admin = [] if os.geteuid() == 0 else ["sudo"]
    run(*admin, "apt-get", "update", "-qq")
    run(*admin, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "-yqq", *packages)


def conda_forge(program):
    if not have(program):
        installer = next(filter(have, ("micromamba", "mamba", "conda")), None)
        if not installer:
            sys.exit(f"Please install {program}, or micromamba to fetch it, then try again.")
        action = "install" if TOOLS.exists() else "create"
        run(
            installer,
            action,
            "-yq",
            "-p",
            TOOLS,
            "--override-channels",
            "-c",
            "conda-forge",
            program,
        )


def chromium():
    if os.environ.get("PIG_CHROMIUM") or have("chromium", "chromium-browser", "google-chrome"):
        return
    if have("apt-get") and os.geteuid() == 0:
        apt("chromium")
    else:
        run(PYTHON, "-m", "playwright", "install", "chromium")


def other_browsers():
    needs = {
        "firefox-esr": ("firefox-esr", "firefox"),
        "webkit2gtk-driver": ("WebKitWebDriver",),
        "xvfb": ("Xvfb",),
    }
    if missing := [package for package, programs in needs.items() if not have(*programs)]:
        apt(*missing)
    conda_forge("geckodriver")


def main(arguments):
    os.environ["PATH"] += os.pathsep + str(TOOLS / "bin")
    python_packages()
    chromium()
    if "--all-browsers" in arguments:
        other_browsers()
    pytest = [PYTHON, "-m", "pytest", "--numprocesses=2", "--dist=worksteal"]
    return subprocess.run([*pytest, *arguments], cwd=ROOT).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
