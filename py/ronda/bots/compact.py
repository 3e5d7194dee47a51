"""Classic in the form that search needs, tied to the engine by a property test.

Suits never matter and the table never holds a rank twice. So a rank is its index 0-9, a table is
a bit mask, and a hand is a sorted tuple. Gains are in points of margin: all 40 cards end up
captured, which makes each card worth half a point.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from ronda.cards import RANKS, Card
from ronda.rules import CARD_POINTS, ESTE_POINTS, MESA_POINTS

CARD = CARD_POINTS / 2
ESTE = float(ESTE_POINTS)
MESA = float(MESA_POINTS)
NO_RANK = -1
ALL_RANKS = range(len(RANKS))

Hand = tuple[int, ...]


class Outcome(NamedTuple):
    table: int
    gain: float  # without an Este, which depends on the play before
    dropped: int


class Turn(NamedTuple):
    """What is public when a player chooses."""

    table: int
    dropped: int = NO_RANK
    ranks: tuple[int, ...] = ()  # played so far in this deal, in order

    @property
    def played(self) -> tuple[int, ...]:
        """By the player in turn."""
        return self.ranks[len(self.ranks) % 2 :: 2]

    @property
    def faced(self) -> tuple[int, ...]:
        """By the other player."""
        return self.ranks[1 - len(self.ranks) % 2 :: 2]

    def gain(self, rank: int) -> float:
        return outcomes(self.table)[rank].gain + ESTE * (rank == self.dropped)

    def after(self, rank: int) -> "Turn":
        table, _, dropped = outcomes(self.table)[rank]
        return Turn(table, dropped, (*self.ranks, rank))


def rank_of(card: Card | None) -> int:
    return RANKS.index(card.rank) if card else NO_RANK


def hand_of(cards: Iterable[Card]) -> Hand:
    return tuple(sorted(map(rank_of, cards)))


def table_of(cards: Iterable[Card]) -> int:
    return sum(1 << rank_of(card) for card in cards)


@cache
def without(hand: Hand, rank: int) -> Hand:
    place = hand.index(rank)
    return hand[:place] + hand[place + 1 :]


@cache
def outcomes(table: int) -> tuple[Outcome, ...]:
    """What each rank does when played on this table."""
    return tuple(_outcome(table, rank) for rank in ALL_RANKS)


@cache
def captures(table: int) -> tuple[tuple[int, float], ...]:
    """The ranks that capture on this table, each with its gain, best first."""
    found = [(rank, _outcome(table, rank).gain) for rank in ALL_RANKS if table >> rank & 1]
    return tuple(sorted(found, key=lambda capture: -capture[1]))


def _outcome(table: int, rank: int) -> Outcome:
    end = rank
    while table >> end & 1:
        end += 1
    if end == rank:
        return Outcome(table | 1 << rank, 0.0, rank)
    left = table ^ ((1 << end) - (1 << rank))
    return Outcome(left, CARD * (end - rank + 1) + MESA * (not left), NO_RANK)
