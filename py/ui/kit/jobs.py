"""Long work, run in slices. A job runs on for as long as the app asks for the same key."""

from collections.abc import Callable, Generator
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")
Work = Generator[None, None, T]

SLICE_SECONDS = 0.008


class Job(NamedTuple):
    key: object
    start: Callable[[], Work[Any]]
    then: Callable[[Any, Any], None]
    pause: float


def job(
    key: object, start: Callable[[], Work[T]], then: Callable[[Any, T], None], pause: float = 0
) -> Job:
    """`then` gets the work's result, no sooner than `pause` seconds after the job was asked for."""
    return Job(key, start, then, pause)


def timer(key: object, then: Callable[[Any, None], None], seconds: float) -> Job:
    """A job that only waits."""
    return Job(key, _no_work, then, seconds)


def _no_work() -> Work[None]:
    yield from ()


class Run:
    """One job under way. The clock decides only where the work pauses, never what it finds."""

    def __init__(self, wanted: Job, clock: Callable[[], float]) -> None:
        self.job = wanted
        self.result: Any = None
        self._clock = clock
        self._due = clock() + wanted.pause
        self._work: Work[Any] | None = wanted.start()

    def advance(self) -> float | None:
        """Work for one slice. Returns the seconds until the next call, or None once it is due."""
        slice_end = self._clock() + SLICE_SECONDS
        if self._work is None:
            return None
        try:
            while self._clock() < slice_end:
                next(self._work)
        except StopIteration as stop:
            self.result, self._work = stop.value, None
            return max(0, self._due - self._clock())
        return 0


def carried_on(run: Run | None, wanted: Job | None, clock: Callable[[], float]) -> Run | None:
    """The run for the job now wanted, which is the old one if its key is the same."""
    if wanted is None:
        return None
    return run if run and run.job.key == wanted.key else Run(wanted, clock)
