"""A model of the opponent: how likely it is to play each card of a hand.

Within a style, a card's chance is a softmax of its weighted traits. The styles are mixed by how
well each explains the opponent's play in the finished deals.
"""

from collections.abc import Iterator, Sequence
from math import exp
from typing import NamedTuple

from ronda.bots.compact import (
    ESTE,
    NO_RANK,
    Hand,
    captures,
    kept_ranks,
    outcomes,
    rank_of,
    without,
)
from ronda.bots.counting import Deal, Hands, after_playing, dealt_hands, holding_chances
from ronda.bots.styles import STYLES, Style
from ronda.slices import Work

# The share of plays put down to whim, so that no hand is ever ruled out by odd play.
WHIM = 0.01
# A style less likely than this is left out of the search, which makes it quicker.
NEGLIGIBLE = 0.02
HANDS_PER_SLICE = 16

Options = dict[int, tuple[float, ...]]  # the `Traits` of playing each rank of a hand


class Turn(NamedTuple):
    """What the modelled player sees when it chooses, apart from its own hand."""

    table: int
    dropped: int
    played: Hand  # by itself in this deal
    faced: Hand  # played by the other seat in this deal

    @property
    def number(self) -> int:
        return len(self.played) + len(self.faced)


class Habits:
    """The model of one seat in one deal."""

    def __init__(self, deal: Deal, seat: int) -> None:
        self._deal = deal
        self._seat = seat
        self._other_hands = dealt_hands(deal.unseen, deal.calls[1 - seat])
        self._holding: dict[Hand, list[float]] = {}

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

    def choices(self) -> Iterator[tuple[Turn, Options, int]]:
        """For a finished deal: each real choice, and the rank that was chosen."""
        hand = self._deal.ranks_played(self._seat)
        for turn, chosen in self.turns():
            if hand[0] != hand[-1]:
                yield turn, self._appraiser(turn).options(hand), chosen
            hand = without(hand, chosen)

    def split(
        self, hands: Hands, turn: Turn, styles: Sequence[Style], unlikely: float = 0
    ) -> Work[dict[int, Hands]]:
        """For each rank that the seat may play now, the hands it would be left with.

        A play with a chance below `unlikely` is left out, and the hand's others share its weight.
        """
        appraiser, number = self._appraiser(turn), turn.number
        left: dict[int, Hands] = {}
        for count, (hand, weight) in enumerate(hands.items(), 1):
            if count % HANDS_PER_SLICE == 0:
                yield
            options = appraiser.options(hand)
            chances = _chances(options, number, styles)
            if min(chances) < unlikely:
                chances = [chance * (chance >= unlikely) for chance in chances]
                weight /= sum(chances)
            for rank, chance in zip(options, chances, strict=False):
                if chance:
                    left.setdefault(rank, {})[without(hand, rank)] = weight * chance
        return left

    def _appraiser(self, turn: Turn) -> "_Appraiser":
        if turn.faced not in self._holding:
            hands = after_playing(self._other_hands, turn.faced)
            self._holding[turn.faced] = holding_chances(hands)
        return _Appraiser(turn, self._deal.unseen, self._holding[turn.faced])


class _Appraiser:
    """The traits of one turn's plays, as the modelled player can reckon them."""

    def __init__(self, turn: Turn, unseen: Sequence[int], holding: Sequence[float]) -> None:
        self._turn = turn
        self._outcomes = outcomes(turn.table)
        self._at_once: dict[tuple[int, int], tuple[float, ...]] = {}
        # The chance that the other seat holds a rank, by how many of it the player holds itself.
        self._threats = []
        for rank, chance in enumerate(holding):
            out = unseen[rank] - turn.faced.count(rank)
            free, each = out - turn.played.count(rank), chance and chance / out
            self._threats.append([each * (free - own) for own in range(4)])

    def options(self, hand: Hand) -> Options:
        options = {}
        for rank, copies, kept in kept_ranks(hand):
            table = self._outcomes[rank].table
            later = outcomes(table)
            follow_up = stake = 0.0
            for other, own in kept:
                threat = self._threats[other][own]
                after, gain, dropped = later[other]
                if dropped == NO_RANK:
                    follow_up = max(follow_up, gain * (1 - threat))
                else:
                    stake += threat * (ESTE + outcomes(after)[other].gain)
            at_once = self._at_once.get((rank, copies)) or self._traits_at_once(rank, copies)
            options[rank] = (*at_once, follow_up, stake / (len(hand) - 1))
        return options

    def _traits_at_once(self, rank: int, copies: int) -> tuple[float, ...]:
        table, gain, dropped = self._outcomes[rank]
        risk, no_better_reply = 0.0, 1.0
        for reply, loss in captures(table):
            threat = self._threats[reply][copies * (reply == rank)]
            risk += threat * (no_better_reply * loss + ESTE * (reply == dropped))
            no_better_reply *= 1 - threat
        takes, pair = float(dropped == NO_RANK), float(copies > 1)
        gain += ESTE * (rank == self._turn.dropped)
        traits = self._at_once[rank, copies] = takes, gain, risk, pair * (1 - takes), pair * takes
        return traits


def styles_of(seat: int, finished: Sequence[Deal]) -> Work[list[Style]]:
    """The styles, each with its chance given the seat's choices in these deals."""
    alone = [style._replace(chance=1.0) for style in STYLES.values()]
    beliefs = [style.chance for style in STYLES.values()]
    for deal in finished:
        for turn, options, chosen in Habits(deal, seat).choices():
            for index, style in enumerate(alone):
                beliefs[index] *= _chances(options, turn.number, [style])[
                    list(options).index(chosen)
                ]
            yield
    beliefs = [belief * (belief > NEGLIGIBLE * sum(beliefs)) for belief in beliefs]
    return [
        style._replace(chance=belief / sum(beliefs))
        for style, belief in zip(alone, beliefs, strict=True)
        if belief
    ]


def _chances(options: Options, number: int, styles: Sequence[Style]) -> list[float]:
    chances = [WHIM / len(options)] * len(options)
    for chance, weights in styles:
        # The search's innermost loop, so the sum is spelled out.
        a, b, c, d, e, f, g = weights[number]
        appeals = [
            exp(a * t + b * u + c * v + d * w + e * x + f * y + g * z)
            for t, u, v, w, x, y, z in options.values()
        ]
        scale = chance * (1 - WHIM) / sum(appeals)
        for index, appeal in enumerate(appeals):
            chances[index] += appeal * scale
    return chances
