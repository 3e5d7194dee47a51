"""Three opponents that play by rules of thumb, as people do. No fit may use them."""

import random
from collections.abc import Callable
from functools import partial

from ronda import Card, View
from ronda.bots.roster import Bot
from ronda.cards import RANKS
from ronda.events import Played
from ronda.rules import CLASSIC
from ronda.slices import Work

OVERSIGHT = 0.15  # the chance that the beginner misses a capture
MEMORY = 10  # the plays that the baiter remembers


def beginner(view: View, chance: random.Random) -> Card:
    """Takes the first capture that it notices, and otherwise gets rid of its lowest card."""
    noticed = [card for card in view.hand if view.takes(card) and chance.random() > OVERSIGHT]
    return noticed[0] if noticed else min(view.hand)


def hunter(view: View, chance: random.Random) -> Card:
    """Plays for the Este: it keeps the ranks that the opponent is likeliest to drop."""

    def appeal(card: Card) -> tuple[bool, int, int, float]:
        taken = view.takes(card)
        still_out = sum(other.rank == card.rank for other in view.unseen)
        return view.dropped in taken[:1], len(taken), -still_out, chance.random()

    return max(view.hand, key=appeal)


def baiter(view: View, chance: random.Random) -> Card:
    """Drops one of a pair to take it back, and shuns a drop into a run or a Mesa left open."""
    recent = [event.card.rank for event in view.history if isinstance(event, Played)][-MEMORY:]
    places = [RANKS.index(card.rank) for card in view.table]

    def appeal(card: Card) -> float:
        if taken := view.takes(card):
            left = len(view.table) - len(taken)
            return 1 + len(taken) + 2 * (view.dropped == taken[0]) + 2 * (left == 0) - (left == 1)
        paired = sum(held.rank == card.rank for held in view.hand) > 1
        neighbours = sum(abs(place - RANKS.index(card.rank)) == 1 for place in places)
        return 3 * paired + recent.count(card.rank) / 2 - neighbours

    return max(view.hand, key=lambda card: appeal(card) + chance.random())


def _person(choose: Callable[[View, random.Random], Card], seed: int) -> Bot:
    def think(view: View, chance: random.Random) -> Work[Card]:
        yield
        return choose(view, chance)

    return Bot(think, (CLASSIC,), seed)


PEOPLE = {choose.__name__: partial(_person, choose) for choose in (beginner, hunter, baiter)}
