"""What it takes to add a screen."""

import subprocess
import sys

from playwright.sync_api import expect

from tests.support.files import copy_of_checkout

FOLDER = {
    "__init__.py": "",
    "markup.html": '<h1 tabindex="-1">Oinks</h1><button id="oink" type="button">Oink</button>',
    "styles.css": "#oink { order: 7 }",
    "page.py": """
from pig.app.session import ScreenState
from pig.web.dom import on_click
from pig.web.page import Page

class OinkPage(Page):
    def __init__(self, session):
        self.state, self.oinks = ScreenState(session), []
        on_click("oink", lambda: self.oinks.append("Oink"))

    def draw(self):
        return {"#oink": {"data-count": len(self.oinks)}}

PAGE = OinkPage
""",
}
ENTRY = 'SCREENS += (Screen("oinks", folder="oinks", title="Oinks", icon="bulb"),)\n'


def test_a_new_screen_is_its_folder_and_one_entry(visit, tmp_path):
    screens = copy_of_checkout(tmp_path) / "pig/screens"
    (screens / "oinks").mkdir()
    for name, text in FOLDER.items():
        (screens / "oinks" / name).write_text(text)
    with (screens / "__init__.py").open("a") as listing:
        listing.write(ENTRY)
    subprocess.run([sys.executable, tmp_path / "build.py"], check=True)

    player = visit((tmp_path / "site/index.html").as_uri())
    player.follow("Oinks")
    expect(player.page.get_by_role("heading", name="Oinks")).to_be_focused()
    player.button("Oink").click()
    expect(player("#oink")).to_have_attribute("data-count", "1")
    expect(player("#oink")).to_have_css("order", "7")
    expect(player("#no-such-page")).to_be_hidden()
