"""Pinned npm packages, fetched once into the user's cache, and checked at every use."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from pig.bundle import BuildError
from pig.bundle.cache import cache_folder

_MANIFESTS = ("package.json", "package-lock.json")
_HASH_FILE = "contents.sha256"


def find_node() -> str:
    node = shutil.which("node")
    if not node:
        raise BuildError("Node.js 20 or newer is needed, and `node` was not found.")
    version = run(node, "--version").stdout.strip()
    major = re.match(r"v(\d+)", version)
    if not major or int(major[1]) < 20:
        raise BuildError(f"Node.js 20 or newer is needed, and this is {version or 'unknown'}.")
    return node


def install(manifest_folder: Path) -> Path:
    """Install a folder's packages, and return their `node_modules`. Needs the network once."""
    lock = (manifest_folder / "package-lock.json").read_bytes()
    home = cache_folder() / hashlib.sha256(lock).hexdigest()[:16]
    if not _is_intact(home):
        home.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=home.parent) as scratch:
            staged = Path(scratch, "packages")
            _fetch(manifest_folder, staged, damaged=home.exists())
            if not _is_intact(home):  # otherwise another build got there first
                with suppress(FileNotFoundError):
                    home.rename(Path(scratch, "damaged"))
                staged.rename(home)  # only a whole download gets the name
    return home / "node_modules"


def run(*command: str | Path, cwd: Path | None = None) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", errors="replace")


def _fetch(manifest_folder: Path, folder: Path, damaged: bool) -> None:
    """Download the packages, and store a hash of them that shows any later damage."""
    # On Windows, plain "npm" can find a shell script that cannot be run.
    npm = shutil.which("npm.cmd" if sys.platform == "win32" else "npm")
    if not npm:
        raise BuildError("npm, which comes with Node.js, is needed and was not found.")
    folder.mkdir()
    for name in _MANIFESTS:
        shutil.copyfile(manifest_folder / name, folder / name)
    flags = ("--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline")
    retry = ("--fetch-retries=1", "--fetch-retry-mintimeout=1000", "--fetch-timeout=60000")
    result = run(npm, "ci", *flags, *retry, cwd=folder)
    if result.returncode:
        code = re.search(r"code (\S+)", result.stderr)
        cause = code[1] if code else f"exit status {result.returncode}"
        if damaged:
            raise BuildError(
                f"The cache in {cache_folder()} is damaged, and npm could not repair it ({cause}). "
                "Connect to the network, and build again."
            )
        raise BuildError(f"npm could not get the runtime ({cause}). Is the network up?")
    (folder / _HASH_FILE).write_bytes(_fingerprint(folder))


def _is_intact(folder: Path) -> bool:
    try:
        return (folder / _HASH_FILE).read_bytes() == _fingerprint(folder)
    except OSError:
        return False


def _fingerprint(folder: Path) -> bytes:
    """Hash every installed file's name and content."""
    whole = hashlib.sha256()
    for path in sorted((folder / "node_modules").rglob("*")):
        if path.is_file():
            whole.update(os.fsencode(path.relative_to(folder)))
            whole.update(hashlib.sha256(path.read_bytes()).digest())
    return whole.hexdigest().encode()
