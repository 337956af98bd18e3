"""Everything that the page loads in order to run Python: the runtime, and the game itself."""

import io
import json
import tempfile
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from pig.bundle import BuildError, npm, patches
from pig.game.rules import RULES
from pig.strategy.tables import pack_table, table_file

_PACKAGE = Path(__file__).parent.parent
_NOT_FOR_THE_PAGE = ("bundle", "cli.py")


def runtime_files(node: str, modules: Path, markup: dict[str, bytes]) -> dict[str, bytes]:
    scripts = patches.scripts(modules)
    with ThreadPoolExecutor() as pool:  # Node compiles while this process solves
        compiling = pool.submit(_compile, node, modules)
        tables = {table_file(key): pack_table(rules) for key, rules in RULES.items()}
        library, game = compiling.result()
    buffer = io.BytesIO(game)
    with zipfile.ZipFile(buffer, "a") as archive:
        for path, data in markup.items():
            entry = zipfile.ZipInfo(path)
            entry.create_system = 3  # the same bytes on Windows
            archive.writestr(entry, data)
    game = buffer.getvalue()
    wasm = (modules / "pyodide/pyodide.asm.wasm").read_bytes()
    return {"pyodide.wasm": wasm, "library.zip": library, "game.zip": game, **scripts, **tables}


def package_files(*endings: str) -> dict[str, str]:
    """The text of each such file that the page needs from the package, by path."""
    return {
        f"pig/{path.relative_to(_PACKAGE).as_posix()}": path.read_text("utf-8")
        for ending in endings
        for path in sorted(_PACKAGE.rglob(f"*.{ending}"), key=Path.as_posix)
        if path.relative_to(_PACKAGE).parts[0] not in _NOT_FOR_THE_PAGE
    }


def _compile(node: str, modules: Path) -> tuple[bytes, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        job = Path(folder)
        sources = {"library": patches.library(modules), "game": package_files("py")}
        (job / "sources.json").write_text(json.dumps(sources), "utf-8")
        result = npm.run(node, Path(__file__).with_name("slim.mjs"), modules, job)
        if result.returncode:
            cause = " ".join(result.stderr.split()[-40:])
            raise BuildError(f"Pyodide could not compile the game: {cause}")
        return (job / "library.zip").read_bytes(), (job / "game.zip").read_bytes()
