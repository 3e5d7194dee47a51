"""What speaks for a play, as the player who makes it can reckon. A style weighs these traits.

At once: whether it captures, its gain, the reply to expect, and whether it drops or captures from
a pair. Later, for each rank that it keeps: that rank's gain less the reply's, the Este at stake
when that rank is dropped, and the chance of that Este.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from operator import mul
from typing import NamedTuple

from ronda.bots.compact import (
    ESTE,
    NO_RANK,
    Hand,
    Turn,
    captures,
    exchanges,
    outcomes,
    without,
)
from ronda.bots.counting import Hands, less
from ronda.rules import HAND_SIZE

Held = tuple[int, int]  # a rank, and its copies in the hand
Keeping = tuple[Held, Held]  # the rank played, and one that is kept
AtOnce = tuple[float, float, float, float, float]
Later = tuple[float, float, float]


class Play(NamedTuple):
    rank: int
    left: Hand
    held: Held
    keeps: Keeping
    also_keeps: Keeping | None


@cache
def plays_of(hand: Hand) -> tuple[Play, ...]:
    """One for each rank of a hand of two or three cards."""
    held = {rank: (rank, hand.count(rank)) for rank in hand}
    plays = []
    for rank, played in held.items():
        left = without(hand, rank)
        first, last = ((played, held[kept]) for kept in (left[0], left[-1]))
        plays.append(Play(rank, left, played, first, None if last == first else last))
    return tuple(plays)


# The table after a play, its `exchanges`, the weight of each reply, of an Este, and of them all.
_Replies = tuple[int, tuple[tuple[float, ...], ...], list[float], float, float]


class Appraiser:
    """The traits of one turn's plays, given the chance that the other hand holds each rank."""

    def __init__(self, turn: Turn, unseen: Sequence[int], holding: Sequence[float]) -> None:
        self._turn = turn
        self._outcomes = outcomes(turn.table)
        faced = turn.faced
        self._one_card_left = len(faced) == HAND_SIZE - 1
        self._out = less(unseen, faced)  # as `holding` counts them
        self._free = [free if free > 0 else 0 for free in less(self._out, turn.played)]
        self._per_copy = [
            out and chance / out for chance, out in zip(holding, self._out, strict=True)
        ]
        self._threats = list(map(mul, self._per_copy, self._free))
        self._replies: dict[Held, _Replies] = {}

    def at_once(self, held: Held) -> AtOnce:
        rank, copies = held
        table, gain, dropped = self._outcomes[rank]
        chances = self._threats.copy()
        free = self._free[rank] - copies
        chances[rank] = self._per_copy[rank] * free if free > 0 else 0.0
        if not self._one_card_left:
            chances = _grabbing_replies(table, dropped, chances)
        total = sum(chances) or 1.0
        risk = este = 0.0 if dropped == NO_RANK else ESTE * chances[rank]
        self._replies[held] = table, exchanges(table), chances, este, total

        for reply, loss in captures(table):
            risk += chances[reply] * loss
        pair = 1.0 if copies > 1 else 0.0
        if dropped != NO_RANK:
            return 0.0, 0.0, risk / total, pair, 0.0
        return 1.0, gain + ESTE * (rank == self._turn.dropped), risk / total, 0.0, pair

    def later(self, keepings: Iterable[Keeping]) -> dict[Keeping, Later]:
        """Needs `at_once` of each rank played first."""
        found = {}
        replies, frees, per_copy = self._replies, self._free, self._per_copy
        for keeping in keepings:
            held, (kept, copies) = keeping
            table, all_gains, chances, este, total = replies[held]
            gains, free = all_gains[kept], frees[kept]
            net, threat = sum(map(mul, chances, gains)) - este, 0.0
            if free >= copies:
                threat = per_copy[kept] * (free - copies)
                if kept != held[0]:
                    # The copies in this hand are not in the other.
                    excess = chances[kept] * copies / free
                    net -= excess * gains[kept]
                    total -= excess
            net = net / total if total > 1e-9 else 0.0
            if table >> kept & 1:
                found[keeping] = net, 0.0, 0.0
            else:
                stake = ESTE + outcomes(table | 1 << kept)[kept].gain
                found[keeping] = net, threat * stake, threat
        return found

    def played_out(self, rank: int, kept: int, orders: dict[int, Hands]) -> float:
        """For the leader's second card: the rest of the deal, if the follower answers as given."""
        after, spare = self._turn.after(rank), self._spare(rank, kept)
        replies, gains = outcomes(after.table), exchanges(after.table)[kept]
        value = total = 0.0
        for reply, hands in orders.items():
            table, _, dropped = outcomes(replies[reply].table)[kept]
            gain, lasts = gains[reply] - ESTE * (reply == after.dropped), outcomes(table)
            for (last,), weight in hands.items():
                weight *= spare[reply] * spare[last]
                total += weight
                value += weight * (gain - lasts[last].gain - ESTE * (last == dropped))
        return total and value / total

    def solved(self, rank: int, kept: int, hands: Hands) -> float:
        """The same, if the follower sees both hands."""
        after, spare = self._turn.after(rank), self._spare(rank, kept)
        gains = list(exchanges(after.table)[kept])
        if after.dropped != NO_RANK:
            gains[rank] -= ESTE
        thirds = [outcomes(reply.table)[kept] for reply in outcomes(after.table)]
        ends = [(outcomes(table), dropped) for table, _, dropped in thirds]
        value = total = 0.0
        for (a, b), weight in hands.items():
            (after_a, drop_a), (after_b, drop_b) = ends[a], ends[b]
            a_first = gains[a] - after_a[b].gain - ESTE * (b == drop_a)
            b_first = gains[b] - after_b[a].gain - ESTE * (a == drop_b)
            weight *= spare[a] * spare[b]
            total += weight
            value += weight * (a_first if a_first < b_first else b_first)
        return total and value / total

    def _spare(self, *hand: int) -> list[float]:
        """For each rank, the share of its copies that this hand leaves for the other."""
        spare = zip(less(self._free, hand), self._out, strict=True)
        return [free / out if free > 0 else 0.0 for free, out in spare]


def _grabbing_replies(table: int, dropped: int, holding: list[float]) -> list[float]:
    """The chance of each reply from a player who makes an Este, or else its best capture."""
    grabs, no_better = {}, 1.0
    if dropped != NO_RANK:
        grabs[dropped] = holding[dropped]
        no_better -= holding[dropped]
    drops = holding.copy()
    for rank, _ in captures(table):
        drops[rank] = 0.0
        if rank != dropped:
            grabs[rank] = no_better * holding[rank]
            no_better -= grabs[rank]
    share = no_better / (sum(drops) or 1.0)
    chances = [share * chance for chance in drops]
    for rank, chance in grabs.items():
        chances[rank] = chance
    return chances
