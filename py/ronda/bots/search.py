"""Deals one to five: the best plan to the end of the deal, against every hand at once.

The searching seat never chooses by a card that it has not seen. Each of its later choices is made
for all the hands that could have produced the opponent's plays up to there.
"""

from ronda.bots.compact import ESTE, NO_RANK, Hand, Turn, exchanges, hand_of, outcomes, without
from ronda.bots.counting import Deal, Hands, deals_of, less, opponents_dealt_hands
from ronda.bots.habits import UNLIKELY, Habits
from ronda.bots.learning import learnt
from ronda.bots.model import Model, Styles, shipped
from ronda.bots.outlook import Outlook
from ronda.slices import Work
from ronda.view import View


class Search:
    """Values are expected points of margin, times the weight of the hands they are for."""

    def __init__(
        self, deal: Deal, hand: Hand, hands: Hands, habits: Habits, styles: Styles, outlook: float
    ) -> None:
        self.hands = hands  # that the opponent may hold now
        self._total = sum(hands.values())
        self._hand = hand
        self._habits = habits
        self._styles = styles
        self._start = deal.turn(deal.ranks)
        self._unseen = less(deal.unseen, hand + deal.ranks)
        self._outlook = Outlook(sum(self._unseen) - len(next(iter(hands))))
        self._table_weight = -outlook if len(deal.ranks) % 2 else outlook
        self._splits: dict[tuple[int, ...], dict[int, Hands]] = {}

    def worths(self) -> Work[dict[int, float]]:
        """The expected margin from playing each rank in hand."""
        worths = {}
        for rank in dict.fromkeys(self._hand):
            value = yield from self._value(self._start, self._hand, rank, self.hands)
            worths[rank] = value / self._total
        return worths

    def replies(self, rank: int) -> Work[dict[int, float]]:
        """The chance of each answer to `rank`, as the plan has it."""
        replies = yield from self._replies(self._start.after(rank), self.hands)
        return {reply: sum(left.values()) / self._total for reply, left in replies.items()}

    def left_behind(self, rank: int) -> Work[float]:
        """The part of a rank's worth that lies in the table at the deal's end."""
        value = yield from self._left_behind(self._start, self._hand, rank, self.hands)
        return value / self._total

    def _value(self, turn: Turn, hand: Hand, rank: int, hands: Hands) -> Work[float]:
        """Of playing `rank`, and then the best card after each reply."""
        gain, after, hand = turn.gain(rank), turn.after(rank), without(hand, rank)
        if () in hands:
            return hands[()] * (gain + self._table_worth(after.table))
        if len(next(iter(hands))) == 1:
            return self._play_out(after, hand, hands, gain)
        if len(hand) == 1:
            return (yield from self._last_choice(after, hand[0], hands, gain))

        value = 0.0
        for reply, left in (yield from self._replies(after, hands)).items():
            self._unseen[reply] -= 1
            best, _ = yield from self._best(after.after(reply), hand, left)
            self._unseen[reply] += 1
            value += best + (gain - after.gain(reply)) * sum(left.values())
        yield
        return value

    def _best(self, turn: Turn, hand: Hand, hands: Hands) -> Work[tuple[float, int]]:
        """The best value, and the rank that has it."""
        found = []
        for rank in dict.fromkeys(hand):
            found.append(((yield from self._value(turn, hand, rank, hands)), rank))
        return max(found)

    def _last_choice(self, turn: Turn, kept: int, hands: Hands, gain: float) -> Work[float]:
        """The follower plays one of two cards, we play `kept`, and it plays the other."""
        gains = list(exchanges(turn.table)[kept])
        if turn.dropped != NO_RANK:
            gains[turn.dropped] -= ESTE
        ours = [outcomes(reply.table)[kept] for reply in outcomes(turn.table)]
        ends = [(outcomes(table), dropped) for table, _, dropped in ours]
        value, stakes, unseen = 0.0, {}, self._unseen
        table_weight, first_capture = self._table_weight, self._outlook.first_capture
        for hand, weight in hands.items():
            a, b = hand
            (after_a, drop_a), (after_b, drop_b) = ends[a], ends[b]
            (table_a, loss_a, _), (table_b, loss_b, _) = after_a[b], after_b[a]
            unseen[a] -= 1
            unseen[b] -= 1
            left_a = table_weight * first_capture(table_a, unseen)
            left_b = left_a if table_a == table_b else table_weight * first_capture(table_b, unseen)
            unseen[a] += 1
            unseen[b] += 1
            a_first = gains[a] - loss_a - ESTE * (b == drop_a) + left_a
            b_first = gains[b] - loss_b - ESTE * (a == drop_b) + left_b
            value += weight * (gain + b_first)
            if a_first != b_first:
                stakes[hand] = weight * (a_first - b_first)
        # For most hands the order changes nothing, so only the others are modelled.
        if stakes:
            mixed = yield from self._habits.mixed_chances([*stakes], turn, self._styles, UNLIKELY)
            for stake, first, second in zip(stakes.values(), mixed[::2], mixed[1::2], strict=True):
                value += stake * first / (first + second)
        return value

    def _play_out(self, turn: Turn, hand: Hand, hands: Hands, gain: float) -> float:
        """Nobody has a choice left: the opponent's last card, then ours if we follow."""
        value = 0.0
        unseen, replies, dropped = self._unseen, outcomes(turn.table), turn.dropped
        first_capture = self._outlook.first_capture
        for (reply,), weight in hands.items():
            after, loss, their_drop = replies[reply]
            margin = gain - loss - ESTE * (reply == dropped)
            if hand:
                after, last_gain, _ = outcomes(after)[hand[0]]
                margin += last_gain + ESTE * (hand[0] == their_drop)
            unseen[reply] -= 1
            margin += self._table_weight * first_capture(after, unseen)
            unseen[reply] += 1
            value += weight * margin
        return value

    def _table_worth(self, table: int) -> float:
        return self._table_weight * self._outlook.first_capture(table, self._unseen)

    def _replies(self, turn: Turn, hands: Hands) -> Work[dict[int, Hands]]:
        if () in hands:
            return {}
        if turn.ranks not in self._splits:
            split = self._habits.split(hands, turn, self._styles, UNLIKELY)
            self._splits[turn.ranks] = yield from split
        return self._splits[turn.ranks]

    def _left_behind(self, turn: Turn, hand: Hand, rank: int, hands: Hands) -> Work[float]:
        after, hand = turn.after(rank), without(hand, rank)
        if () in hands:
            return hands[()] * self._table_worth(after.table)
        value = 0.0
        for reply, left in (yield from self._replies(after, hands)).items():
            following = after.after(reply)
            self._unseen[reply] -= 1
            if hand:
                _, best = yield from self._best(following, hand, left)
                value += yield from self._left_behind(following, hand, best, left)
            else:
                value += left[()] * self._table_worth(following.table)
            self._unseen[reply] += 1
        yield
        return value


def search_from(view: View, model: Model | None = None) -> Work[Search]:
    """For the seat in turn."""
    *finished, deal = deals_of(view)
    place = len(deal.ranks) % 2
    styles, supposed, outlook = yield from learnt(model or shipped(), finished, place)
    habits, hand = Habits(deal, supposed), hand_of(view.hand)
    hands = opponents_dealt_hands(deal, hand)
    for number in range(1 - place, len(deal.ranks), 2):
        turn = deal.turn(deal.ranks[:number])
        hands = yield from habits.having_played(hands, turn, deal.ranks[number], styles)
    return Search(deal, hand, hands, habits, styles, outlook[len(finished)])
