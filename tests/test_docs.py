"""The docs' links and examples work. The README's Python runs as a doctest."""

import re
from pathlib import Path

from pig.lab.settings import from_link
from pig.records import save_format

ROOT = Path(__file__).parent.parent
DOCS = ROOT / "docs"


def test_every_link_leads_somewhere():
    links = [
        (page.parent / path, anchor)
        for page in (ROOT / "README.md", *DOCS.glob("*.md"))
        for path, anchor in re.findall(r"\]\(([^)#:]+)#?([^):]*)\)", page.read_text("utf-8"))
    ]
    assert set(DOCS.iterdir()) <= {target for target, _ in links}
    for target, anchor in links:
        assert target.is_file()
        if anchor:
            assert f"# {anchor.replace('-', ' ')}\n" in target.read_text("utf-8").lower()


def test_the_lesson_opens_each_experiment():
    links = re.findall(r"^`(#lab.+)`$", (DOCS / "teachers.md").read_text("utf-8"), re.MULTILINE)
    opened = [(settings.experiment, note) for settings, note in map(from_link, links)]
    assert opened == [("stop", None), ("match", None), ("map", None)]


def test_the_example_save_loads():
    example = re.search(r"```json(.+?)```", (DOCS / "saves.md").read_text("utf-8"), re.DOTALL)
    assert save_format.decode(example[1]).state.scores == (21, 5)
