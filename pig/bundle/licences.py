"""The licence notices of everything that a site ships."""

import json
import re
import tomllib
from pathlib import Path

from pig.bundle import BuildError

_HERE = Path(__file__).parent
_NOT_SHIPPED = (
    "@types/emscripten",
    "content-type",
    "encoding",
    "gettext-parser",
    "iconv-lite",
    "safer-buffer",
    "spdx-license-list",
    "ws",
)
_INTRODUCTION = (
    "This game (MIT licence) runs on the software below. Its build trims and patches PyScript, "
    "Pyodide and Python's standard library: see pig/bundle/patches.py in the game's source."
)


def notices(modules: Path) -> str:
    """Write each licence's text once, under the notices of all that it covers."""
    covered: dict[str, list[str]] = {}
    for title, text in [*_built_in(modules), *_npm_packages(modules)]:
        covered.setdefault(text.strip(), []).append(title)
    sections = (
        "\n".join(dict.fromkeys(titles)) + f"\n\n{text}" for text, titles in covered.items()
    )
    return f"\n\n{'=' * 80}\n".join([_INTRODUCTION, *sections]) + "\n"


def _built_in(modules: Path) -> list[tuple[str, str]]:
    listed = tomllib.loads((_HERE / "built-in.toml").read_text("utf-8"))
    return [
        (f"{name}. {notice}", _standard_text(modules, licence))
        for licence, parts in listed.items()
        for name, notice in parts.items()
    ]


def _npm_packages(modules: Path) -> list[tuple[str, str]]:
    """List the licences of PyScript and of the packages bundled into it."""
    found = []
    for path in json.loads((_HERE / "package-lock.json").read_bytes())["packages"]:
        folder = modules.parent / path
        if path.rpartition("node_modules/")[2] in ("", "pyodide", *_NOT_SHIPPED):
            continue
        about = json.loads((folder / "package.json").read_bytes())
        if file := min(folder.glob("LICENSE*"), default=None):
            found.append((about["name"], file.read_text("utf-8")))
        else:
            title = f"{about['name']}. Copyright (c) {about['author']}"
            found.append((title, _standard_text(modules, about["license"])))
    return found


def _standard_text(modules: Path, licence: str) -> str:
    path = modules / "spdx-license-list/licenses" / f"{licence}.json"
    if not path.is_file():
        raise BuildError(f"The runtime has a part under the unknown licence {licence}.")
    text = json.loads(path.read_bytes())["licenseText"]
    return re.sub(r"(?im)^copyright (\(c\) )?(<year>|\(c\) year|year).*\n+", "", text)
