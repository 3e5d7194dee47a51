"""Easy: the capture that takes most cards, or else a random card."""

import random

from ronda.bots.compact import CARD, ESTE
from ronda.cards import Card
from ronda.slices import Work
from ronda.view import View

ESTE_IN_CARDS = round(ESTE / CARD)


def think(view: View, chance: random.Random) -> Work[Card]:
    def haul(card: Card) -> int:
        taken = view.rules.capture(view.table, card)
        este = view.rules.points and view.dropped in taken[:1]
        return len(taken) + ESTE_IN_CARDS * este

    yield
    best = max(view.hand, key=haul)
    return best if haul(best) else chance.choice(view.hand)
