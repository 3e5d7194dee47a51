"""An opponent that exists only to be measured against and learnt from.

It solves the rest of the deal with both hands open, once for each hand that its opponent may
hold, and plays the card with the best average.
"""

import random
from functools import lru_cache, partial

from ronda import Card, View
from ronda.bots import endgame
from ronda.bots.compact import ESTE, Hand, hand_of, outcomes, rank_of, table_of, without
from ronda.bots.counting import counted_hands
from ronda.bots.roster import Bot
from ronda.rules import CLASSIC
from ronda.slices import Work


def minimax(table: int, dropped: int, hand: Hand, other_hand: Hand, rank: int) -> float:
    after, gain, now_dropped = outcomes(table)[rank]
    reply = best(after, now_dropped, other_hand, without(hand, rank)) if other_hand else 0
    return gain + ESTE * (rank == dropped) - reply


@lru_cache(maxsize=200_000)
def best(table: int, dropped: int, hand: Hand, other_hand: Hand) -> float:
    return max([minimax(table, dropped, hand, other_hand, rank) for rank in set(hand)])


def think(view: View, chance: random.Random) -> Work[Card]:
    yield
    hand = hand_of(view.hand)
    if view.deal == view.rules.deals:
        worths = {rank: result.margin for rank, result in endgame.solve(view).items()}
    else:
        play = partial(minimax, table_of(view.table), rank_of(view.dropped), hand)
        hands = counted_hands(view).items()
        worths = {
            rank: sum(weight * play(theirs, rank) for theirs, weight in hands) for rank in set(hand)
        }
    return max(view.hand, key=lambda card: worths[rank_of(card)])


def open_hand(seed: int) -> Bot:
    return Bot(think, (CLASSIC,), seed)
