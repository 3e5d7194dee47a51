"""What the table left at the end of a deal is worth to the seat that leads the next one."""

from collections.abc import Sequence
from math import comb

from ronda.bots.compact import captures
from ronda.rules import HAND_SIZE

# By the deal to come: a weight for each of `Outlook.features`. Fitted by benchmarks/fit_expert.py.
WEIGHTS = {
    2: (1.13, -0.11, 0.36, -0.05, -0.2),
    3: (0.57, 0.7, 0.33, -0.06, -0.37),
    4: (0.38, 0.93, 0.0, -0.08, -0.12),
    5: (0.57, 0.69, 0.33, -0.05, 0.02),
    6: (0.47, 1.58, -1.01, -0.26, -0.43),
}


class Outlook:
    def __init__(self, next_deal: int, stock_size: int) -> None:
        self._weights = WEIGHTS[next_deal]
        self._stock_size = stock_size
        hands = comb(stock_size, HAND_SIZE)
        self._chance_to_miss = [
            comb(stock_size - wanted, HAND_SIZE) / hands for wanted in range(stock_size + 1)
        ]

    def features(self, table: int, stock: Sequence[int]) -> tuple[float, ...]:
        """The leader's best first capture, a random card's, the chance of none, and the size."""
        best = total = 0.0
        wanted, missed = 0, 1.0
        for rank, gain in captures(table):
            wanted += stock[rank]
            still_missed = self._chance_to_miss[wanted]
            best += gain * (missed - still_missed)
            total += gain * stock[rank]
            missed = still_missed
        return best, total / self._stock_size, missed, table.bit_count(), not table

    def worth(self, table: int, stock: Sequence[int]) -> float:
        best, average, missed, size, empty = self.features(table, stock)
        a, b, c, d, e = self._weights
        return a * best + b * average + c * missed + d * size + e * empty
