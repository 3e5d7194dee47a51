"""Hard: weighs every hand the opponent may hold, and plans to the end of the deal."""

import random
from typing import NamedTuple

from ronda.bots import endgame
from ronda.bots.compact import rank_of
from ronda.bots.search import search_from
from ronda.cards import Card
from ronda.slices import Work
from ronda.view import View

# Coarser than the rounding errors that differ between platforms, so that ties fall alike on all.
DIGITS = 6


class Appraisal(NamedTuple):
    best: Card
    losses: dict[Card, float]  # expected points of margin given up by playing each card


def think(view: View, chance: random.Random) -> Work[Card]:
    return (yield from appraise(view)).best


def appraise(view: View) -> Work[Appraisal]:
    """Judge each card in hand. Of equally good cards, the first dealt is best."""
    worths: dict[int, tuple[float, ...]]
    if len({card.rank for card in view.hand}) == 1:
        worths = {rank_of(view.hand[0]): (0.0,)}
    elif view.deal == view.rules.deals:
        worths = dict(endgame.solve(view))
    else:
        search = yield from search_from(view)
        worths = {rank: (worth,) for rank, worth in (yield from search.worths()).items()}

    def standing(card: Card) -> list[float]:
        return [round(part, DIGITS) for part in worths[rank_of(card)]]

    best = max(view.hand, key=standing)
    return Appraisal(best, {card: standing(best)[0] - standing(card)[0] for card in view.hand})
