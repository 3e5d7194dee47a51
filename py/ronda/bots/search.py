"""Deals one to five: the best plan to the end of the deal, against every hand at once.

The searching seat never chooses by a card that it has not seen. Each of its later choices is made
for all the hands that could have produced the opponent's plays up to there.
"""

from typing import NamedTuple

from ronda.bots.compact import ESTE, Hand, Turn, hand_of, outcomes, without
from ronda.bots.counting import Deal, Hands, deals_of, less, opponents_dealt_hands
from ronda.bots.fitted import LAST_TABLE_WEIGHT, TABLE_WEIGHT
from ronda.bots.habits import Styles, likely_styles, split_by_play
from ronda.bots.outlook import first_capture
from ronda.slices import Work
from ronda.view import View

# Replies less likely than this are not planned for. One that is played still rules out no hand.
UNLIKELY = 0.12


class Worth(NamedTuple):
    margin: float  # in points, from here to the deal's end
    left: float  # the part of it that lies in the table left for the next deal


class Search:
    """The private methods give sums over the opponent's hands, each times its weight."""

    def __init__(
        self, deal: Deal, hand: Hand, hands: Hands, styles: Styles, table_weight: float
    ) -> None:
        total = sum(hands.values())
        self.hands = {held: weight / total for held, weight in hands.items()}  # the opponent's
        self.styles = styles
        self._deal = deal
        self._hand = hand
        self._table_weight = table_weight
        self._start = deal.turn(deal.ranks)

    def worths(self) -> Work[dict[int, Worth]]:
        """What to expect from playing each rank in hand."""
        worths = {}
        for rank in dict.fromkeys(self._hand):
            worths[rank] = yield from self._play(self._start, self._hand, rank, self.hands)
        return worths

    def replies(self, rank: int) -> Work[dict[int, float]]:
        """The chance of each answer to `rank`, as the plan has it."""
        if () in self.hands:
            return {}
        replies = yield from self._replies(self._start.after(rank), self.hands)
        return {reply: sum(hands.values()) for reply, hands in replies.items()}

    def _replies(self, turn: Turn, hands: Hands) -> Work[dict[int, Hands]]:
        return split_by_play(hands, self._deal, turn, self.styles, UNLIKELY)

    def _play(self, turn: Turn, hand: Hand, rank: int, hands: Hands) -> Work[Worth]:
        """Of playing `rank`, and then the best card after each reply."""
        gain, turn, hand = turn.gain(rank), turn.after(rank), without(hand, rank)
        margin = left = 0.0
        if len(hand) <= 1:
            margin, left, hands = self._play_out(gain, turn, hand, hands)
        if not hands:
            return Worth(margin, left)

        for reply, still_possible in (yield from self._replies(turn, hands)).items():
            following, plans = turn.after(reply), []
            for mine in dict.fromkeys(hand):
                plans.append((yield from self._play(following, hand, mine, still_possible)))
            best = max(plans)
            margin += best.margin + (gain - turn.gain(reply)) * sum(still_possible.values())
            left += best.left
            yield
        return Worth(margin, left)

    def _play_out(
        self, gain: float, turn: Turn, hand: Hand, hands: Hands
    ) -> tuple[float, float, Hands]:
        """With no choice left to us: the worth of the hands that need no model, and the others.

        Most need none, since it seldom matters in which order the last two cards are played.
        """
        unseen = less(self._deal.unseen, turn.ranks + hand)
        points, left, undecided = 0.0, 0.0, {}
        for theirs, weight in hands.items():
            first, last = theirs[:1], theirs[1:]
            loss, table = ending = _ending(turn, first + hand + last)
            if last and ending != _ending(turn, last + hand + first):
                undecided[theirs] = weight
            else:
                points += weight * (gain - loss)
                left += weight * self._table_weight * first_capture(table, less(unseen, theirs))
        return points + left, left, undecided


def _ending(turn: Turn, ranks: tuple[int, ...]) -> tuple[float, int]:
    """The margin of these plays for whoever makes the first, and the table that they leave."""
    table, dropped, margin, side = turn.table, turn.dropped, 0.0, 1
    for rank in ranks:
        este = ESTE if rank == dropped else 0.0
        table, gain, dropped = outcomes(table)[rank]
        margin += side * (gain + este)
        side = -side
    return margin, table


def search_from(view: View) -> Work[Search]:
    """For the seat in turn: learn the opponent's style, and read its hand from its plays."""
    *finished, deal = deals_of(view)
    hand, their_place = hand_of(view.hand), (len(deal.ranks) + 1) % 2
    styles = yield from likely_styles(finished, their_place)
    hands = opponents_dealt_hands(deal, hand)
    for number in range(their_place, len(deal.ranks), 2):
        turn, rank = deal.turn(deal.ranks[:number]), deal.ranks[number]
        holders = {held: weight for held, weight in hands.items() if rank in held}
        hands = (yield from split_by_play(holders, deal, turn, styles))[rank]
    # The table that is left counts for the leader, who plays first in the next deal too.
    weight = LAST_TABLE_WEIGHT if view.deal + 1 == view.rules.deals else TABLE_WEIGHT
    return Search(deal, hand, hands, styles, weight if view.seat == view.leader else -weight)
