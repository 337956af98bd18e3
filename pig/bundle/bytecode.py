"""Compile the game, and the standard modules that it imports, with Pyodide's own Python."""

import ast
import json
import tempfile
import zipfile
from pathlib import Path

from pig.bundle import BuildError, npm, patches, slim
from pig.bundle.cache import Result

_HERE = Path(__file__).parent
_COMPILER = ("package-lock.json", "slim.py", "slim.mjs")  # if one changes, so may all bytecode


def compile_game(node: str, modules: Path, game: dict[str, str]) -> tuple[bytes, dict[str, bytes]]:
    """Return the library as a zip file, and the bytecode of each of the game's files, by path.

    Pyodide starts only if something is not in the cache, and compiles only that.
    """
    compiler = b"".join((_HERE / name).read_bytes() for name in _COMPILER)
    library = patches.library(modules)
    imported = sorted(_imported_by(game) & set(map(slim.module_name, library)))
    results = {f"{path}c": Result(compiler, path, source) for path, source in game.items()}
    results["library.zip"] = Result(compiler, (_HERE / "patches.py").read_bytes(), *imported)

    files = {name: data for name, result in results.items() if (data := result.read())}
    if len(files) < len(results):
        job = {
            "game": {path: source for path, source in game.items() if f"{path}c" not in files},
            "library": {} if "library.zip" in files else library,
            "imported": imported,
        }
        files |= {
            name: results[name].write(data) for name, data in _run(node, modules, job).items()
        }
    return files.pop("library.zip"), dict(sorted(files.items()))


def _imported_by(game: dict[str, str]) -> set[str]:
    names: set[str] = set()
    for path, source in game.items():
        try:
            names.update(slim.imports(ast.parse(source), slim.package_of(path)))
        except SyntaxError as error:
            raise BuildError(f"{path}, line {error.lineno}: {error.msg}.") from None
    return names


def _run(node: str, modules: Path, job: object) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "job.json").write_text(json.dumps(job), "utf-8")
        result = npm.run(node, _HERE / "slim.mjs", modules, folder)
        if result.returncode:
            cause = " ".join(result.stderr.split()[-40:])
            raise BuildError(f"Pyodide could not compile the game: {cause}")
        with zipfile.ZipFile(Path(folder, "compiled.zip")) as made:
            return {name: made.read(name) for name in made.namelist()}
