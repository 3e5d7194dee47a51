"""Tells a repeated tap from a new one.

The layout keeps apart the controls that follow one another. A dialog, though, can open or close
anywhere, and leave something else under the finger.
"""

from collections.abc import Collection
from math import dist, inf
from typing import NamedTuple

# Values of `data-guard`, for a control whose press cannot be taken back.
HOLDS_BACK = "spot"
STEPS_ASIDE = "aside"  # it also moves away from the finger
KEEPS_SECRET = "secret"  # it steps aside, and no repeat reaches it, however late
# And for one that moves with its sentence, so that it may come under the finger at any time.
IN_TEXT = "text"

DOUBLE_TAP_SECONDS = 0.45
GUARD_SECONDS = {
    None: DOUBLE_TAP_SECONDS,
    IN_TEXT: DOUBLE_TAP_SECONDS,
    HOLDS_BACK: 0.9,
    STEPS_ASIDE: 0.9,
    KEEPS_SECRET: inf,
}
FINGER_SLOP = 24
MOUSE_SLOP = 4


class Tap(NamedTuple):
    x: float
    y: float
    time: float
    finger: bool = True


class Repeats:
    def __init__(self) -> None:
        self.last: Tap | None = None  # that pressed something
        self._offered: Collection[str] = ()

    def forget(self) -> None:
        self.last = None

    def includes(
        self, tap: Tap | None, control: str, guard: str | None, offered: Collection[str]
    ) -> bool:
        """`control` is the one hit, and `offered` are all that could have been."""
        last = self.last
        if tap and last and (control not in self._offered or guard == IN_TEXT):
            near = dist(tap[:2], last[:2]) <= (FINGER_SLOP if tap.finger else MOUSE_SLOP)
            if near and tap.time - last.time <= GUARD_SECONDS[guard]:
                return True
        self.last, self._offered = tap, offered
        return False
