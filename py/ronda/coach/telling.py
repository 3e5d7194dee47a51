"""Which of the facts to tell, so that a reason holds for the whole hand."""

from collections.abc import Callable
from typing import NamedTuple

from ronda.cards import Card
from ronda.coach.reason import Fact, Flaw, Kind, Reason

# A fact that is worth less than this share of the gap is true, but beside the point.
SMALLEST_SHARE = 0.2
# A larger gap comes of reading the opponent's hand from their plays, which counting cannot price.
LARGEST_COUNTED_GAP = 3
# What is left of a fact's price if it speaks still more for another wrong card.
MISLEADING = 0.2
# A smaller gap shows as half a point at most, and its cards may be called close.
CLOSE_WITHIN = 0.75


class Case(NamedTuple):
    """All that can be said of one wrong card, set against the best."""

    best: Card
    card: Card
    gap: float
    facts: list[Fact]  # for the best card
    flaw: Callable[[Reason], Flaw]  # the wrong card's side of a fact
    merits: frozenset[Kind] = frozenset()  # the kinds of fact that favour the wrong card
    exact: bool = False  # in the sixth deal


def objection(case: Case, third: Case | None) -> Reason:
    """Why this card is wrong. A fact that would point to the third card says why that fails."""
    reason = _strongest(case, third)
    if third and reason.kind in third.merits:
        return reason._replace(third=_strongest(third, case))
    return reason


def best_reason(tempting: Case, third: Case | None) -> Reason:
    """Why the best card is best: one fact that beats both wrong cards, or else one for each."""
    reason = _strongest(tempting, third)
    if third is None:
        return reason
    also = _strongest(third, tempting)
    if reason.kind == "estimate" and also.kind != "estimate":
        return also._replace(third=reason)
    if reason.kind == "estimate" and third.gap < CLOSE_WITHIN:
        return reason
    beats_both = any(_is_alike(reason, fact) for _, fact in third.facts)
    if beats_both and reason.kind not in third.merits:
        return reason
    return reason._replace(third=also)


def _strongest(case: Case, third: Case | None) -> Reason:
    def weight(fact: Fact) -> float:
        price, reason = fact
        return MISLEADING * price if third and reason.kind in third.merits else price

    if case.facts:
        _, reason = max(case.facts, key=weight)
    else:
        certainty = 2 if case.exact else int(case.gap >= CLOSE_WITHIN)
        reason = Reason("estimate", case.best, case.card, figure=certainty)
    return reason._replace(flaw=case.flaw(reason))


def to_the_point(facts: list[Fact], gap: float) -> list[Fact]:
    """The facts, or none if even the strongest explains too little of the gap."""
    enough = SMALLEST_SHARE * min(gap, LARGEST_COUNTED_GAP)
    return facts if any(price >= enough for price, _ in facts) else []


def _is_alike(reason: Reason, other: Reason) -> bool:
    """Whether the two tell the same fact about the best card."""
    return (reason.kind, reason.shown, reason.theirs) == (other.kind, other.shown, other.theirs)
