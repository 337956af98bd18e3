"""The checkout, and the files that released versions wrote."""

import json
import shutil
from pathlib import Path

from tests.support import shipped

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests/fixtures"
BACKUP = (FIXTURES / "backup-v1.json").read_text("utf-8")
RESAVED = json.dumps(json.loads(BACKUP), indent="\t", sort_keys=True, ensure_ascii=False)


def first_game():
    return json.loads(BACKUP)["games"][0]


def backup_holding(games):
    return json.dumps(json.loads(BACKUP) | {"games": games}).encode()


def copy_of_checkout(folder):
    unwanted = shutil.ignore_patterns(
        "generated", "index.html", "pig.html", "manifest.webmanifest", "__pycache__", "node_modules"
    )
    for name in ("pig", "site"):
        shutil.copytree(ROOT / name, folder / name, ignore=unwanted)
    for name in ("build.py", "pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    shipped.use_in(folder)
    return folder


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}
