"""Benchmarks: `.venv/bin/python -m tests.bench [NAME ...]`. docs/speed.md has the last figures."""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from pig.bundle.assemble import build
from tests.bench import building, contest, history, lists, maths, playing, starting
from tests.browser.player import launch

BENCHMARKS = {
    "building": building,
    "starting": starting,
    "playing": playing,
    "history": history,
    "lists": lists,
    "maths": maths,
    "contest": contest,
}

names = sys.argv[1:] or list(BENCHMARKS)
if not set(names) <= set(BENCHMARKS):
    sys.exit(f"Choose from: {', '.join(BENCHMARKS)}")
with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
    site = Path(folder).resolve() / "site"
    build(site, lambda _: None)
    for name in names:
        print(f"\n## {name}", flush=True)
        BENCHMARKS[name].run(lambda: launch(playwright), site)
