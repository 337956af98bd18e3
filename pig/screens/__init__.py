"""The list of screens. The menu, the addresses and the loading of each screen all follow from it.

A screen's folder has `state.py` and `view.py`, which need no browser; `page.py`, whose `PAGE` binds
them to the page; and `markup.html` and `styles.css`.
"""

import re
from typing import NamedTuple

from pig.common.wording import N_


class Screen(NamedTuple):
    name: str  # its address, after the `#`
    folder: str
    title: str
    icon: str = ""  # one without an icon is not in the menu
    more_address: str = ""  # a regular expression for what may follow the name
    before_python: bool = False  # its markup is in site/, so that it shows at once
    for_teachers: bool = False  # the menu lists these together


# In the menu's order. The first is the one that the game opens on.
SCREENS = (
    Screen(
        "play",
        folder="board",
        title=N_("Play"),
        icon="play",
        more_address="/(turn|far)(/.*)?",
        before_python=True,
    ),
    Screen("rules", folder="rules", title=N_("Rules"), icon="book", before_python=True),
    Screen("leaderboard", folder="leaderboard", title=N_("Leaderboard"), icon="cup"),
    Screen("review", folder="review", title=N_("Review"), more_address="/.*"),
    Screen("practice", folder="practice", title=N_("Practice"), icon="bulb", more_address="[?/].*"),
    # Before the screens that it shows inside itself, so that its question is above them.
    Screen("lesson", folder="lesson", title=N_("Lesson"), more_address="[?/].*"),
    Screen(
        "class",
        folder="classroom",
        title=N_("Class"),
        icon="class",
        more_address="[?/].*",
        for_teachers=True,
    ),
    Screen(
        "lab", folder="lab", title=N_("Lab"), icon="flask", more_address="[?].*", for_teachers=True
    ),
)


def screen_at(address: str) -> Screen:
    """The first screen stands in for an address that is nobody's."""
    name = re.split("[?/]", address.removeprefix("#"))[0]
    return next((screen for screen in SCREENS if screen.name == name), SCREENS[0])
