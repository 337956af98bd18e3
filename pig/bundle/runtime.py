"""Everything that the page loads in order to run Python: the runtime, and the game itself."""

import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from pig.bundle import BuildError, patches
from pig.bundle.bytecode import compile_game
from pig.bundle.cache import Result
from pig.bundle.slim import zipped
from pig.game.rules import RULES, RuleSet
from pig.strategy.odds import USUAL_GOAL
from pig.strategy.tables import pack_table, table_file

_PACKAGE = Path(__file__).parent.parent
_NOT_FOR_THE_PAGE = ("bundle", "cli.py")
# All the code that runs between a rule set's chances and its table. A test keeps this list true.
SOLVER = ("common/jobs.py", "strategy/equations.py", "strategy/solver.py", "strategy/tables.py")


def runtime_files(node: str, modules: Path, markup: dict[str, bytes]) -> dict[str, bytes]:
    scripts = patches.scripts(modules)
    with ThreadPoolExecutor() as pool:  # Node compiles while this process solves
        compiling = pool.submit(compile_game, node, modules, package_files("py"))
        tables = {table_file(key): _table(rules) for key, rules in RULES.items()}
        library, bytecode = compiling.result()
    game = zipped(bytecode | markup)
    wasm = (modules / "pyodide/pyodide.asm.wasm").read_bytes()
    return {"pyodide.wasm": wasm, "library.zip": library, "game.zip": game, **scripts, **tables}


def package_files(*endings: str) -> dict[str, str]:
    """Return the text of each such file that the page needs from the package, by path."""
    return {
        f"pig/{path.relative_to(_PACKAGE).as_posix()}": path.read_text("utf-8")
        for ending in endings
        for path in sorted(_PACKAGE.rglob(f"*.{ending}"), key=Path.as_posix)
        if path.relative_to(_PACKAGE).parts[0] not in _NOT_FOR_THE_PAGE
    }


def _table(rules: RuleSet) -> bytes:
    code = ((_PACKAGE / path).read_bytes() for path in SOLVER)
    result = Result(repr(rules.chances), str(USUAL_GOAL), sys.version, *code)
    try:
        return result.read_or_make(lambda: pack_table(rules))
    except ArithmeticError:
        raise BuildError(
            f"The odds of the rule set {rules.key!r} cannot be worked out, because its games "
            "would hardly ever end. Make fewer rolls lose the whole score."
        ) from None
