"""The moment after a move, in which a press is taken for a double click or a held key."""

from pig.jobs import Action, Scheduler, Timer

AFTER_MOVE_MS = 250
AFTER_TURN_MS = 600
AFTER_WIN_MS = 1000  # Rematch and Review appear under the finger


class Pause:
    def __init__(self, scheduler: Scheduler, ended: Action) -> None:
        self._scheduler = scheduler
        self._ended = ended
        self._timer = Timer(scheduler)
        self._only_face: int | None = None

    @property
    def total(self) -> bool:
        """Whether every press is being ignored."""
        return self._timer.pending and self._only_face is None

    def ignores(self, face: int | None) -> bool:
        return self._timer.pending and self._only_face in (None, face)

    def begin(self, length_ms: int, only_face: int | None = None) -> None:
        began, self._only_face = self._scheduler.now(), only_face

        def end_if_due() -> None:
            elapsed = self._scheduler.now() - began
            if 0 <= elapsed < length_ms:  # a timer may run early, and a clock may be set back
                self._timer.start(length_ms - elapsed, end_if_due)
            else:
                self._ended()

        self._timer.start(length_ms, end_if_due)

    def cancel(self) -> None:
        self._timer.cancel()
