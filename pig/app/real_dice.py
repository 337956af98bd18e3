"""Real dice, at the table and in class: what a tap on the pad of faces does."""

from pig.game.dice import Faces

KEY = 0  # the row of a die that was typed, since the keys enter the dice in order


def with_die(entered: Faces, face: int, row: int, rows: int) -> Faces:
    """Add a die to those entered. With two rows, the first one sets or corrects the first die.

    >>> with_die((3,), face=5, row=1, rows=2)
    (5,)
    >>> with_die((3,), face=5, row=2, rows=2)
    (3, 5)
    """
    return (face,) if (row, rows) == (1, 2) else (*entered, face)


def is_open(row: int, rows: int, entered: Faces) -> bool:
    """Say whether a row takes a die now. The second one waits for the first."""
    return row != 2 or (rows == 2 and bool(entered))
