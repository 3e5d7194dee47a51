"""Counting cards: which hands a player can hold, given the cards seen and the call."""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations
from math import comb
from typing import NamedTuple

from ronda.bots.compact import ALL_RANKS, Hand, hand_of, rank_of, table_of, without
from ronda.cards import SUITS
from ronda.events import Dealt, Played
from ronda.rules import Call
from ronda.view import View

Hands = dict[Hand, float]  # each with a weight in proportion to its chance


class Deal(NamedTuple):
    """The public facts of one deal, from its start."""

    table: int
    unseen: tuple[int, ...]  # copies of each rank in the hands and the stock
    calls: tuple[Call | None, ...]
    plays: list[Played]

    def ranks_played(self, seat: int) -> Hand:
        return hand_of(play.card for play in self.plays if play.seat == seat)


def deals_of(view: View) -> list[Deal]:
    deals: list[Deal] = []
    unseen = [len(SUITS)] * len(ALL_RANKS)
    for event in view.history:
        if isinstance(event, Dealt):
            for card in () if deals else event.table:
                unseen[rank_of(card)] -= 1
            deals.append(Deal(table_of(event.table), tuple(unseen), event.calls, []))
        elif isinstance(event, Played):
            unseen[rank_of(event.card)] -= 1
            deals[-1].plays.append(event)
    return deals


def less(unseen: Sequence[int], ranks: Hand) -> list[int]:
    return [copies - ranks.count(rank) for rank, copies in enumerate(unseen)]


def unseen_by(view: View, deal: Deal) -> list[int]:
    """The cards that the opponent's hand was dealt from, as far as this seat can tell."""
    return less(deal.unseen, hand_of(view.hand) + deal.ranks_played(view.seat))


def dealt_hands(unseen: Sequence[int], call: Call | None) -> Hands:
    """The hands of three that fit a call, each with the number of ways to be dealt it."""
    return {hand: ways for hand, ways in _ways(unseen, call) if ways}


def _ways(unseen: Sequence[int], call: Call | None) -> Iterator[tuple[Hand, int]]:
    if call == "tringla":
        for a in ALL_RANKS:
            yield (a, a, a), comb(unseen[a], 3)
    elif call == "ronda":
        for a, b in permutations(ALL_RANKS, 2):
            yield (a, a, b) if a < b else (b, a, a), comb(unseen[a], 2) * unseen[b]
    else:
        for a, b, c in combinations(ALL_RANKS, 3):
            yield (a, b, c), unseen[a] * unseen[b] * unseen[c]


def after_playing(hands: Hands, ranks: Hand) -> Hands:
    """What is left of the hands that held these ranks, with no guess at why they were played."""
    for rank in ranks:
        hands = {
            without(hand, rank): weight * hand.count(rank)
            for hand, weight in hands.items()
            if rank in hand
        }
    return hands


def counted_hands(view: View) -> Hands:
    """The opponent's possible hands now, by the cards seen and its call alone."""
    deal = deals_of(view)[-1]
    opponent = 1 - view.seat
    hands = dealt_hands(unseen_by(view, deal), deal.calls[opponent])
    return after_playing(hands, deal.ranks_played(opponent))


def holding_chances(hands: Hands) -> list[float]:
    """For each rank, the chance that the hand holds it."""
    weights = [0.0] * len(ALL_RANKS)
    total = 0.0
    for hand, weight in hands.items():
        total += weight
        for rank in set(hand):
            weights[rank] += weight
    return [weight / total for weight in weights]
