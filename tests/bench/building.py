"""A full build, beside rebuilds after small edits."""

import os
import shutil
import subprocess
import sys
import time
from statistics import median

from pig.bundle import npm
from tests.support.files import ROOT, copy_of_checkout

ROUNDS = 3
EDITS = {
    "one Python file": ("pig/screens/board/story.py", "# {}\n"),
    "a stylesheet": ("pig/screens/board/table.css", "p {{ order: {} }}\n"),
    "nothing": ("README.md", "{}\n"),
}


def run(_launch, site):
    checkout, cache = copy_of_checkout(site.with_name("clone")), site.with_name("cache")
    runtime = npm.install(ROOT / "pig/bundle").parent
    shutil.copytree(runtime, cache / runtime.name, symlinks=True)  # no download is timed

    def seconds():
        start, env = time.perf_counter(), os.environ | {"PIG_DICE_CACHE": str(cache)}
        command = [sys.executable, checkout / "build.py"]
        subprocess.run(command, env=env, check=True, capture_output=True)
        return time.perf_counter() - start

    full, times = [], {edit: [] for edit in EDITS}
    for number in range(ROUNDS):
        shutil.rmtree(cache / "results", ignore_errors=True)
        full.append(seconds())
        for edit, (path, line) in EDITS.items():
            with (checkout / path).open("a") as file:
                file.write(line.format(number))
            times[edit].append(seconds())
    print(f"a full build: {median(full):.1f} s")
    for edit, each in times.items():
        print(
            f"after editing {edit}: {median(each):.1f} s, {median(each) / median(full):.2f} of it"
        )
