"""What every screen shows: warnings about storage, the mute button and the open dialog."""

from pig.game.marks import N_
from pig.play.session import Session
from pig.text.messages import _, explain
from pig.views.nodes import Drawing, notice

_NOT_SAVING = {
    "blocked": N_("Not saving: this browser blocks storage. Play on, but a reload loses the game."),
    "full": N_(
        "Not saving: storage is full. Play on, or export and delete old games to make room."
    ),
}
_OWN_DIALOGS = {"log": "#log-dialog", "rename": "#rename-dialog", "mend": "#mend-dialog"}


def frame(session: Session) -> Drawing:
    trouble, lost, dialog = session.storage.trouble, session.table.unreadable, session.dialog
    kept = lost and _(
        "Your saved game cannot be opened, and is kept as it is. {cause}", cause=explain(lost.cause)
    )
    shown = dialog and _OWN_DIALOGS.get(dialog.name, "#confirm")
    # The one to open comes last, so that closing another does not take the focus back from it.
    dialogs = sorted(["#log-dialog", "#confirm"], key=lambda name: name == shown)
    return {
        **notice("#not-saving", _(_NOT_SAVING[trouble]) if trouble else ""),
        **notice("#unreadable", kept or ""),
        "#mute": {"aria-pressed": session.preferences.muted},
        **{name: {"modal": name == shown} for name in dialogs},
    }
