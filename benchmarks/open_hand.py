"""The expert against a baseline that exists only to be measured against.

The baseline solves the rest of the deal with both hands open, once for each hand that the
opponent may hold, and plays the card with the best average.
"""

import argparse
import random
from functools import partial

from ronda import Card, View, bot
from ronda.bots import Bot, endgame
from ronda.bots.compact import ESTE, Hand, hand_of, outcomes, rank_of, table_of, without
from ronda.bots.counting import counted_hands
from ronda.cli.arena import compare
from ronda.rules import CLASSIC
from ronda.slices import Work


def minimax(table: int, dropped: int, hand: Hand, other_hand: Hand, rank: int) -> float:
    after, gain, now_dropped = outcomes(table)[rank]
    left = without(hand, rank)
    replies = (minimax(after, now_dropped, other_hand, left, reply) for reply in set(other_hand))
    return gain + ESTE * (rank == dropped) - max(replies, default=0)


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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bot", nargs="?", default="expert")
    parser.add_argument("--pairs", type=int, default=1500)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    compare([(args.bot, partial(bot, args.bot)), ("open-hand", open_hand)], args.pairs, args.seed)


if __name__ == "__main__":
    main()
