"""Every reason why saved data cannot be used."""

from typing import ClassVar

from pig.common.wording import N_, PigError


class SaveError(PigError):
    """A file, link or record that cannot be used. The screen first says which one it was."""

    sentences: ClassVar[dict[str, str]] = {
        # The text
        "empty": N_("It is empty."),
        "cut": N_("It is cut short."),
        "garbled": N_("It is damaged."),
        "garbled-at": N_("It is damaged at line {line}."),
        "not-ours": N_("This is not a {app} file."),
        "newer": N_("It comes from a newer version of {app}."),
        # A record
        "wrong-field": N_("Its field {field} is wrong."),
        "unknown-field": N_("Its field {field} is unknown."),
        "missing-field": N_("Its field {field} is missing."),
        "rules": N_("This version does not know the rules {rules}."),
        "setup": N_("Its players or its settings are wrong."),
        "illegal": N_("Its move {number} breaks the rules."),
        "result": N_("Its result does not match its moves."),
        "misfiled": N_("It is stored under another game’s id."),
        "unfinished": N_("It is not finished."),
        # A link
        "link": N_("The link is cut short or changed. Please ask for it again."),
        "newer-link": N_(
            "It needs a newer version of {app}. Open the link again when you are online. "
            "If you play from a file, download the game again."
        ),
        "several-games": N_(
            "That message has links to more than one game. Paste only the latest message."
        ),
        "no-link": N_("There is no link to a game in that text. Paste the whole message."),
        "long-link": N_("The link is too long. A game’s link has at most {most} characters."),
        # A backup
        "not-a-backup": N_("It is not a {app} backup."),
        "too-large": N_("It is over 20 MB, which is too large for a backup."),
        "not-read": N_("The browser could not read it."),
        "no-games": N_("Its list of games is missing."),
        "faulty-game": N_("It is damaged: game {number} in it is faulty. {cause}"),
        "faulty-record": N_("It is damaged: entry {number} of its list {list} is faulty. {cause}"),
        "full": N_("This browser’s storage is full."),
        "blocked": N_("This browser’s storage is blocked."),
    }
