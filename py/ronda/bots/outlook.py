"""What the table left at the end of a deal offers to the seat that leads the next one."""

from collections.abc import Sequence
from functools import cache
from math import comb

from ronda.bots.compact import captures
from ronda.rules import HAND_SIZE


def first_capture(table: int, stock: Sequence[int]) -> float:
    """The expected gain of the best capture in a hand dealt from this stock."""
    chance_to_miss = _chances_to_miss(sum(stock))
    expected, wanted, missed = 0.0, 0, 1.0
    for rank, gain in captures(table):
        wanted += stock[rank]
        still_missed = chance_to_miss[wanted]
        expected += gain * (missed - still_missed)
        missed = still_missed
    return expected


@cache
def _chances_to_miss(size: int) -> list[float]:
    """That a hand holds none of 0, 1, 2... wanted cards, from a stock of this size."""
    return [comb(size - wanted, HAND_SIZE) / comb(size, HAND_SIZE) for wanted in range(size + 1)]
