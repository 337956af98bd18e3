"""Set up everything that the tests need, then run pytest with the arguments given.

--all-browsers also plays in Firefox and WebKit, which needs Debian or Ubuntu.
--slow runs every test, and at full size.
"""

import ctypes.util
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
TOOLS = VENV / "tools"
OLDEST_FIREFOX = VENV / "firefox-115"
NO_CHROMIUM = (
    "No browser here can run the tests. On Ubuntu, Chromium is a snap or a stub, and neither will "
    "do. Install Google Chrome, or run `.venv/bin/playwright install --with-deps chromium`, or set "
    "PIG_CHROMIUM to a Chromium that can open temporary files."
)
CHROMIUMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def usual_chromiums():
    """List the names to look for on the PATH, and where Chrome installs on macOS and Windows."""
    on_a_mac = "Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
    on_windows = "Google/Chrome/Application/chrome.exe"
    folders = map(os.environ.get, ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"))
    places = [Path("/", on_a_mac), Path.home() / on_a_mac]
    places += [Path(folder, on_windows) for folder in folders if folder]
    return [*CHROMIUMS, *map(str, places)]


def run(*command):
    subprocess.run(command, check=True, cwd=ROOT)


def python_packages():
    import tomllib  # here, so that an older Python gets as far as `main`'s message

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


def conda_forge(package, prefix=TOOLS):
    installer = next(filter(have, ("micromamba", "mamba", "conda")), None)
    if not installer:
        sys.exit(f"Please install micromamba, to fetch {package}, then try again.")
    action = "install" if prefix.exists() else "create"
    run(installer, action, "-yq", "-p", prefix, "--override-channels", "-c", "conda-forge", package)


def tool(program):
    if not have(program):
        conda_forge(program)


def is_debian():
    return have("apt-get") and platform.freedesktop_os_release()["ID"] == "debian"


def working_chromium(candidates=None):
    """The path of the first that can open a temporary file, as the tests must, or None.

    Ubuntu's cannot: its snap has a temporary folder of its own, and its apt package is a stub.
    """
    found = map(shutil.which, usual_chromiums() if candidates is None else candidates)
    return next(filter(opens_a_file, filter(None, found)), None)


def opens_a_file(program):
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        page = Path(folder, "probe.html")
        page.write_text("<script>document.write(6 * 7, ' pigs')</script>")
        # Playwright runs it without the sandbox too, which Ubuntu denies to unpackaged browsers.
        flags = ["--headless", "--no-sandbox", "--disable-gpu", f"--user-data-dir={folder}/profile"]
        flags += ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND"]
        try:
            command = [program, *flags, "--dump-dom", page.as_uri()]
            return b"42 pigs" in subprocess.run(command, capture_output=True, timeout=60).stdout
        except (OSError, subprocess.TimeoutExpired):
            return False


def playwrights_chromium():
    """Download it if that can be done, and list its path."""
    subprocess.run([PYTHON, "-m", "playwright", "install", "chromium"])
    script = (
        "from playwright.sync_api import sync_playwright\n"
        "with sync_playwright() as tools: print(tools.chromium.executable_path)"
    )
    return subprocess.run(
        [PYTHON, "-c", script], capture_output=True, text=True
    ).stdout.splitlines()


def chromium():
    if named := os.environ.get("PIG_CHROMIUM"):
        return working_chromium([named]) or sys.exit(f"PIG_CHROMIUM cannot open a page: {named}")
    found = working_chromium()
    if not found and is_debian() and os.geteuid() == 0:  # Ubuntu's package would be a stub
        apt("chromium")
        found = working_chromium()
    return found or working_chromium(playwrights_chromium()) or sys.exit(NO_CHROMIUM)


def other_browsers():
    needs = {"webkit2gtk-driver": "WebKitWebDriver", "xvfb": "Xvfb"}
    if is_debian():
        needs["firefox-esr"] = "firefox-esr"
    missing = [package for package, program in needs.items() if not have(program)]
    if not ctypes.util.find_library("dbus-glib-1"):  # the oldest Firefox needs it
        missing.append("libdbus-glib-1-2")
    if missing:
        apt(*missing)
    tool("geckodriver")
    if not have("firefox-esr") and not (TOOLS / "bin/firefox").exists():  # Ubuntu's is a snap
        conda_forge("firefox")
    if not (OLDEST_FIREFOX / "bin/firefox").exists():
        conda_forge("firefox=115", OLDEST_FIREFOX)


def main(arguments):
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Testing Pig Dice needs Python 3.11 or newer.")
    os.environ["PATH"] = str(TOOLS / "bin") + os.pathsep + os.environ["PATH"]
    python_packages()
    os.environ["PIG_CHROMIUM"] = chromium()
    if "--all-browsers" in arguments:
        other_browsers()
    pytest = [PYTHON, "-m", "pytest", "--numprocesses=2", "--dist=loadgroup"]
    return subprocess.run([*pytest, *arguments], cwd=ROOT).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
