"""Deals one to five: the best plan to the end of the deal, against every hand at once.

The searching seat never chooses by a card that it has not seen. Each of its later choices is made
for all the hands that could have produced the opponent's plays up to there.
"""

from collections.abc import Iterator

from ronda.bots.compact import ESTE, Hand, hand_of, outcomes, rank_of, table_of, without
from ronda.bots.counting import Hands, deals_of, dealt_hands, less, unseen_by
from ronda.bots.habits import Habits, Traits, Turn, style_of
from ronda.bots.outlook import Outlook
from ronda.slices import Work
from ronda.view import View


class Search:
    """Values are expected points of margin, times the weight of the hands they are for."""

    def __init__(self, view: View, style: Traits) -> None:
        deal = deals_of(view)[-1]
        opponent = 1 - view.seat
        pool = unseen_by(view, deal)
        self._view = view
        self._style = style
        self._habits = Habits(deal, opponent)
        self._start = Turn(
            table_of(view.table),
            rank_of(view.dropped),
            played=deal.ranks_played(opponent),
            faced=deal.ranks_played(view.seat),
        )
        self._unseen = less(pool, self._start.played)
        self._outlook = Outlook(view.deal + 1, sum(self._unseen) - view.hand_sizes[opponent])
        self._lead = 1 if view.leader == view.seat else -1

        self.hands = dealt_hands(pool, deal.calls[opponent])
        for turn, rank in self._habits.turns():
            self.hands = self._habits.split(self.hands, turn, style)[rank]

    def worths(self) -> Work[dict[int, float]]:
        """The expected margin from playing each rank in hand."""
        hand = hand_of(self._view.hand)
        total = sum(self.hands.values())
        worths = dict.fromkeys(hand, 0.0)
        for rank in worths:
            for value in self._branches(self._start, hand, rank, self.hands):
                worths[rank] += value / total
                yield
        return worths

    def _branches(self, turn: Turn, hand: Hand, rank: int, hands: Hands) -> Iterator[float]:
        """The value of playing `rank`, in one part for each reply."""
        table, gain, dropped = outcomes(turn.table)[rank]
        gain += ESTE * (rank == turn.dropped)
        hand = without(hand, rank)
        cards_left = len(next(iter(hands)))
        if cards_left <= 1:
            yield self._play_out(table, dropped, hand, hands, gain)
            return

        turn = Turn(table, dropped, turn.played, (*turn.faced, rank))
        for reply, left in self._habits.split(hands, turn, self._style).items():
            after, loss, their_drop = outcomes(table)[reply]
            loss += ESTE * (reply == dropped)
            following = Turn(after, their_drop, (*turn.played, reply), turn.faced)
            self._unseen[reply] -= 1
            rest = max(sum(self._branches(following, hand, mine, left)) for mine in set(hand))
            self._unseen[reply] += 1
            yield rest + (gain - loss) * sum(left.values())

    def _play_out(self, table: int, dropped: int, hand: Hand, hands: Hands, gain: float) -> float:
        """Nobody has a choice left: the opponent's last card, then ours if we follow."""
        value = 0.0
        unseen, replies = self._unseen, outcomes(table)
        for (reply,), weight in hands.items():
            after, loss, their_drop = replies[reply]
            margin = gain - loss - ESTE * (reply == dropped)
            if hand:
                after, last_gain, _ = outcomes(after)[hand[0]]
                margin += last_gain + ESTE * (hand[0] == their_drop)
            unseen[reply] -= 1
            value += weight * (margin + self._lead * self._outlook.worth(after, unseen))
            unseen[reply] += 1
        return value


def search_from(view: View) -> Work[Search]:
    """Needs a view in which the opponent still holds a card."""
    style = yield from style_of(1 - view.seat, deals_of(view)[:-1])
    search = Search(view, style)
    yield
    return search
