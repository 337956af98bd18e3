"""Long work as generators, so that the page can run it a little at a time."""

from collections.abc import Generator
from typing import TypeVar, cast

T = TypeVar("T")
Job = Generator[float, None, T]  # yields its progress, from 0 to 1, and returns its result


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
