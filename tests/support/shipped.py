"""The settings and opponents that the tests expect, in place of any that an owner has chosen."""

from pig import settings
from pig.game.characters import COMPUTERS, Computer

SETTINGS = {"NAME": "Pig Dice", "GOAL": 100, "RULE_SET": "classic", "FOR_TEACHERS": True}
OPPONENTS = {
    "hold-at-8": Computer("Pip", "easy", "Easy computer", "", 8),
    "hold-at-12": Computer("Clover", "medium", "Medium computer", "", 12),
    "hold-at-20": Computer("Bristle", "hard", "Hard computer", "", 20),
    "optimal": Computer("Truffle", "the hardest", "Hardest computer", "", None),
}
_LINES = []  # each file, and a line that puts a shipped value back in it


def use_here():
    for name, value in SETTINGS.items():
        if getattr(settings, name) != value:
            setattr(settings, name, value)
            _LINES.append(("pig/settings.py", f"{name} = {value!r}"))
    opponents = {
        key: shipped._replace(about=COMPUTERS.get(key, shipped).about)
        for key, shipped in OPPONENTS.items()
    }
    if list(COMPUTERS.items()) != list(opponents.items()):
        COMPUTERS.clear()
        COMPUTERS.update(opponents)
        _LINES.append(("pig/game/characters.py", f"COMPUTERS = {opponents!r}"))


def use_in(checkout):
    for path, line in _LINES:
        with (checkout / path).open("a", encoding="utf-8") as file:
            print(f"\n{line}", file=file)
