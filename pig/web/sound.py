"""Sound cues, synthesised with Web Audio."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from pyscript import document, window
from pyscript.ffi import create_proxy

from pig.app.timers import Action, Scheduler, Timer
from pig.game.turns import State
from pig.web.dom import listen

_IDLE_MS = 10_000  # without a sound, before the audio device is let go


class Note(NamedTuple):
    wave: str
    start: float  # seconds
    length: float
    pitch: float  # hertz
    slide: float = 1.0  # the pitch at the end, as a multiple
    volume: float = 0.18


CUES = {
    # A die clattering to rest.
    "roll": [
        Note("triangle", at, 0.05, pitch, 0.6)
        for at, pitch in ((0, 620), (0.06, 480), (0.11, 700), (0.19, 540))
    ],
    # A coin onto the pile.
    "add": [Note("sine", 0, 0.22, 740)],
    # Two coins into the piggy bank.
    "hold": [Note("sine", 0, 0.14, 784), Note("sine", 0.09, 0.4, 1175)],
    # A deflated oink.
    "bust": [
        Note("sawtooth", 0, 0.16, 220, 0.8, 0.07),
        Note("sawtooth", 0.19, 0.4, 175, 0.5, 0.07),
    ],
    "win": [
        *(Note("triangle", 0.12 * i, 0.2, pitch) for i, pitch in enumerate((523, 659, 784, 659))),
        *(Note("triangle", 0.5, 0.9, pitch, volume=0.1) for pitch in (659, 784, 1047)),
    ],
}


class Sound:
    """Plays the cues. An open audio device drains a battery, so it sleeps whenever it can."""

    def __init__(self) -> None:
        self._is_silent: Callable[[], bool] = lambda: True
        self._context: Any = None
        self._once_awake: Action | None = None  # the cue that came while the audio was asleep
        self._on_gesture = create_proxy(self._gesture)

    def follow(self, is_silent: Callable[[], bool], scheduler: Scheduler) -> None:
        self._is_silent = lambda: is_silent() or document.hidden
        self._idle = Timer(scheduler)
        self._state_changed()
        listen(document, "visibilitychange", lambda _: self.update())

    def update(self) -> None:
        """Put the audio to sleep if the sound is now muted, or the page is hidden."""
        if self._idle.pending and self._is_silent():
            self._sleep()

    def play_result(self, state: State) -> None:
        kind = state.last.kind if state.last else ""
        cue = {"hold": "hold", "bust": "bust", "wipe": "bust"}.get(kind, "add")
        self.play("win" if state.over else cue, state.turn_total)

    def play(self, cue: str, turn_total: int = 0) -> None:
        """Play a cue. The bigger the turn total, the higher it sounds."""
        if self._context is None or self._is_silent():
            return
        self._wake()
        notes = partial(self._play_notes, CUES[cue], rise=1 + 2 * turn_total / (turn_total + 40))
        if self._is_awake:
            notes()
        else:  # it would keep every note, and play them all at once when it woke
            self._once_awake = notes

    @property
    def _is_awake(self) -> bool:
        return self._context is not None and self._context.state == "running"

    def _gesture(self, event: Any) -> None:
        """Wake the audio at a press, since browsers let it start at no other time."""
        if event.isTrusted and not self._is_silent():
            self._once_awake = None
            self._wake()

    def _wake(self) -> None:
        try:
            if self._context is None:
                self._context = window.AudioContext.new()
                listen(self._context, "statechange", lambda _: self._state_changed())
            elif not (self._is_awake and self._idle.pending):
                self._context.resume()
        except Exception:  # no audio here: play on silently
            self._context = None
        else:
            self._idle.start(_IDLE_MS, self._sleep, redraw=False)

    def _sleep(self) -> None:
        self._idle.cancel()
        self._once_awake = None
        if self._context is not None:
            self._context.suspend()

    def _state_changed(self) -> None:
        """Listen for a press only while the audio is asleep, because each listener slows a move."""
        change = document.removeEventListener if self._is_awake else document.addEventListener
        for gesture in ("click", "touchend", "keydown"):
            change(gesture, self._on_gesture)
        if self._is_awake and self._once_awake:
            notes, self._once_awake = self._once_awake, None
            notes()

    def _play_notes(self, notes: list[Note], rise: float) -> None:
        context = self._context
        try:
            now = context.currentTime
            for note in notes:
                start, end = now + note.start, now + note.start + note.length
                tone, level = context.createOscillator(), context.createGain()
                tone.type = note.wave
                tone.frequency.setValueAtTime(note.pitch * rise, start)
                tone.frequency.exponentialRampToValueAtTime(note.pitch * rise * note.slide, end)
                level.gain.setValueAtTime(0, start)
                level.gain.linearRampToValueAtTime(note.volume, start + 0.008)
                level.gain.exponentialRampToValueAtTime(0.001, end)
                tone.connect(level).connect(context.destination)
                tone.start(start)
                tone.stop(end)
        except Exception:  # the audio device has gone
            self._context = None
            self._state_changed()


sound = Sound()  # browsers limit how many audio contexts a page may have
