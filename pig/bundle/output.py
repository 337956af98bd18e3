"""Write a site into a folder without harming anything that the build did not put there."""

import json
from collections.abc import Iterable
from pathlib import Path

from pig.bundle import BuildError

_LEDGER = "generated/written.json"


def check(out: Path, paths: Iterable[str]) -> None:
    if out.exists() and not out.is_dir():
        raise BuildError(f"{out} is a file, not a folder.")
    ours = _written(out)
    for path in paths:
        if path not in ours and (out / path).exists():
            raise BuildError(f"{out / path} is not from this build. Move it, or use another --out.")


def write(out: Path, files: dict[str, bytes]) -> None:
    earlier = _written(out)
    staged: dict[Path, Path] = {}
    try:
        for path, data in files.items():  # all land on disk before any takes its place
            target = out / path
            target.parent.mkdir(parents=True, exist_ok=True)
            staged[target] = target.with_name(f".{target.name}.pig-dice-part")
            staged[target].write_bytes(data)
        _record(out, earlier | set(files))
        for target, part in staged.items():
            part.replace(target)
    finally:
        for part in staged.values():
            part.unlink(missing_ok=True)
    for path in earlier - set(files):
        # Only generated files go, whatever the ledger has been made to say.
        if path.startswith("generated/") and (out / path).resolve().parent == out / "generated":
            (out / path).unlink(missing_ok=True)
    _record(out, set(files))


def _written(out: Path) -> set[str]:
    try:
        return set(map(str, json.loads((out / _LEDGER).read_bytes())))
    except (OSError, ValueError, TypeError):
        return set()


def _record(out: Path, paths: set[str]) -> None:
    (out / _LEDGER).write_bytes(json.dumps(sorted(paths), indent=1).encode())
