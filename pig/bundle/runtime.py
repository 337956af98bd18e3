"""Everything that the page loads in order to run Python: the runtime, and the game itself."""

import io
import json
import tempfile
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from pig.bundle import BuildError, npm, patches
from pig.game.rules import RULES
from pig.strategy.odds import pack_table, table_file

_PACKAGE = Path(__file__).parent.parent
_NOT_FOR_THE_PAGE = ("bundle", "cli.py")


def runtime_files(node: str, modules: Path) -> dict[str, bytes]:
    with ThreadPoolExecutor() as pool:  # Node compiles while this process solves
        compiling = pool.submit(_compile, node, modules)
        tables = {table_file(rules): pack_table(rules) for rules in RULES.values()}
        library, game = compiling.result()

    buffer = io.BytesIO(game)
    with zipfile.ZipFile(buffer, "a") as archive:
        for name, table in tables.items():
            entry = zipfile.ZipInfo(f"pig/strategy/{name}")
            entry.create_system = 3  # the same bytes on Windows
            archive.writestr(entry, table, zipfile.ZIP_DEFLATED)
    return {
        "pyodide.wasm": (modules / "pyodide/pyodide.asm.wasm").read_bytes(),
        "library.zip": library,
        "game.zip": buffer.getvalue(),
        **patches.scripts(modules),
    }


def game_sources() -> dict[str, str]:
    return {
        f"pig/{path.relative_to(_PACKAGE).as_posix()}": path.read_text("utf-8")
        for path in sorted(_PACKAGE.rglob("*.py"))
        if path.relative_to(_PACKAGE).parts[0] not in _NOT_FOR_THE_PAGE
    }


def notices(modules: Path) -> str:
    """The licences of everything in the runtime."""
    texts = modules / "spdx-license-list/licenses"
    sections = [
        "Pig Dice (MIT licence) runs on the software below. Its build trims and patches PyScript, "
        "Pyodide and Python's standard library: see pig/bundle/patches.py in Pig Dice's source."
    ]
    for title, licence in (
        ("Pyodide. Source: https://github.com/pyodide/pyodide", "MPL-2.0"),
        ("Python. Copyright (c) 2001 Python Software Foundation", "Python-2.0.1"),
        ("Emscripten and musl, built into Pyodide. Copyright (c) their authors", "MIT"),
    ):
        text = json.loads((texts / f"{licence}.json").read_text("utf-8"))["licenseText"]
        sections.append(f"{title}\n\n{text}")

    # PyScript, and the packages bundled into it.
    holders: dict[str, list[str]] = {}
    files = [*modules.glob("*/LICENSE*"), *modules.glob("@*/*/LICENSE*")]
    for path in sorted(files, key=Path.as_posix):
        package = path.parent.relative_to(modules).as_posix()
        if not package.startswith(("@types/", "spdx-", "ws")):
            holders.setdefault(path.read_text("utf-8").strip(), []).append(package)
    sections += [f"{', '.join(packages)}\n\n{text}" for text, packages in holders.items()]
    return f"\n\n{'=' * 80}\n".join(sections) + "\n"


def _compile(node: str, modules: Path) -> tuple[bytes, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        job = Path(folder)
        sources = {"library": patches.library(modules), "game": game_sources()}
        (job / "sources.json").write_text(json.dumps(sources), "utf-8")
        result = npm.run(node, Path(__file__).with_name("slim.mjs"), modules, job)
        if result.returncode:
            cause = " ".join(result.stderr.split()[-40:])
            raise BuildError(f"Pyodide could not compile the game: {cause}")
        return (job / "library.zip").read_bytes(), (job / "game.zip").read_bytes()
