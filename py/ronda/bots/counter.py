"""Medium: its own gain, less the opponent's expected best reply."""

import random

from ronda.bots.compact import ESTE, NO_RANK, outcomes, rank_of, table_of
from ronda.bots.counting import counted_hands
from ronda.cards import Card
from ronda.slices import Work
from ronda.view import View


def think(view: View, chance: random.Random) -> Work[Card]:
    hands = counted_hands(view)
    total = sum(hands.values())
    worths = {}
    for card in view.hand:
        yield
        rank = rank_of(card)
        table, gain, dropped = outcomes(table_of(view.table))[rank]
        gain += ESTE * (rank == rank_of(view.dropped))
        replies = [outcome.gain for outcome in outcomes(table)]
        if dropped != NO_RANK:
            replies[dropped] += ESTE
        feared = sum(
            weight * max((replies[held] for held in hand), default=0)
            for hand, weight in hands.items()
        )
        worths[card] = gain - feared / total
    best = max(worths.values())
    return chance.choice([card for card, worth in worths.items() if worth == best])
