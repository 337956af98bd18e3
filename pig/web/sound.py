"""Sound cues, synthesised with Web Audio."""

from collections.abc import Callable
from typing import Any, NamedTuple

from pyscript import document, window
from pyscript.ffi import create_proxy

from pig.game.turns import State
from pig.web.dom import listen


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
    def __init__(self) -> None:
        self._muted: Callable[[], bool] = lambda: True
        self._context: Any = None
        self._on_gesture = create_proxy(self._wake)

    def follow(self, muted: Callable[[], bool]) -> None:
        self._muted = muted
        self._listen_while_asleep()

    def play_move(self, state: State) -> None:
        kind = state.last.kind if state.last else ""
        cue = {"hold": "hold", "bust": "bust", "wipe": "bust"}.get(kind, "roll")
        self.play("win" if state.over else cue)

    def _listen_while_asleep(self) -> None:
        """And only then, since every listener in Python slows a move."""
        is_awake = self._context and self._context.state == "running"
        change = document.removeEventListener if is_awake else document.addEventListener
        for gesture in ("click", "keydown"):
            change(gesture, self._on_gesture)

    def _wake(self, event: Any) -> None:
        """Browsers allow audio to start only inside a gesture."""
        if self._muted() or not event.isTrusted:
            return
        try:
            if self._context is None:
                self._context = window.AudioContext.new()
                listen(self._context, "statechange", lambda _: self._listen_while_asleep())
            else:
                self._context.resume()
        except Exception:  # no audio here: play on silently
            self._context = None

    def play(self, cue: str) -> None:
        context = self._context
        # A stopped context would keep the notes, and play them all at once when it resumes.
        if context is None or context.state != "running" or self._muted():
            return
        try:
            now = context.currentTime
            for note in CUES[cue]:
                start, end = now + note.start, now + note.start + note.length
                tone, level = context.createOscillator(), context.createGain()
                tone.type = note.wave
                tone.frequency.setValueAtTime(note.pitch, start)
                tone.frequency.exponentialRampToValueAtTime(note.pitch * note.slide, end)
                level.gain.setValueAtTime(0, start)
                level.gain.linearRampToValueAtTime(note.volume, start + 0.008)
                level.gain.exponentialRampToValueAtTime(0.001, end)
                tone.connect(level).connect(context.destination)
                tone.start(start)
                tone.stop(end)
        except Exception:  # the audio device has gone
            self._context = None
            self._listen_while_asleep()


sound = Sound()  # browsers limit how many audio contexts a page may have
