"""Runs inside Pyodide, whose bytecode it must match: compile the game and what it imports."""

import ast
import io
import json
import marshal
import zipfile
from collections.abc import Iterator
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER, resolve_name
from pathlib import Path

# Imported by the runtime's own start-up, or only inside a function, where no scan can judge need.
ALSO_NEEDED = (
    *("_pyodide", "_pyodide._future_helper", "_pyodide.docstring", "_pyodide.jsbind"),
    *("pyodide.code", "pyodide.ffi", "pyodide._package_loader", "pyscript"),
    *("annotationlib", "asyncio", "struct", "threading", "traceback", "warnings"),
    *(f"encodings.{name}" for name in ("ascii", "cp437", "latin_1", "utf_8", "utf_8_sig")),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")),
)
_UNCHECKED = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # no timestamp, so no drift


def slim(folder: Path) -> None:
    """Carry out the job that bytecode.py left in the folder."""
    job = json.loads((folder / "job.json").read_text("utf-8"))
    made = _compiled(job["game"])
    if job["library"]:
        made["library.zip"] = zipped(_compiled(_needed(job["library"], job["imported"])))
    (folder / "compiled.zip").write_bytes(zipped(made))


def zipped(files: dict[str, bytes]) -> bytes:
    """Make an archive. It is not compressed, because it gzips smaller as a whole."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, data in files.items():
            entry = zipfile.ZipInfo(path)
            entry.create_system = 3  # the same bytes on Windows
            archive.writestr(entry, data)
    return buffer.getvalue()


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def package_of(path: str) -> str:
    return path.rpartition("/")[0].replace("/", ".")


def imports(node: ast.AST, package: str) -> Iterator[str]:
    """List the modules that importing this code may import."""
    match node:
        case ast.Import():
            yield from (alias.name for alias in node.names)
        case ast.ImportFrom():
            base = resolve_name("." * node.level + (node.module or ""), package)
            yield from (base, *(f"{base}.{alias.name}" for alias in node.names))
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.expr():
            pass
        case ast.If(ast.Compare(ast.Name("__name__")) | ast.Constant(False)):
            pass
        case _:
            for child in ast.iter_child_nodes(node):
                yield from imports(child, package)


def _needed(library: dict[str, str], imported: list[str]) -> dict[str, str]:
    """Keep the modules that these imports lead to, except those built into the interpreter."""
    paths = {module_name(path): path for path in library}
    needed: set[str] = set()
    waiting = [*ALSO_NEEDED, *imported]
    while waiting:
        name = waiting.pop()
        if name in paths and name not in needed:
            needed.add(name)
            package = package_of(paths[name])
            waiting += [package, *imports(ast.parse(library[paths[name]]), package)]
    built_in = {name for name in needed if FrozenImporter.find_spec(name) or "._bootstrap" in name}
    return {paths[name]: library[paths[name]] for name in needed - built_in}


def _compiled(sources: dict[str, str]) -> dict[str, bytes]:
    files = {}
    for path, source in sorted(sources.items()):
        tree = _without_signatures(ast.parse(source))
        if not path.startswith("pig/"):  # tracebacks need only the game's line numbers
            _on_one_line(tree)
        code = compile(tree, path, "exec", dont_inherit=True, optimize=2)
        files[f"{path}c"] = _UNCHECKED + marshal.dumps(code)
    return files


def _on_one_line(tree: ast.Module) -> None:
    """Give all the code one line number, which makes the library 51 KB smaller."""
    for node in ast.walk(tree):
        if hasattr(node, "lineno"):
            vars(node).update(lineno=1, end_lineno=1, col_offset=0, end_col_offset=0)


def _without_signatures(tree: ast.Module) -> ast.Module:
    """Remove the type annotations, which the page never reads, to save 45 KB."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    return tree


if __name__ == "__main__":
    slim(Path("/job"))
