"""The two kinds of equation that every exact answer comes down to."""

from collections.abc import Callable
from math import log, sqrt
from operator import mul
from typing import TypeVar

from pig.common.jobs import Job, stage

T = TypeVar("T")
Vector = list[float]
_SETTLED = 1e-12
_MOST_SWEEPS = 500


def crossing(a: float, a_busts: float, b: float, b_busts: float) -> tuple[float, float]:
    """Solve x = a + a_busts * (1 - y) and y = b + b_busts * (1 - x).

    These are the win chances of two players who hand the same position back and forth by busting.
    """
    x = (a + a_busts * (1 - b - b_busts)) / (1 - a_busts * b_busts)
    return x, b + b_busts * (1 - x)


def fixed_point(sweep: Callable[[Vector], Job[tuple[Vector, T]]], guess: Vector) -> Job[T]:
    """Repeat `sweep` until it returns the vector it was given, and return its other result.

    Anderson acceleration picks each guess as the mix of all earlier ones with the least error.
    """
    basis: list[tuple[Vector, Vector]] = []  # orthonormal changes of error, with their outputs
    previous: tuple[Vector, Vector] | None = None
    done = 0.0
    for _ in range(_MOST_SWEEPS):
        ahead = done + (1 - done) / 12
        output, result = yield from stage(sweep(guess), done, ahead)
        error = _minus(output, 1, guess)
        worst = max(map(abs, error))
        if worst < _SETTLED:
            return result
        done = max(ahead, log(worst) / log(_SETTLED))  # the share of the digits that are right

        if previous:
            change, effect = _minus(error, 1, previous[0]), _minus(output, 1, previous[1])
            whole = sqrt(_dot(change, change))
            change, effect = _without(basis, change, effect)
            size = sqrt(_dot(change, change))
            if size > 1e-6 * whole:
                basis.append(([v / size for v in change], [v / size for v in effect]))
            else:  # nothing new but rounding noise
                basis.clear()
        previous = error, output
        guess = [min(1.0, max(0.0, v)) for v in _without(basis, error, output)[1]]
    raise ArithmeticError("The odds did not settle.")


def _without(
    basis: list[tuple[Vector, Vector]], error: Vector, output: Vector
) -> tuple[Vector, Vector]:
    """Take out of `error` all that the basis explains, and move `output` to match."""
    for change, effect in basis:
        amount = _dot(change, error)
        error, output = _minus(error, amount, change), _minus(output, amount, effect)
    return error, output


def _dot(a: Vector, b: Vector) -> float:
    return float(sum(map(mul, a, b)))


def _minus(a: Vector, times: float, b: Vector) -> Vector:
    return [x - times * y for x, y in zip(a, b, strict=True)]
