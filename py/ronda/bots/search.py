"""Deals one to five: the best plan to the end of the deal, against every hand at once.

The searching seat never chooses by a card that it has not seen. Each of its later choices is made
for all the hands that could have produced the opponent's plays up to there.
"""

from ronda.bots.compact import ESTE, Hand, Turn, hand_of, outcomes, without
from ronda.bots.counting import Deal, Hands, deals_of, less, opponents_dealt_hands
from ronda.bots.fitted import LAST_TABLE_WEIGHT, TABLE_WEIGHT
from ronda.bots.habits import Styles, likely_styles, split_by_play
from ronda.bots.outlook import first_capture
from ronda.slices import Work
from ronda.view import View

# Replies less likely than this are not planned for. One that is played still rules out no hand.
UNLIKELY = 0.12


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

    def worths(self) -> Work[dict[int, float]]:
        """The margin to expect from each rank in hand, with the table that the deal leaves."""
        worths = {}
        for rank in dict.fromkeys(self._hand):
            worths[rank] = yield from self._play(self._start, self._hand, rank, self.hands)
        return worths

    def _play(self, turn: Turn, hand: Hand, rank: int, hands: Hands) -> Work[float]:
        """The worth of playing `rank`, and then the best card after each reply."""
        worth = turn.gain(rank) * sum(hands.values())
        turn, hand = turn.after(rank), without(hand, rank)
        if len(hand) <= 1:
            settled, hands = self._play_out(turn, hand, hands)
            worth += settled
        if not hands:
            return worth

        replies = yield from split_by_play(hands, self._deal, turn, self.styles, UNLIKELY)
        for reply, still_possible in replies.items():
            following, plans = turn.after(reply), []
            for mine in dict.fromkeys(hand):
                plans.append((yield from self._play(following, hand, mine, still_possible)))
            worth += max(plans) - turn.gain(reply) * sum(still_possible.values())
            yield
        return worth

    def _play_out(self, turn: Turn, hand: Hand, hands: Hands) -> tuple[float, Hands]:
        """With no choice left to us: the worth of the hands that need no model, and the others.

        Most need none, since it seldom matters in which order the last two cards are played.
        """
        unseen = less(self._deal.unseen, turn.ranks + hand)
        worth, undecided = 0.0, {}
        for theirs, weight in hands.items():
            first, last = theirs[:1], theirs[1:]
            loss, table = ending = _ending(turn, first + hand + last)
            if last and ending != _ending(turn, last + hand + first):
                undecided[theirs] = weight
            else:
                table_worth = self._table_weight * first_capture(table, less(unseen, theirs))
                worth += weight * (table_worth - loss)
        return worth, undecided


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
