"""Long work as a generator that yields wherever it may be paused, and returns its result.

The page runs such work a few milliseconds at a time; everyone else calls `finish`.
"""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Work = Generator[None, None, T]


def finish(work: Work[T]) -> T:
    while True:
        try:
            next(work)
        except StopIteration as stop:
            result: T = stop.value
            return result
