"""Keeps the screen awake while something is going on, and somebody is still there."""

from collections.abc import Callable

IDLE_SECONDS = 120


class Wakefulness:
    def __init__(
        self,
        keep_awake: Callable[[bool], None],
        clock: Callable[[], float],
        later: Callable[[float, Callable[[], None]], None],
    ) -> None:
        self._keep_awake = keep_awake
        self._clock = clock
        self._later = later
        self._touched = clock()
        self._is_needed = False
        self._is_awake = False
        self._has_timer = False

    def touch(self) -> None:
        self._touched = self._clock()
        if self._is_awake:
            # Safari grants a lock only just after a tap, so one that it refused is asked for again.
            self._keep_awake(True)
        self._update()

    def need(self, is_needed: bool) -> None:
        """Say False for a hidden page: its lock is gone, and must be asked for again."""
        self._is_needed = is_needed
        self._update()

    def _update(self) -> None:
        seconds_left = self._touched + IDLE_SECONDS - self._clock()
        is_awake = self._is_needed and seconds_left > 0
        if is_awake != self._is_awake:
            self._is_awake = is_awake
            self._keep_awake(is_awake)
        if is_awake and not self._has_timer:
            self._has_timer = True
            self._later(seconds_left, self._time_is_up)

    def _time_is_up(self) -> None:
        self._has_timer = False
        self._update()
