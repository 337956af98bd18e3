"""The one list of what is stored. Backups and Delete everything both follow it.

A key that ends in a colon begins many keys: one for each record, with the record's id after it.
"""

from typing import NamedTuple


class Handling(NamedTuple):
    backup: bool  # a backup holds it
    delete: bool  # Delete everything removes it


INVENTORY: dict[str, Handling] = {}


def _stored(key: str, *, backup: bool = False, delete: bool = False) -> str:
    INVENTORY[key] = Handling(backup, delete)
    return key


def handling_of(key: str) -> Handling | None:
    """Look up a key in the list. Returns None for one that is not there."""
    name, colon, _record_id = key.partition(":")
    return INVENTORY.get(name + colon)


# What people make
GAME = _stored("game:", backup=True, delete=True)
CLASS_GAME = _stored("class-game:", backup=True, delete=True)
CLASS = _stored("class:", backup=True, delete=True)
PRACTICE_DAY = _stored("practice:", backup=True, delete=True)
TRIES = _stored("retries:", backup=True, delete=True)  # at one game's mistakes
SETUP = _stored("setup", backup=True, delete=True)  # the last one, which the form offers again
PEOPLE = _stored("people", backup=True, delete=True)  # each name's face and head start
RULE = _stored("rule-draft", backup=True, delete=True)
RULE_AUTHOR = _stored("rule-author", backup=True, delete=True)
CONTEST_LINKS = _stored("contest-links", backup=True, delete=True)

# Bookkeeping
TABLE = _stored("table", delete=True)  # the id of the game on the table
CLASS_TABLE = _stored("class-table", delete=True)  # and of the class game on show
LESSON = _stored("lesson", delete=True)  # the ids of a lesson's own games
CONTEST_LEFT_OUT = _stored("contest-left-out", delete=True)  # the ids of those entries
FAR_GAMES = _stored("far-games", delete=True)  # the ids of the far games that are still open
EVENING = _stored("evening", delete=True)  # the ids of the games in the tally
GRADE = _stored("grade:", delete=True)  # a finished game's, which can be worked out again
SET_ASIDE = _stored("kept:", delete=True)  # a damaged value whose key was needed again
RENAMING = _stored("renaming", delete=True)  # a rename, until it has reached every game
LATEST = _stored("latest")  # the last place given out in the order of play
DRIVER = _stored("driver")  # rewritten again and again by a tab that holds the computers back
OLD_RENAMES = _stored("renames", delete=True)  # these three last until old_formats.py removes them
OLD_TABLE = _stored("current", delete=True)
OLD_FACES = _stored("characters", delete=True)
_stored("csv", delete=True)  # a preference that format 3 may have left

# Preferences. `storage.is_on` and `storage.switch` read and write those that are on or off.
COACH = _stored("coach")
MUTED = _stored("muted")
PACE = _stored("pace")
LANGUAGE = _stored("language")  # site/language.js writes it
HINT = _stored("hint")  # on from a device's first game until its first choice
HIDE_ANSWERS = _stored("hide-answers")  # in a class's data
