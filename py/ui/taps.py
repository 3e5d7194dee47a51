"""Tells the later taps of a double or triple tap from new ones."""

from math import dist
from typing import NamedTuple

ECHO_SECONDS = 0.45
MOST_ECHOES = 2
FINGER_SLOP = 28


class Tap(NamedTuple):
    target: str
    place: tuple[float, float]
    time: float
    finger: bool
    click_count: int  # the browser's own count, which is reliable only for a mouse


class EchoFilter:
    """After a tap, something else often lies under the finger: the next player's hand, say."""

    def __init__(self) -> None:
        self._last: Tap | None = None
        self._echoes = 0

    def accepts(self, tap: Tap, repeatable: bool = False) -> bool:
        """`repeatable` marks a control on which a second tap is meant, like a chosen card."""
        last = self._last
        if last and self._echoes < MOST_ECHOES and _echoes(last, tap, repeatable):
            self._echoes += 1
            self._last = last._replace(time=tap.time)
            return False
        self._last, self._echoes = tap, 0
        return True


def _echoes(first: Tap, tap: Tap, repeatable: bool) -> bool:
    same_target = tap.target == first.target
    if tap.time - first.time > ECHO_SECONDS or (same_target and repeatable):
        return False
    if tap.finger:
        return same_target or dist(tap.place, first.place) <= FINGER_SLOP
    return tap.click_count > 1 or (not same_target and tap.place == first.place)
