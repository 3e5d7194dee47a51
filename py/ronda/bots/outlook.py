"""What the table left at the end of a deal is worth to the seat that leads the next one."""

from collections.abc import Sequence
from math import comb

from ronda.bots.compact import captures
from ronda.rules import HAND_SIZE


class Outlook:
    def __init__(self, stock_size: int) -> None:
        hands = comb(stock_size, HAND_SIZE)
        self._chance_to_miss = [
            comb(stock_size - wanted, HAND_SIZE) / hands for wanted in range(stock_size + 1)
        ]

    def first_capture(self, table: int, stock: Sequence[int]) -> float:
        """The expected gain of the best capture in a hand dealt from this stock."""
        expected, wanted, missed = 0.0, 0, 1.0
        chance_to_miss = self._chance_to_miss
        for rank, gain in captures(table):
            wanted += stock[rank]
            still_missed = chance_to_miss[wanted]
            expected += gain * (missed - still_missed)
            missed = still_missed
        return expected
