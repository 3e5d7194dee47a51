"""Picks the reason: the part of the search that differs most, told by a fact of the position."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ronda.bots.calibration import LOSS_SCALE
from ronda.bots.forecast import Forecast
from ronda.cards import Card
from ronda.coach import facts
from ronda.coach.comparison import Comparison
from ronda.coach.endings import in_the_ending
from ronda.coach.reason import Kind, Reason
from ronda.slices import Work
from ronda.view import View

# Less than this shows as a cost of 0.0 points.
EQUAL_WITHIN = 0.05
# A part that carries less of the difference than this is true, but beside the point.
SMALLEST_SHARE = 0.4


class Part(NamedTuple):
    """One term of a card's worth."""

    worth: Callable[[Forecast], float]
    facts: Callable[[Comparison], Iterator[Reason]]  # the most telling first
    estimate: Kind  # what is said if none of them holds
    plainness: float = 1  # of two parts that differ about as much, the plainer is told


def explain(view: View, found: dict[Card, Forecast], other: Card) -> Work[Reason]:
    """Why the first card of `found` beats `other`."""
    card = next(iter(found))
    if card.rank == other.rank:
        return Reason("same" if len(found) > 1 else "only", card, other)
    two = Comparison(view, card, other, found[card], found[other])
    yield
    lead = two.best.worth - two.rival.worth
    if lead * LOSS_SCALE < EQUAL_WITHIN:
        ending, other_ending = two.best.ending, two.rival.ending
        if ending and other_ending and ending.cards > other_ending.cards:
            return two.reason("tie_break")
        return two.reason("equal")

    def gain(part: Part) -> float:
        return part.worth(two.best) - part.worth(two.rival)

    def outdone(part: Part) -> bool:
        return max(map(part.worth, found.values())) > part.worth(two.best) + EQUAL_WITHIN

    parts = sorted(_parts(two), key=lambda part: -gain(part) * part.plainness)
    largest = max(parts, key=gain)
    telling = [part for part in parts if gain(part) >= min(SMALLEST_SHARE * lead, gain(largest))]
    # The player sees the whole hand, so a fact that speaks more for a third card comes last.
    for part in sorted(telling, key=outdone):
        if reason := next(part.facts(two), None):
            return reason
        yield
    return next(in_the_ending(two), two.reason(largest.estimate))


def _parts(two: Comparison) -> list[Part]:
    now = [
        Part(lambda forecast: forecast.take.points, facts.taken_now, "takes", 1.5),
        Part(lambda forecast: -forecast.reply.loss, facts.left_to_the_reply, "reply", 1.25),
    ]
    if two.best.ending:
        return [*now, Part(lambda forecast: forecast.kept + forecast.left, in_the_ending, "later")]
    return [
        *now,
        Part(lambda forecast: forecast.kept, facts.kept_for_later, "later"),
        Part(lambda forecast: forecast.left, lambda two: iter(()), "table"),
    ]
