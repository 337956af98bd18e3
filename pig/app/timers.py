"""Time: timers, long work in slices, and the pause after a move."""

from collections.abc import Callable
from functools import partial
from time import perf_counter
from typing import Protocol, TypeVar

from pig.common.jobs import Job

AFTER_MOVE_MS = 250
AFTER_TURN_MS = 600


T = TypeVar("T")
Action = Callable[[], object]
_SLICES_PER_REDRAW = 16  # drawing a job's progress must not take as long as the job


class Scheduler(Protocol):
    """Time: the browser's in the page, and a fake one in tests."""

    slice_ms: int  # how long a job may run before the page gets a turn

    def now(self) -> int:
        """Return the milliseconds since 1970, by a clock that people can set back."""

    def today(self) -> str:
        """Return the date by the player's own calendar, as 2026-12-25."""

    def later(self, delay_ms: int, action: Action, redraw: bool) -> Action:
        """Call `action` after the delay, and then redraw. Returns a function that cancels it."""


class Timer:
    """Holds one pending call: starting it again replaces the last."""

    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self._cancel: Action | None = None

    @property
    def pending(self) -> bool:
        return self._cancel is not None

    def start(self, delay_ms: int, action: Action = lambda: None, redraw: bool = True) -> None:
        """Call the action after a delay, and then redraw the page."""

        def fire() -> None:
            self._cancel = None
            action()

        self.cancel()
        self._cancel = self._scheduler.later(delay_ms, fire, redraw)

    def cancel(self) -> None:
        if self._cancel:
            self._cancel()
            self._cancel = None


class Runner:
    """Runs one job at a time: starting another drops the last."""

    def __init__(self, scheduler: Scheduler) -> None:
        self.progress: float | None = None  # None when there is no job
        self._scheduler = scheduler
        self._timer = Timer(scheduler)

    @property
    def busy(self) -> bool:
        return self.progress is not None

    def start(self, job: Job[T], done: Callable[[T], object]) -> None:
        def run_slice(number: int) -> None:
            deadline = perf_counter() + self._scheduler.slice_ms / 1000
            try:
                self.progress = next(job)
                while perf_counter() < deadline:
                    self.progress = next(job)
            except StopIteration as end:
                self._timer.start(0, partial(finish, end.value))
            else:
                next_slice(number + 1)

        def next_slice(number: int) -> None:
            redraw = number % _SLICES_PER_REDRAW == 0
            self._timer.start(0, partial(run_slice, number), redraw=redraw)

        def finish(result: T) -> None:
            self.progress = None
            done(result)

        self.progress = 0.0
        next_slice(1)

    def stop(self) -> None:
        self.progress = None
        self._timer.cancel()


class Pause:
    """The moment after a move, in which a press is taken for a double click or a held key."""

    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self._timer = Timer(scheduler)

    @property
    def is_on(self) -> bool:
        return self._timer.pending

    def begin(self, length_ms: int, then: Action = lambda: None) -> None:
        began = self._scheduler.now()

        def end_if_due() -> None:
            elapsed = self._scheduler.now() - began
            if 0 <= elapsed < length_ms:  # a timer may run early, and a clock may be set back
                self._timer.start(length_ms - elapsed, end_if_due)
            else:
                then()

        self._timer.start(length_ms, end_if_due)

    def cancel(self) -> None:
        self._timer.cancel()
