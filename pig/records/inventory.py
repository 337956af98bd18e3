"""The keys of the stored values. Records, such as games, have theirs in their `Kind`.

Delete everything removes every key but those that are marked `_lasting`.
"""

from collections.abc import Callable
from typing import NamedTuple

from pig.common.wording import N_
from pig.records.person import merged_texts


class Value(NamedTuple):
    """How a value that people made is backed up, described and imported."""

    called: str  # in a list of things, as in "Exported 2 games and …"
    merge: Callable[[str, str], str] | None  # from ours and theirs. With None, ours stays
    goes_with: str  # the key of a value without which it makes no sense


IN_BACKUP: dict[str, Value] = {}
LASTING: set[str] = set()


def _made(
    key: str, called: str, merge: Callable[[str, str], str] | None = None, goes_with: str = ""
) -> str:
    IN_BACKUP[key] = Value(called, merge, goes_with)
    return key


def _lasting(key: str) -> str:
    LASTING.add(key)
    return key


# What people make. The last setup differs on every device, so an import does not mention it.
SETUP = _made("setup", N_("the names on the first screen"), merge=lambda ours, _theirs: ours)
PEOPLE = _made("people", N_("the players’ faces and head starts"), merge=merged_texts)
RULE = _made("rule-draft", N_("a rule written in Python"))
RULE_AUTHOR = _made("rule-author", N_("the name for handing in a rule"), goes_with=RULE)
CONTEST_LINKS = _made("contest-links", N_("the links pasted for a contest"))
LEFT_OUT = _made("contest-left-out", N_("the contest’s left-out entries"), goes_with=CONTEST_LINKS)

# Bookkeeping, which no backup holds
TABLE = "table"  # the id of the game on the table
CLASS_TABLE = "class-table"  # and of the class game on show
FAR_GAMES = "far-games"  # the ids of the far games that are still open
EVENING = "evening"  # the ids of the games in the tally
SET_ASIDE = "kept:"  # and an id: a damaged value whose key was needed again
RENAMING = "renaming"  # a rename, until it has reached every game
TOLD_TO_BACK_UP = "told-to-back-up"  # on once a teacher has been
DRIVER = "driver"  # rewritten again and again by a tab that holds the computers back
LATEST = _lasting("latest")  # the last place given out in the order of play
CLEARED = _lasting("cleared")  # new with each Delete everything, so that every tab notices

# Preferences. `storage.is_on` and `storage.switch` read and write those that are on or off.
COACH = _lasting("coach")
MUTED = _lasting("muted")
PACE = _lasting("pace")
LANGUAGE = _lasting("language")  # site/language.js writes it
HINT = _lasting("hint")  # on from a device's first game until its first choice
HIDE_ANSWERS = _lasting("hide-answers")  # in a class's data
