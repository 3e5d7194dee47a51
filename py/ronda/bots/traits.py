"""What speaks for each card of a hand, as the player who holds it can reckon."""

from functools import cache, lru_cache
from typing import NamedTuple

from ronda.bots.compact import ESTE, NO_RANK, Hand, Turn, captures, outcomes, without
from ronda.bots.counting import Deal, after_playing, dealt_hands, holding_chances, less
from ronda.rules import HAND_SIZE, Call


class Traits(NamedTuple):
    """Of one play. The search passes them as plain tuples, which are quicker to make."""

    captures: float  # 1 or 0
    gain: float
    risk: float  # what the reply can be expected to gain
    drops_from_pair: float  # 1 or 0
    captures_from_pair: float  # 1 or 0
    follow_up: float  # the best capture that it leaves for the cards kept
    este_stake: float  # what the other player can win by an Este when those are dropped


Held = tuple[int, int]  # a rank, and its copies in the hand
Options = dict[int, tuple[float, ...]]  # the `Traits` of playing each rank of a hand


class Reckoning:
    """One turn, seen by its player, who counts cards and has heard the other's call."""

    def __init__(self, deal: Deal, turn: Turn) -> None:
        self._turn = turn
        self._outcomes = outcomes(turn.table)
        self._at_once: dict[Held, tuple[float, ...]] = {}
        per_copy = _chance_per_copy(deal.unseen, deal.call(len(turn.ranks) + 1), turn.faced)
        # The chance that the other player holds a rank, by how many of it this one holds.
        self._threats = [
            [chance * (copies - own) for own in range(HAND_SIZE + 1)]
            for chance, copies in zip(per_copy, less(deal.unseen, turn.ranks), strict=True)
        ]

    def options(self, hand: Hand) -> Options:
        return {
            rank: self._now(rank, copies) + self._later(rank, kept)
            for rank, copies, kept in _plays_of(hand)
        }

    def _now(self, rank: int, copies: int) -> tuple[float, ...]:
        """The first five traits. Many hands share them, so they are worked out once."""
        if (rank, copies) not in self._at_once:
            table, _, dropped = self._outcomes[rank]
            risk, no_better_reply = 0.0, 1.0
            for reply, loss in captures(table):
                threat = self._threats[reply][copies if reply == rank else 0]
                risk += threat * (no_better_reply * loss + ESTE * (reply == dropped))
                no_better_reply *= 1 - threat
            takes, pair = float(dropped == NO_RANK), float(copies > 1)
            traits = takes, self._turn.gain(rank), risk, pair * (1 - takes), pair * takes
            self._at_once[rank, copies] = traits
        return self._at_once[rank, copies]

    def _later(self, rank: int, kept: list[Held]) -> tuple[float, float]:
        """The last two, which are about the cards kept."""
        plays = outcomes(self._outcomes[rank].table)
        follow_up = este_stake = 0.0
        for other, copies in kept:
            threat = self._threats[other][copies]
            table, gain, dropped = plays[other]
            if dropped == NO_RANK:
                follow_up = max(follow_up, gain * (1 - threat))
            else:
                este_stake += threat * (ESTE + outcomes(table)[other].gain)
        return follow_up, este_stake / len(kept)


@cache
def _plays_of(hand: Hand) -> list[tuple[int, int, list[Held]]]:
    """Each rank of the hand, with its copies and the cards that playing it keeps."""
    return [
        (rank, hand.count(rank), [(kept, hand.count(kept)) for kept in without(hand, rank)])
        for rank in dict.fromkeys(hand)
    ]


@lru_cache(maxsize=64)
def _chance_per_copy(unseen: tuple[int, ...], call: Call | None, played: Hand) -> list[float]:
    """The chance that a player still holds each rank, shared among the rank's unseen cards."""
    holding = holding_chances(after_playing(dealt_hands(unseen, call), played))
    copies_left = less(unseen, played)
    return [chance / (copies or 1) for chance, copies in zip(holding, copies_left, strict=True)]
