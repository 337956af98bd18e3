"""What every screen shows: warnings about storage, the mute button and the open dialog."""

from pig.app.drawing import Drawing, notice
from pig.app.session import Session
from pig.common.wording import N_
from pig.records.inventory import MUTED
from pig.text.messages import _, explain

_NOT_SAVING = {
    "blocked": N_("Not saving: this browser blocks storage. Play on, but a reload loses the game."),
    "full": N_(
        "Not saving: storage is full. Play on, or export and delete old games to make room."
    ),
}
NEWER = N_(
    "Not saved, because a newer version of the game has saved its own copy here. "
    "Reload the page to get that version."
)


def frame(session: Session) -> Drawing:
    error, lost = session.storage.error, session.table.unreadable
    not_saving = _NOT_SAVING[error] if error else NEWER if session.store.met_newer else ""
    unreadable = lost and _(
        "Your saved game cannot be opened, and is kept as it is. {cause}", cause=explain(lost.cause)
    )
    return {
        **notice("#not-saving", not_saving and _(not_saving)),
        **notice("#unreadable", unreadable or ""),
        "#mute": {"aria-pressed": session.storage.is_on(MUTED)},
        **session.draw_dialogs(),
    }
