"""What became of something that a player asked to share."""

from typing import Literal, NamedTuple

from pig.app.drawing import Child, el
from pig.text.messages import _

Outcome = Literal["shared", "copied", "cancelled", "failed"]


class Shared(NamedTuple):
    outcome: Outcome
    text: str


def share_report(shared: Shared | None) -> list[Child]:
    if shared is None or shared.outcome in ("shared", "cancelled"):
        return []
    copied = shared.outcome == "copied"
    said = _("Copied. Paste it into a message.") if copied else _("Copy this, and send it.")
    return [said, el("textarea", shared.text, readonly="", rows=3, aria_label=_("What to send"))]
