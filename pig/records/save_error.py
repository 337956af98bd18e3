"""Every reason why saved data cannot be used."""

from typing import ClassVar

from pig.common.wording import N_, PigError


class SaveError(PigError):
    """Each sentence follows one that says what could not be opened."""

    sentences: ClassVar[dict[str, str]] = {
        # The text
        "empty": N_("It is empty."),
        "cut": N_("It is cut short."),
        "garbled": N_("It is damaged."),
        "garbled-at": N_("It is damaged at line {line}."),
        "deep": N_("It is nested too deeply to be from Pig Dice."),
        "long-number": N_("It holds an absurdly long number."),
        "newer": N_("It comes from a newer version of Pig Dice."),
        "no-version": N_("It has no valid format version."),
        # A record
        "wrong-field": N_("Its field {field} is wrong."),
        "unknown-field": N_("Its field {field} is unknown."),
        "missing-field": N_("Its field {field} is missing."),
        "rules": N_("This version does not know the rules {rules}."),
        "setup": N_("Its setup is not playable. {cause}"),
        "players": N_("Its players and their results do not match."),
        "moves": N_("Its moves hold something other than faces and holds."),
        "illegal": N_("Its move {number} breaks the rules."),
        "result": N_("Its result does not match its moves."),
        "misfiled": N_("It is stored under another game’s id."),
        "unfinished": N_("It is not finished."),
        # A link
        "link": N_("The link is cut short or mangled. Please ask for it again."),
        "newer-link": N_(
            "It needs a newer version of Pig Dice. Open the link again when you are online. "
            "If you play from a file, download the game again."
        ),
        "several-games": N_("That has links to more than one game. Paste only the latest message."),
        "no-link": N_("There is no link to a game in that. Paste the whole message."),
        "long-link": N_("The link is longer than any game’s, which has at most {most} characters."),
        # A backup
        "not-a-backup": N_("It is not a Pig Dice backup."),
        "too-large": N_("It is not a Pig Dice backup: it is over 20 MB, larger than any."),
        "not-read": N_("The browser could not read it."),
        "no-games": N_("Its list of games is missing."),
        "faulty-game": N_("It is damaged: game {number} in it is faulty. {cause}"),
        "faulty-record": N_("It is damaged: entry {number} of its list {list} is faulty. {cause}"),
        "renames": N_("Its list of changed names is damaged."),
        "full": N_("This browser’s storage is full."),
        "blocked": N_("This browser’s storage is blocked."),
    }
