"""Long work as generators that yield their progress, and the timers that run it in slices."""

from collections.abc import Callable, Generator
from time import perf_counter
from typing import Protocol, TypeVar, cast

T = TypeVar("T")
Job = Generator[float, None, T]  # yields its progress, from 0 to 1, and returns its result
Action = Callable[[], object]
_SLICES_PER_REPORT = 8  # a report is drawn, which must not take as long as the work


def finish(job: Job[T]) -> T:
    """Run a job to its end."""
    try:
        while True:
            next(job)
    except StopIteration as end:
        return cast(T, end.value)


def stage(job: Job[T], start: float, end: float) -> Job[T]:
    """Run a job as the part of a larger one that lies between `start` and `end`."""
    try:
        while True:
            yield start + (end - start) * next(job)
    except StopIteration as stop:
        return cast(T, stop.value)


class Scheduler(Protocol):
    """Time: the browser's in the page, and a fake one in tests."""

    slice_ms: int  # how long a job may run before the page gets a turn

    def now(self) -> int:
        """Milliseconds since 1970, by a clock that people can set back."""

    def today(self) -> str:
        """The date by the player's own calendar, as 2026-12-25."""

    def later(self, delay_ms: int, action: Action) -> Action:
        """Call `action` after the delay. Returns a function that cancels the call."""


class Timer:
    """Holds one pending call: starting it again replaces the last."""

    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self._cancel: Action | None = None

    @property
    def pending(self) -> bool:
        return self._cancel is not None

    def start(self, delay_ms: int, action: Action) -> None:
        def fire() -> None:
            self._cancel = None
            action()

        self.cancel()
        self._cancel = self._scheduler.later(delay_ms, fire)

    def cancel(self) -> None:
        if self._cancel:
            self._cancel()
            self._cancel = None


class Runner:
    """Runs one job at a time: starting another drops the last."""

    def __init__(self, scheduler: Scheduler, report: Action) -> None:
        """`report` is called now and then, when there is new `progress` to show."""
        self.progress: float | None = None  # None when there is no job
        self._scheduler = scheduler
        self._report = report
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
                self.progress = None
                done(end.value)
            else:
                self._timer.start(0, lambda: run_slice(number + 1))
                if number % _SLICES_PER_REPORT == 0:
                    self._report()

        self.progress = 0.0
        self._timer.start(0, lambda: run_slice(1))

    def stop(self) -> None:
        self.progress = None
        self._timer.cancel()
