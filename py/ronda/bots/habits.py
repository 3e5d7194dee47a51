"""A model of a player: how likely it is to play each card of a hand.

Within a style, a card's chance is a softmax of its weighted traits. The traits depend on the
style's sight. A counting player knows the cards seen and the call. A solving player also works out
the leader's second card as if both hands were open. A reading player infers the other hand from
its plays, as the expert does, and works out that card against the answers that it expects.

Plays that are only foreseen are modelled more cheaply: the leader's second card is not worked out,
and only the next play is read.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import repeat
from math import exp
from operator import add, mul, truediv
from typing import NamedTuple

from ronda.bots.compact import Hand, Turn
from ronda.bots.counting import Deal, Hands, after_playing, dealt_hands, holding_chances
from ronda.bots.model import Sight, Style, Styles
from ronda.bots.traits import Appraiser, AtOnce, Held, Keeping, Later, Play, plays_of
from ronda.rules import HAND_SIZE
from ronda.slices import Work

# The share of plays put down to whim, so that no hand is ever ruled out by odd play.
WHIM = 0.01
# Replies less likely than this are not planned for. One that is played still rules out no hand.
UNLIKELY = 0.12
LEADERS_SECOND = 2  # the play's number in the deal
FORESEEN_SECOND = 4  # the row of weights for that play, after those of the four free plays
PLAYS_PER_SLICE = 100
KEEPINGS_PER_SLICE = 16


Ranks = tuple[int, ...]


class Belief:
    """What a player makes of the other's hand, before it looks at its own."""

    def __init__(self, hands: Hands) -> None:
        self.hands = hands

    @cached_property
    def holding(self) -> list[float]:
        return holding_chances(self.hands)


class Traits(NamedTuple):
    at_once: dict[Held, AtOnce]
    later: dict[Keeping, Later]


class Habits:
    """The model of one deal. A reading player takes the other to have the `supposed` styles."""

    def __init__(self, deal: Deal, supposed: Styles) -> None:
        self._deal = deal
        self._supposed = supposed
        self._counted: dict[tuple[int, Ranks], Belief] = {}
        self._readings: dict[Ranks, Belief] = {}
        self._unread: dict[tuple[Ranks, int], Belief] = {}

    def split(
        self, hands: Hands, turn: Turn, styles: Styles, unlikely: float = 0
    ) -> Work[dict[int, Hands]]:
        """For each rank that may be played now, the hands that its player would be left with.

        A play with a chance below `unlikely` is left out, and the hand's others share its weight.
        """
        left: dict[int, Hands] = {}
        free = []
        for hand, weight in hands.items():
            if hand[0] == hand[-1]:
                left.setdefault(hand[0], {})[hand[1:]] = weight
            else:
                free.append(hand)
        if not free:
            return left

        mixed = yield from self.mixed_chances(free, turn, styles, unlikely)
        yield
        for hand, group in zip(free, _groups(mixed, len(mixed) // len(free)), strict=True):
            weight = hands[hand] / sum(group)
            for play, chance in zip(plays_of(hand), group, strict=True):
                if chance:
                    left.setdefault(play.rank, {})[play.left] = weight * chance
        return left

    def mixed_chances(
        self, hands: Sequence[Hand], turn: Turn, styles: Styles, unlikely: float
    ) -> Work[list[float]]:
        """`chances` over all styles and whim, with 0 for those below `unlikely`."""
        by_style = yield from self.chances(hands, turn, styles)
        mixed: Iterator[float] = repeat(WHIM / len(plays_of(hands[0])))
        for style, chances in zip(styles, by_style, strict=True):
            mixed = map(add, mixed, map(mul, chances, repeat(style.chance * (1 - WHIM))))
        return [chance if chance >= unlikely else 0.0 for chance in mixed]

    def chances(self, hands: Sequence[Hand], turn: Turn, styles: Styles) -> Work[list[list[float]]]:
        """By style, without whim: the chance of each of `plays_of` these hands, one after another.

        The hands must all have two ranks, or all three, as those that fit one call do.
        """
        plays = [play for hand in hands for play in plays_of(hand)]
        row, count = self._row(turn), len(plays) // len(hands)
        # Only a style that looks ahead needs the later traits, and the others can share its first.
        seen: dict[Sight, Traits] = {}
        for style in styles:
            if style.later and style.sight not in seen:
                seen[style.sight] = yield from self.traits(plays, turn, style.sight)
        counted = seen.get("counting") or seen.get("solving")
        found = []
        for style in styles:
            if style.later:
                traits = seen[style.sight]
            else:
                traits = counted = counted or (yield from self.traits(plays, turn, None))
            found.append(_softmax(_appeals(plays, traits, style, row), count))
            if len(plays) > PLAYS_PER_SLICE:
                yield
        yield
        return found

    def traits(self, plays: Sequence[Play], turn: Turn, sight: Sight | None) -> Work[Traits]:
        """With no sight, only the traits at once, by counting."""
        if sight == "reading" and turn.ranks:
            others = yield from self._read(turn.ranks)
        else:
            others = self._count((len(turn.ranks) + 1) % 2, turn.faced)
        appraiser = Appraiser(turn, self._deal.unseen, others.holding)
        at_once = {held: appraiser.at_once(held) for held in {play.held for play in plays}}
        if not sight:
            return Traits(at_once, {})
        keepings = {play.keeps for play in plays}
        if len(turn.ranks) < LEADERS_SECOND:
            keepings.update([play.also_keeps for play in plays if play.also_keeps])
        later = appraiser.later(keepings)
        yield
        if self._row(turn) == LEADERS_SECOND and sight != "counting":
            orders: dict[int, dict[int, Hands]] = {}
            for rank, _ in at_once if sight == "reading" else ():
                answers = self.split(others.hands, turn.after(rank), self._supposed, UNLIKELY)
                orders[rank] = yield from answers
            for done, keeping in enumerate(keepings, 1):
                (rank, _), (kept, _) = keeping
                if orders:
                    net = appraiser.played_out(rank, kept, orders[rank])
                else:
                    net = appraiser.solved(rank, kept, others.hands)
                later[keeping] = net, later[keeping][1], later[keeping][2]
                if done % KEEPINGS_PER_SLICE == 0:
                    yield
        return Traits(at_once, later)

    def _row(self, turn: Turn) -> int:
        foreseen = len(turn.ranks) == LEADERS_SECOND > len(self._deal.ranks)
        return FORESEEN_SECOND if foreseen else len(turn.ranks)

    def _count(self, place: int, played: Ranks) -> Belief:
        """About the player at this place, from the cards alone."""
        if (place, played) not in self._counted:
            if played:
                hands = after_playing(self._count(place, played[:-1]).hands, played[-1:])
            else:
                hands = dealt_hands(self._deal.unseen, self._deal.call(place))
            self._counted[place, played] = Belief(hands)
        return self._counted[place, played]

    def _read(self, ranks: Ranks) -> Work[Belief]:
        """About whoever made the last of these plays, from how it played."""
        if ranks in self._readings:
            return self._readings[ranks]
        earlier, rank = ranks[:-2], ranks[-1]
        before = (yield from self._read(earlier)) if earlier else self._count(len(ranks) - 1, ())
        if len(ranks) > len(self._deal.ranks) + 1:
            if (earlier, rank) not in self._unread:
                self._unread[earlier, rank] = Belief(after_playing(before.hands, (rank,)))
            return self._unread[earlier, rank]
        turn = self._deal.turn(ranks[:-1])
        hands = yield from self.having_played(before.hands, turn, rank, self._supposed)
        self._readings[ranks] = Belief(hands)
        return self._readings[ranks]

    def having_played(self, hands: Hands, turn: Turn, rank: int, styles: Styles) -> Work[Hands]:
        """What is left of the hands, each weighted by its chance of playing this rank."""
        holders = {hand: weight for hand, weight in hands.items() if rank in hand}
        return (yield from self.split(holders, turn, styles))[rank]


def _appeals(plays: Sequence[Play], traits: Traits, style: Style, row: int) -> list[float]:
    # The search's innermost loops, so the sums are spelled out.
    a, b, c, d, e = style.at_once[row]
    first = {
        held: exp(a * v + b * w + c * x + d * y + e * z)
        for held, (v, w, x, y, z) in traits.at_once.items()
    }
    if not style.later:
        return [first[play.held] for play in plays]
    a, b, c = style.later[row]
    later = traits.later
    if row >= LEADERS_SECOND:
        # A hand of two keeps one card, and no other play keeps it in the same way.
        return [
            first[play.held] * exp(a * x + b * y + c * z)
            for play in plays
            for x, y, z in [later[play.keeps]]
        ]
    then: dict[Keeping | None, float] = {
        keeping: exp(a * x + b * y + c * z) for keeping, (x, y, z) in later.items()
    }
    then[None] = 1.0
    return [first[play.held] * then[play.keeps] * then[play.also_keeps] for play in plays]


def _softmax(appeals: list[float], count: int) -> list[float]:
    """Each appeal as a share of its hand's, where a hand has two or three."""
    totals = list(map(add, appeals[::count], appeals[1::count]))
    if count == HAND_SIZE:
        totals = list(map(add, totals, appeals[2::count]))
    for place in range(count):
        appeals[place::count] = map(truediv, appeals[place::count], totals)
    return appeals


def _groups(values: list[float], size: int) -> Iterator[tuple[float, ...]]:
    return zip(*[iter(values)] * size, strict=True)
