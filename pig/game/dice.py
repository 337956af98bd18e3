"""Dice: their faces, and a fair roll."""

import os
from collections.abc import Callable

FACES = range(1, 7)
Faces = tuple[int, ...]
Dice = Callable[[int], Faces]  # rolls that many


def fair_dice(count: int) -> Faces:
    """Roll this many dice, with the system's random source."""
    faces: list[int] = []
    while len(faces) < count:
        byte = os.urandom(1)[0]
        if byte < 252:  # the last four values would favour the low faces
            faces.append(byte % 6 + 1)
    return tuple(faces)
