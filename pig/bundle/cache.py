"""The results of the build's slow steps, kept in the user's cache folder between builds.

A result is filed under a hash of all its inputs, so an edit can never meet an old one.
"""

import hashlib
import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

_KEPT_SECONDS = 30 * 24 * 3600  # after its last use
_HASH_BYTES = 32


def cache_folder() -> Path:
    if chosen := os.environ.get("PIG_DICE_CACHE"):
        return Path(chosen).resolve()
    base = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
    return Path(base or Path.home() / ".cache") / "pig-dice"


class Result:
    """The place in the cache for what one step makes from these inputs."""

    def __init__(self, *inputs: str | bytes) -> None:
        hashes = (_hash(each.encode() if isinstance(each, str) else each) for each in inputs)
        self._path = cache_folder() / "results" / _hash(b"".join(hashes)).hex()

    def read(self) -> bytes | None:
        """Return the result, or None if it is missing or damaged."""
        try:
            stored = self._path.read_bytes()
            self._path.touch()
        except OSError:
            return None
        data = stored[_HASH_BYTES:]
        return data if stored[:_HASH_BYTES] == self._seal(data) else None

    def write(self, data: bytes) -> bytes:
        """Keep the result for the next build, and return it."""
        with suppress(OSError):  # without a cache, a build is only slower
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._path.write_bytes(self._seal(data) + data)
        return data

    def read_or_make(self, make: Callable[[], bytes]) -> bytes:
        data = self.read()
        return self.write(make()) if data is None else data

    def _seal(self, data: bytes) -> bytes:
        """Return the hash that shows a file to be whole, and under the right name."""
        return _hash(self._path.name.encode() + data)


def remove_unused() -> None:
    """Delete the results that no build has used for a month."""
    for path in (cache_folder() / "results").glob("*"):
        with suppress(OSError):  # another build got there first
            if time.time() - path.stat().st_mtime > _KEPT_SECONDS:
                path.unlink()


def _hash(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()
