"""Deals one to five: the best plan to the end of the deal, against every hand at once.

The searching seat never chooses by a card that it has not seen. Each of its later choices is made
for all the hands that could have produced the opponent's plays up to there.
"""

from ronda.bots.compact import ESTE, Hand, hand_of, outcomes, rank_of, table_of, without
from ronda.bots.counting import Hands, deals_of, dealt_hands, less, unseen_by
from ronda.bots.habits import Habits, Turn, styles_of
from ronda.bots.outlook import WEIGHTS, Outlook
from ronda.bots.styles import Style
from ronda.rules import HAND_SIZE
from ronda.slices import Work
from ronda.view import View

# Replies less likely than this are not planned for. One that is played still rules out no hand.
UNLIKELY = 0.12


class Search:
    """Values are expected points of margin, times the weight of the hands they are for."""

    def __init__(self, view: View, habits: Habits, styles: list[Style], hands: Hands) -> None:
        deal = deals_of(view)[-1]
        opponent = 1 - view.seat
        self.hands = hands  # that the opponent may hold now
        self._hand = hand_of(view.hand)
        self._habits = habits
        self._styles = styles
        self._start = Turn(
            table_of(view.table),
            rank_of(view.dropped),
            played=deal.ranks_played(opponent),
            faced=deal.ranks_played(view.seat),
        )
        self._unseen = less(unseen_by(view, deal), self._start.played)
        self._outlook = Outlook(sum(self._unseen) - view.hand_sizes[opponent])
        self._table_weight = WEIGHTS[view.deal + 1] * (1 if view.leader == view.seat else -1)

    def worths(self) -> Work[dict[int, float]]:
        """The expected margin from playing each rank in hand."""
        total = sum(self.hands.values())
        worths = {}
        for rank in dict.fromkeys(self._hand):
            worths[rank] = (
                yield from self._value(self._start, self._hand, rank, self.hands)
            ) / total
        return worths

    def replies(self, rank: int) -> Work[dict[int, float]]:
        """The chance of each answer to `rank`, as the plan has it."""
        total = sum(self.hands.values())
        table, _, dropped = outcomes(self._start.table)[rank]
        turn = Turn(table, dropped, self._start.played, (*self._start.faced, rank))
        replies = yield from self._replies(turn, self.hands)
        return {reply: sum(left.values()) / total for reply, left in replies.items()}

    def left_behind(self, rank: int) -> Work[float]:
        """The part of a rank's worth that lies in the table at the deal's end."""
        value = yield from self._left_behind(self._start, self._hand, rank, self.hands)
        return value / sum(self.hands.values())

    def _replies(self, turn: Turn, hands: Hands) -> Work[dict[int, Hands]]:
        if len(next(iter(hands))) > 1:
            return (yield from self._habits.split(hands, turn, self._styles, UNLIKELY))
        return {hand[0]: {(): weight} for hand, weight in hands.items() if hand}

    def _left_behind(self, turn: Turn, hand: Hand, rank: int, hands: Hands) -> Work[float]:
        table, _, dropped = outcomes(turn.table)[rank]
        hand = without(hand, rank)
        if () in hands:
            return hands[()] * self._table_weight * self._outlook.first_capture(table, self._unseen)
        value = 0.0
        turn = Turn(table, dropped, turn.played, (*turn.faced, rank))
        for reply, left in (yield from self._replies(turn, hands)).items():
            after, _, their_drop = outcomes(table)[reply]
            following = Turn(after, their_drop, (*turn.played, reply), turn.faced)
            self._unseen[reply] -= 1
            if hand:
                values = dict.fromkeys(hand, 0.0)
                for mine in values if len(values) > 1 else ():
                    values[mine] = yield from self._value(following, hand, mine, left)
                best = max(values, key=values.__getitem__)
                value += yield from self._left_behind(following, hand, best, left)
            else:
                capture = self._outlook.first_capture(after, self._unseen)
                value += left[()] * self._table_weight * capture
            self._unseen[reply] += 1
        return value

    def _value(self, turn: Turn, hand: Hand, rank: int, hands: Hands) -> Work[float]:
        """Of playing `rank`, and then the best card after each reply."""
        table, gain, dropped = outcomes(turn.table)[rank]
        gain += ESTE * (rank == turn.dropped)
        hand = without(hand, rank)
        if () in hands:
            capture = self._outlook.first_capture(table, self._unseen)
            return hands[()] * (gain + self._table_weight * capture)
        if len(next(iter(hands))) == 1:
            yield
            return self._play_out(table, dropped, hand, hands, gain)

        value = 0.0
        turn = Turn(table, dropped, turn.played, (*turn.faced, rank))
        replies = yield from self._habits.split(hands, turn, self._styles, UNLIKELY)
        for reply, left in replies.items():
            after, loss, their_drop = outcomes(table)[reply]
            loss += ESTE * (reply == dropped)
            following = Turn(after, their_drop, (*turn.played, reply), turn.faced)
            self._unseen[reply] -= 1
            best = float("-inf")
            for mine in dict.fromkeys(hand):
                best = max(best, (yield from self._value(following, hand, mine, left)))
            self._unseen[reply] += 1
            value += best + (gain - loss) * sum(left.values())
        return value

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
            margin += self._table_weight * self._outlook.first_capture(after, unseen)
            unseen[reply] += 1
            value += weight * margin
        return value


def search_from(view: View) -> Work[Search]:
    *finished, deal = deals_of(view)
    opponent = 1 - view.seat
    styles = yield from styles_of(opponent, finished)
    habits = Habits(deal, opponent)
    hands = dealt_hands(unseen_by(view, deal), deal.calls[opponent])
    for turn, rank in habits.turns():
        if len(turn.played) == HAND_SIZE - 1:
            hands = {(): 1.0}
        else:
            hands = (yield from habits.split(hands, turn, styles))[rank]
    return Search(view, habits, styles, hands)
