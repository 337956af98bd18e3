"""The list of screens. The menu, the addresses and the loading of each screen all follow from it.

A screen's folder has `state.py` and `view.py`, which need no browser; `page.py`, whose `PAGE` binds
them to the page; and `markup.html` and `styles.css`.
"""

from typing import NamedTuple

from pig import settings
from pig.common.wording import N_


class Screen(NamedTuple):
    name: str  # its address, after the `#`
    folder: str
    title: str
    icon: str = ""  # one without an icon is not in the menu
    paths: str = ""  # a regular expression for the paths that may follow the name
    before_python: bool = False  # site/ has the markup that it opens on, so that it shows at once
    for_teachers: bool = False  # the menu lists these together, and pig/settings.py can drop them


# In the menu's order. The first is the one that the game opens on.
_EVERY_SCREEN = (
    Screen(
        "play",
        folder="board",
        title=N_("Play"),
        icon="play",
        paths="/(turn|far)(/.*)?",
        before_python=True,
    ),
    Screen(
        "rules", folder="rules", title=N_("Rules"), icon="book", paths="/tips", before_python=True
    ),
    Screen("leaderboard", folder="leaderboard", title=N_("Leaderboard"), icon="cup"),
    Screen("review", folder="review", title=N_("Review"), paths="/.*"),
    Screen("practice", folder="practice", title=N_("Practice"), icon="bulb", paths="/.*"),
    # Before the screens that it shows inside itself, so that its question is above them.
    Screen("lesson", folder="lesson", title=N_("Lesson"), paths="/.*", for_teachers=True),
    Screen(
        "class",
        folder="classroom",
        title=N_("Class"),
        icon="class",
        paths="/.*",
        for_teachers=True,
    ),
    Screen("lab", folder="lab", title=N_("Lab"), icon="flask", paths="/.*", for_teachers=True),
)
SCREENS = tuple(each for each in _EVERY_SCREEN if settings.FOR_TEACHERS or not each.for_teachers)


def screen_named(name: str) -> Screen:
    """Find a screen. An unknown name gives the first one."""
    return next((screen for screen in SCREENS if screen.name == name), SCREENS[0])
