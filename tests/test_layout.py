"""The shape of the project."""

import ast
import sys
from pathlib import Path

import pytest

from pig.bundle.runtime import game_sources

PACKAGE = Path(__file__).parent.parent / "pig"
# Each may import only itself and those before it.
LAYERS = "jobs typed rules setup game strategy saves store library backup leaderboard controller"
LAYERS = [*LAYERS.split(), "views", "web", "bundle", "cli", "__init__"]


def imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            yield from ((prefix + alias.name).split(".") for alias in node.names)


@pytest.mark.parametrize("layer", sorted({p.stem for p in PACKAGE.glob("[a-z]*")} - {"py"}))
def test_imports_point_one_way(layer):
    allowed = set(LAYERS[: LAYERS.index(layer) + 1]) - ({"web"} if layer != "web" else set())
    for path in [*PACKAGE.glob(f"{layer}.py"), *PACKAGE.glob(f"{layer}/**/*.py")]:
        for top, *rest in imports(path):
            if top == "pig":
                assert rest[0] in allowed, path
            else:
                assert top in sys.stdlib_module_names or (top, layer) == ("pyscript", "web"), path


def test_the_build_never_reaches_the_page():
    shipped = game_sources()
    assert "pig/web/app.py" in shipped
    assert not [path for path in shipped if path.startswith(("pig/bundle", "pig/cli"))]
