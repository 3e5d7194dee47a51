"""Counting cards: which hands a player can hold, given the cards seen and the call."""

from collections.abc import Sequence
from functools import reduce
from itertools import combinations, permutations
from math import comb
from typing import NamedTuple

from ronda.bots.compact import ALL_RANKS, Hand, Turn, hand_of, rank_of, table_of, without
from ronda.cards import SUITS
from ronda.events import Dealt, Played
from ronda.rules import Call
from ronda.view import View

Hands = dict[Hand, float]  # each with a weight in proportion to its chance


class Deal(NamedTuple):
    """The public facts of one deal, from its start."""

    table: int
    unseen: tuple[int, ...]  # copies of each rank in the hands and the stock
    calls: tuple[Call | None, ...]  # the leader's first
    ranks: tuple[int, ...]  # played so far

    def turn(self, ranks: Sequence[int]) -> Turn:
        """After these plays."""
        return reduce(Turn.after, ranks, Turn(self.table))

    def call(self, number: int) -> Call | None:
        """Of whoever makes the play of this number, from 0."""
        return self.calls[number % 2]


def deals_of(view: View) -> list[Deal]:
    deals: list[tuple[Deal, list[int]]] = []
    unseen = [len(SUITS)] * len(ALL_RANKS)
    for event in view.history:
        if isinstance(event, Dealt):
            for card in () if deals else event.table:
                unseen[rank_of(card)] -= 1
            calls = event.calls[view.leader], event.calls[1 - view.leader]
            deals.append((Deal(table_of(event.table), tuple(unseen), calls, ()), []))
        elif isinstance(event, Played):
            rank = rank_of(event.card)
            unseen[rank] -= 1
            deals[-1][1].append(rank)
    return [deal._replace(ranks=tuple(ranks)) for deal, ranks in deals]


def less(unseen: Sequence[int], ranks: Hand) -> list[int]:
    left = list(unseen)
    for rank in ranks:
        left[rank] -= 1
    return left


def dealt_hands(unseen: Sequence[int], call: Call | None) -> Hands:
    """The hands of three that fit a call, each with the number of ways to be dealt it."""
    ranks = [rank for rank in ALL_RANKS if unseen[rank]]
    if call == "tringla":
        return {(a, a, a): comb(unseen[a], 3) for a in ranks if unseen[a] >= 3}
    if call == "ronda":
        return {
            (a, a, b) if a < b else (b, a, a): comb(unseen[a], 2) * unseen[b]
            for a, b in permutations(ranks, 2)
            if unseen[a] >= 2
        }
    return {(a, b, c): unseen[a] * unseen[b] * unseen[c] for a, b, c in combinations(ranks, 3)}


def after_playing(hands: Hands, ranks: Hand) -> Hands:
    """What is left of the hands that held these ranks, with no guess at why they were played."""
    for rank in ranks:
        hands = {
            without(hand, rank): weight * hand.count(rank)
            for hand, weight in hands.items()
            if rank in hand
        }
    return hands


def opponents_dealt_hands(deal: Deal, hand: Hand) -> Hands:
    """What the player in turn, who now holds `hand`, can tell of the other's three cards."""
    turn = deal.turn(deal.ranks)
    return dealt_hands(less(deal.unseen, hand + turn.played), deal.call(len(deal.ranks) + 1))


def counted_hands(view: View) -> Hands:
    """For the seat in turn: the opponent's possible hands, by the cards seen and its call alone."""
    deal = deals_of(view)[-1]
    hands = opponents_dealt_hands(deal, hand_of(view.hand))
    return after_playing(hands, deal.turn(deal.ranks).faced)


def holding_chances(hands: Hands) -> list[float]:
    """For each rank, the chance that the hand holds it."""
    weights = [0.0] * len(ALL_RANKS)
    for hand, weight in hands.items():
        for rank in set(hand):
            weights[rank] += weight
    total = sum(hands.values())
    return [weight / total for weight in weights]
