"""The queue of moves on their way to the screen.

The stored game is always the truth. The queue is only how far the picture has got.
"""

from collections import deque
from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from pig.app.timers import AFTER_MOVE_MS, AFTER_TURN_MS, Pause, Scheduler
from pig.game.turns import Event, State


class Times(NamedTuple):
    """How long each part of a move takes, in milliseconds."""

    think: int  # before a roll that nobody here has pressed for
    hesitate: int  # once in a computer's turn, near its limit
    tumble: int
    rest: int = AFTER_MOVE_MS  # after a roll that did not tumble
    change_of_turn: int = AFTER_TURN_MS

    def thinking(self, holds: bool) -> int:
        """Say how long to wait before a move. A hold waits longer, so the last roll is seen."""
        return 2 * self.think if holds else self.think


TIMES = {
    "person": Times(think=0, hesitate=0, tumble=400),
    "already rolled": Times(think=0, hesitate=0, tumble=0),  # real dice, or another tab's
    "replay": Times(think=400, hesitate=0, tumble=400),
    # The computer's three paces
    "slow": Times(think=1000, hesitate=1000, tumble=400),
    "normal": Times(think=150, hesitate=500, tumble=400),
    "fast": Times(think=100, hesitate=0, tumble=200),
}
# A hold's coins reach the card a few at a time: each stage's share of the time, and of the coins.
_COINS_ARRIVING = ((0.4, 0.0), (0.15, 0.2), (0.15, 0.4), (0.15, 0.6), (0.15, 0.8))


class Moment(NamedTuple):
    """One part of an event, and the position to draw meanwhile."""

    part: Literal["think", "tumble", "result"]
    event: Event
    state: State  # from before the event, until its result
    length_ms: int
    flying: int = 0  # points of a hold that have yet to reach the card


class Playback:
    def __init__(self, scheduler: Scheduler, has_motion: Callable[[], bool]) -> None:
        self.now: Moment | None = None
        self.fresh_move: int | None = None  # the number of the last move whose result was played
        self._queue: deque[Moment] = deque()
        self._pause = Pause(scheduler)
        self._has_motion = has_motion

    def add(self, before: State, after: State, times: Times, thinks: bool = False) -> None:
        """Queue the event that led from one position to the next."""
        assert after.last
        if thinks:
            length = times.thinking(holds=after.last.kind == "hold")
            self._queue.append(Moment("think", after.last, before, length))
        self._queue += _moments(after.last, before, after, times, self._has_motion())
        if self.now is None:
            self._show_next()

    def skip(self) -> None:
        """Go straight to the last result. Its animation still runs, but nothing waits for it."""
        last = self._queue[-1] if self._queue else self.now
        self.stop()
        self.fresh_move = last and last.state.moves

    def stop(self) -> None:
        """Empty the queue, so that the stored position shows with no animation."""
        self._queue.clear()
        self._pause.cancel()
        self.now = self.fresh_move = None

    def _show_next(self) -> None:
        self.now = None
        while self._queue and self.now is None:
            moment = self._queue.popleft()
            if moment.part == "result":
                self.fresh_move = moment.state.moves
            if moment.length_ms:
                self.now = moment
                self._pause.begin(moment.length_ms, then=self._show_next)


def _moments(
    event: Event, before: State, after: State, times: Times, has_motion: bool
) -> Iterator[Moment]:
    """Split an event into what is seen of it, in order."""
    tumbles = has_motion and times.tumble > 0 and event.kind != "hold"
    if tumbles:
        yield Moment("tumble", event, before, times.tumble)
    if event.kind == "add":
        yield Moment("result", event, after, 0 if tumbles else times.rest)
    elif event.kind == "hold" and has_motion:
        for share_of_time, arrived in _COINS_ARRIVING:
            length = round(times.change_of_turn * share_of_time)
            yield Moment("result", event, after, length, flying=round(event.points * (1 - arrived)))
    else:
        yield Moment("result", event, after, times.change_of_turn)
