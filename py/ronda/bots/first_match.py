"""Quick's computer: the first card whose rank is on the table, or else a random one."""

import random

from ronda.cards import Card
from ronda.slices import Work
from ronda.view import View


def think(view: View, chance: random.Random) -> Work[Card]:
    yield
    matching = (card for card in view.hand if view.rules.capture(view.table, card))
    return next(matching, None) or chance.choice(view.hand)
