"""Tells a repeated tap from a new one.

The layout keeps apart the controls that follow one another. A dialog, though, can open or close
anywhere, and leave something else under the finger.
"""

from collections.abc import Collection
from math import dist
from typing import NamedTuple

# Values of `data-guard`, for a control that a repeat must never reach, after whatever delay.
HOLDS_BACK = "spot"
STEPS_ASIDE = "aside"  # it also moves away from the finger, so that no meant tap is lost

DOUBLE_TAP_SECONDS = 0.45
FINGER_SLOP = 24
MOUSE_SLOP = 4


class Tap(NamedTuple):
    x: float
    y: float
    time: float
    finger: bool = True


class Repeats:
    def __init__(self) -> None:
        self.last: Tap | None = None
        self._offered: Collection[str] = ()

    def includes(
        self, tap: Tap | None, control: str | None, guarded: bool, offered: Collection[str]
    ) -> bool:
        """`control` is the one hit, and `offered` are all that could have been."""
        last = self.last
        if tap and last and dist(tap[:2], last[:2]) <= (FINGER_SLOP if tap.finger else MOUSE_SLOP):
            if control not in offered:
                return False
            soon = tap.time - last.time <= DOUBLE_TAP_SECONDS
            if control not in self._offered and (guarded or soon):
                return True
        self.last, self._offered = tap, offered
        return False
