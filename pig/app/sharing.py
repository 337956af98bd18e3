"""What became of something that a player asked to share."""

from pig.app.drawing import Child, el
from pig.text.messages import _, sentences


def sharing(outcome: str, text: str) -> list[Child]:
    if outcome == "shared":
        return []
    said = (
        _("Copied. Paste it into a message.")
        if outcome == "copied"
        else _("Copy this, and send it.")
    )
    return [said, el("textarea", text, readonly="", rows=3, aria_label=_("What to send"))]


def sent_as_a_file(too_long: bool) -> list[Child]:
    if too_long:
        why = _("This game is too long for a link, so it was saved as a file.")
    else:
        why = _(
            "A link to this device would work for nobody else, so the game was saved as a file."
        )
    return [
        sentences(
            why, _("Send that. In any copy of Pig Dice, Import backup on the leaderboard opens it.")
        )
    ]
