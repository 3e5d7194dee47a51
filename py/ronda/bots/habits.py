"""A model of the opponent: how likely it is to play each card of a hand.

A card's appeal is a weighted sum of a few traits, and its chance is a softmax of that. The
weights blend a few styles by how well each explains the opponent's play in the finished deals.
"""

from collections.abc import Iterator, Sequence
from math import exp
from operator import mul
from typing import NamedTuple

from ronda.bots.compact import (
    ESTE,
    NO_RANK,
    Hand,
    captures,
    outcomes,
    rank_of,
    without,
)
from ronda.bots.counting import Deal, Hands, after_playing, dealt_hands, holding_chances
from ronda.slices import Work


class Traits(NamedTuple):
    """Of a play, or the weights that a style gives to them."""

    captures: float
    gain: float
    risk: float  # the reply that its player must expect
    drops_from_pair: float
    captures_from_pair: float


class Style(NamedTuple):
    prior: float
    weights: Traits


# Fitted by benchmarks/fit_expert.py.
STYLES = {
    "grabbing": Style(0.3, Traits(1.0, 6.6, 0.0, 0.7, 0.5)),
    "wary": Style(0.35, Traits(2.2, 8.5, -15.2, 0.4, -1.3)),
    "planning": Style(0.3, Traits(0.0, 0.7, -3.1, 1.8, -0.8)),
    "aimless": Style(0.05, Traits(0.0, 0.0, 0.0, 0.7, 0.7)),
}
# The share of plays put down to whim, so that no hand is ever ruled out by odd play.
WHIM = 0.03


class Turn(NamedTuple):
    """What the modelled player sees when it chooses, apart from its own hand."""

    table: int
    dropped: int
    played: Hand  # by itself in this deal
    faced: Hand  # played by the other seat in this deal


class Habits:
    """The model of one seat in one deal."""

    def __init__(self, deal: Deal, seat: int) -> None:
        self._deal = deal
        self._seat = seat
        self._other_hands = dealt_hands(deal.unseen, deal.calls[1 - seat])
        self._threats: dict[Hand, list[float]] = {}

    def turns(self) -> Iterator[tuple[Turn, int]]:
        """Each turn that the seat has had in the deal, and the rank it played."""
        turn = Turn(self._deal.table, NO_RANK, (), ())
        for play in self._deal.plays:
            rank = rank_of(play.card)
            table, _, dropped = outcomes(turn.table)[rank]
            if play.seat == self._seat:
                yield turn, rank
                turn = Turn(table, dropped, (*turn.played, rank), turn.faced)
            else:
                turn = Turn(table, dropped, turn.played, (*turn.faced, rank))

    def choices(self) -> Iterator[tuple[dict[int, Traits], int]]:
        """For a finished deal: the options of each real choice, and the rank that was chosen."""
        hand = self._deal.ranks_played(self._seat)
        for turn, chosen in self.turns():
            if hand[0] != hand[-1]:
                yield {rank: self._traits(turn, rank, hand.count(rank)) for rank in hand}, chosen
            hand = without(hand, chosen)

    def split(self, hands: Hands, turn: Turn, weights: Traits) -> dict[int, Hands]:
        """For each rank that the seat may play now, the hands it would be left with."""
        appeals: dict[tuple[int, int], float] = {}
        left: dict[int, Hands] = {}
        for hand, weight in hands.items():
            options = {}
            for rank in hand:
                held = rank, hand.count(rank)
                if held not in appeals:
                    appeals[held] = _appeal(self._traits(turn, *held), weights)
                options[rank] = appeals[held]
            for rank, chance in _chances(options):
                left.setdefault(rank, {})[without(hand, rank)] = weight * chance
        return left

    def _traits(self, turn: Turn, rank: int, copies: int) -> Traits:
        table, gain, dropped = outcomes(turn.table)[rank]
        threats = self._threats_after(turn.faced)
        unseen = self._deal.unseen
        risk, no_better_reply = 0.0, 1.0
        for reply, loss in captures(table):
            if threat := threats[reply]:
                # The copies that the player itself has held cannot be in the other hand.
                out = unseen[reply] - turn.faced.count(reply)
                own = turn.played.count(reply) + copies * (reply == rank)
                threat *= (out - own) / out
                risk += threat * (no_better_reply * loss + ESTE * (reply == dropped))
                no_better_reply *= 1 - threat
        takes, pair = dropped == NO_RANK, copies > 1
        gain += ESTE * (rank == turn.dropped)
        return Traits(takes, gain, risk, pair and not takes, pair and takes)

    def _threats_after(self, faced: Hand) -> list[float]:
        """For each rank, the chance that the other seat holds it, by public facts alone."""
        if faced not in self._threats:
            self._threats[faced] = holding_chances(after_playing(self._other_hands, faced))
        return self._threats[faced]


def style_of(seat: int, finished: Sequence[Deal]) -> Work[Traits]:
    """The blend of styles that best explains the seat's choices in these deals."""
    styles = list(STYLES.values())
    beliefs = [style.prior for style in styles]
    for deal in finished:
        for options, chosen in Habits(deal, seat).choices():
            for index, style in enumerate(styles):
                appeals = {rank: _appeal(traits, style.weights) for rank, traits in options.items()}
                beliefs[index] *= dict(_chances(appeals))[chosen]
        yield
    total = sum(beliefs)
    columns = zip(*(style.weights for style in styles), strict=True)
    return Traits(*(_dot(column, beliefs) / total for column in columns))


def _appeal(traits: Traits, weights: Traits) -> float:
    return exp(_dot(traits, weights))


def _dot(left: Sequence[float], right: Sequence[float]) -> float:
    total: float = sum(map(mul, left, right))
    return total


def _chances(appeals: dict[int, float]) -> list[tuple[int, float]]:
    scale = (1 - WHIM) / sum(appeals.values())
    floor = WHIM / len(appeals)
    return [(rank, floor + appeal * scale) for rank, appeal in appeals.items()]
