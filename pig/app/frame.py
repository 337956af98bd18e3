"""What every screen shows: warnings about storage, the mute button and the open dialog."""

from pig.app.drawing import Drawing, notice
from pig.app.session import Session
from pig.game.wording import N_
from pig.text.messages import _, explain

_NOT_SAVING = {
    "blocked": N_("Not saving: this browser blocks storage. Play on, but a reload loses the game."),
    "full": N_(
        "Not saving: storage is full. Play on, or export and delete old games to make room."
    ),
}
_OWN_DIALOGS = {"log": "#log-dialog", "rename": "#rename-dialog", "fix": "#fix-dialog"}


def frame(session: Session) -> Drawing:
    error, lost, dialog = session.storage.error, session.table.unreadable, session.dialog
    kept = lost and _(
        "Your saved game cannot be opened, and is kept as it is. {cause}", cause=explain(lost.cause)
    )
    shown = dialog and _OWN_DIALOGS.get(dialog.name, "#confirm")
    # The one to open comes last, so that closing another does not take the focus back from it.
    dialogs = sorted(["#log-dialog", "#confirm"], key=lambda name: name == shown)
    return {
        **notice("#not-saving", _(_NOT_SAVING[error]) if error else ""),
        **notice("#unreadable", kept or ""),
        "#mute": {"aria-pressed": session.preferences.muted},
        **{name: {"modal": name == shown} for name in dialogs},
    }
