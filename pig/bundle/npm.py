"""Pinned npm packages, fetched once into the user's cache."""

import hashlib
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from pig.bundle import BuildError

_MANIFESTS = ("package.json", "package-lock.json")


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
    """The `node_modules` for a folder's manifest and lock. Needs the network the first time."""
    lock = (manifest_folder / "package-lock.json").read_bytes()
    cache = cache_folder()
    home = cache / hashlib.sha256(lock).hexdigest()[:16]
    if home.is_dir():
        return home / "node_modules"

    npm = shutil.which("npm")
    if not npm:
        raise BuildError("npm, which comes with Node.js, is needed and was not found.")
    cache.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=cache) as scratch:
        staged = Path(scratch, "packages")
        staged.mkdir()
        for name in _MANIFESTS:
            shutil.copyfile(manifest_folder / name, staged / name)
        flags = ("--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline")
        retry = ("--fetch-retries=1", "--fetch-retry-mintimeout=1000", "--fetch-timeout=60000")
        result = run(npm, "ci", *flags, *retry, cwd=staged)
        if result.returncode:
            code = re.search(r"code (\S+)", result.stderr)
            cause = code[1] if code else f"exit status {result.returncode}"
            raise BuildError(f"npm could not get the runtime ({cause}). Is the network up?")
        try:
            staged.rename(home)  # only a whole download gets the name
        except OSError:
            if not home.is_dir():  # otherwise another build got there first
                raise
    return home / "node_modules"


def cache_folder() -> Path:
    if chosen := os.environ.get("PIG_DICE_CACHE"):
        return Path(chosen).resolve()
    base = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
    return Path(base or Path.home() / ".cache") / "pig-dice"


def run(*command: str | Path, cwd: Path | None = None) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", errors="replace")
