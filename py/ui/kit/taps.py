"""Tells a repeated tap from a new one.

A tap can put something else under the finger. The rest of that burst of taps does not reach it.
"""

from collections.abc import Container, Mapping
from math import dist
from typing import NamedTuple

from ui.kit.nodes import Node

# Taps on one spot with less than this between them are one burst.
BURST_SECONDS = 0.6
FINGER_SLOP = 32
MOUSE_SLOP = 4


class Tap(NamedTuple):
    x: float
    y: float
    time: float
    finger: bool = True


class Burst(NamedTuple):
    """The latest tap, and what was on offer when the player last aimed."""

    tap: Tap
    offered: Mapping[str, Node]
    control: str  # the one aimed at

    def goes_on_with(self, tap: Tap) -> bool:
        distance = dist((tap.x, tap.y), (self.tap.x, self.tap.y))
        is_near = distance <= (FINGER_SLOP if tap.finger else MOUSE_SLOP)
        return is_near and tap.time - self.tap.time < BURST_SECONDS

    def strays_onto(self, control: Node, tap: Tap, shown: Container[str]) -> bool:
        """Whether the tap is a repeat, and its control has gone, or it hits what has changed."""
        before = self.offered.get(control.id)
        is_changed = before is None or before.on != control.on
        return self.goes_on_with(tap) and (is_changed or self.control not in shown)
