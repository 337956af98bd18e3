"""The shape of the project."""

import ast
import re
import sys
from graphlib import TopologicalSorter

import pytest

from pig.bundle.runtime import package_files
from tests.support.files import ROOT

# Each may import only itself and those before it.
LAYERS = ["settings", "common", "game", "class_game", "strategy", "records", "text", "app", "web"]
LAYERS += ["screens", "main", "bundle", "cli", "__init__"]


def modules(package):
    paths = (ROOT / package).rglob("*.py")
    return {".".join(path.relative_to(ROOT).with_suffix("").parts): path for path in paths}


def imports(path):
    """Every name imported, in full, also inside functions."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            assert not getattr(node, "level", 0), f"{path} has a relative import"
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            yield from (prefix + alias.name for alias in node.names)


def test_every_folder_has_its_layer_and_its_row_in_the_docs():
    assert {name.split(".")[1] for name in modules("pig")} == set(LAYERS)
    table = (ROOT / "docs/architecture.md").read_text("utf-8").partition("| In `pig/` |")[2]
    rows = [table.index(f"`{layer}") for layer in LAYERS]
    assert rows == sorted(rows)


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_point_one_way(layer):
    allowed = set(LAYERS[: LAYERS.index(layer) + 1])
    for path in (path for name, path in modules("pig").items() if name.split(".")[1] == layer):
        for top, *rest in (name.split(".") for name in imports(path)):
            if top == "pig":
                assert rest[0] in allowed, path
            elif top not in sys.stdlib_module_names:
                assert top == "pyscript" or (top, path.stem) == ("babel", "refresh"), path


def test_only_web_main_and_each_screens_page_need_a_browser():
    in_browser = re.compile(r"pyscript|pig\.(web|main|screens\.[\w.]+\.page)\b")
    for name, path in modules("pig").items():
        assert in_browser.match(name) or not any(map(in_browser.match, imports(path))), name


def test_no_screen_imports_another():
    for name, path in modules("pig/screens").items():
        folders = {n.split(".")[2] for n in imports(path) if n.startswith("pig.screens.")}
        assert folders <= {name.split(".")[2], "screen_named"}, name


def test_no_modules_import_each_other_in_a_cycle():
    paths = {name.removesuffix(".__init__"): path for name, path in modules("pig").items()}
    graph = {
        module: {n if n in paths else n.rpartition(".")[0] for n in imports(path)} & set(paths)
        for module, path in paths.items()
    }
    order = list(TopologicalSorter(graph).static_order())  # raises CycleError, naming the cycle
    assert order.index("pig.game.rules") < order.index("pig.main")


def test_no_test_file_imports_another():
    imported = {name for path in modules("tests").values() for name in imports(path)}
    assert "tests.support.files.ROOT" in imported
    assert [name for name in imported if ".test_" in name] == []


def test_the_build_never_reaches_the_page():
    shipped = package_files("py")
    assert "pig/main.py" in shipped
    assert not [path for path in shipped if path.startswith(("pig/bundle", "pig/cli"))]
