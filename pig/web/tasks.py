"""Timers, and jobs run in slices between frames."""

from collections.abc import Callable
from time import perf_counter
from typing import Any, TypeVar

from pyscript import window
from pyscript.ffi import create_proxy

from pig.jobs import Job
from pig.strategy.odds import Odds, solving

T = TypeVar("T")
_SLICE_SECONDS = 0.016
_ODDS_KEPT = 3


class Timer:
    """Holds one pending call: starting it again replaces the last."""

    def __init__(self) -> None:
        self._action: Callable[[], object] = lambda: None
        self._handle = 0
        self._fire = create_proxy(self._run)

    def start(self, delay_ms: int, action: Callable[[], object]) -> None:
        self.cancel()
        self._action = action
        self._handle = window.setTimeout(self._fire, delay_ms)

    def cancel(self) -> None:
        window.clearTimeout(self._handle)

    def _run(self, *_: object) -> None:
        self._action()


class Runner:
    """Runs one job at a time: starting another drops the last."""

    def __init__(self) -> None:
        self._timer = Timer()
        self.busy = False

    def start(
        self, job: Job[T], progress: Callable[[float], object], done: Callable[[T], object]
    ) -> None:
        def run_slice() -> None:
            deadline = perf_counter() + _SLICE_SECONDS
            self.busy = False
            try:
                share = next(job)
                while perf_counter() < deadline:
                    share = next(job)
            except StopIteration as end:
                done(end.value)
            else:
                self.busy = True
                self._timer.start(0, run_slice)
                progress(share)

        self.busy = True
        self._timer.start(0, run_slice)

    def stop(self) -> None:
        self.busy = False
        self._timer.cancel()


class Oracle:
    """Solved odds for every screen. A solve goes on only while someone pulls at it."""

    def __init__(self) -> None:
        self._solved: dict[tuple[int, str], Odds] = {}
        self._begun: dict[tuple[int, str], Job[Odds]] = {}

    def known(self, goal: int, rules: str) -> Odds | None:
        return self._solved.get((goal, rules))

    def solve(self, goal: int, rules: str) -> Job[Odds]:
        """Callers that want the same odds share one solve, and a dropped one is resumed."""
        key = goal, rules
        while key not in self._solved:
            job = self._begun.get(key) or _keep(self._begun, key, solving(goal, rules))
            try:
                yield next(job)
            except StopIteration as end:
                del self._begun[key]
                _keep(self._solved, key, end.value)
        return self._solved[key]


def _keep(cache: dict[Any, T], key: object, value: T) -> T:
    cache[key] = value
    if len(cache) > _ODDS_KEPT:
        del cache[next(iter(cache))]
    return value
