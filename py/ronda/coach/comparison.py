"""Two cards of one hand side by side, and what counting says about the opponent's answers."""

from collections.abc import Callable

from ronda.bots.compact import rank_of
from ronda.bots.counting import counted_hands
from ronda.bots.forecast import Forecast
from ronda.cards import Card, Cards
from ronda.coach.reason import Kind, Reason
from ronda.view import View


class Comparison:
    """`best` is the search's forecast for `card`, and `rival` that for `other`."""

    def __init__(
        self, view: View, card: Card, other: Card, best: Forecast, rival: Forecast
    ) -> None:
        self.view = view
        self.card = card
        self.other = other
        self.best = best
        self.rival = rival
        self.unseen = view.unseen
        self._hands = counted_hands(view)
        possible = {rank for hand in self._hands for rank in hand}
        self._answers = {c.rank: c for c in self.unseen if rank_of(c) in possible}.values()

    def reason(
        self, kind: Kind, figure: int = 0, other_figure: int = 0, shown: Card | None = None
    ) -> Reason:
        return Reason(kind, self.card, self.other, figure, other_figure, shown)

    def after(self, card: Card) -> View:
        """The view with the table that this card leaves."""
        taken = self.view.takes(card)
        table = tuple(lying for lying in self.view.table if lying not in taken)
        return self.view._replace(table=table if taken else (*table, card))

    def copies_unseen(self, card: Card) -> int:
        return sum(unseen.rank == card.rank for unseen in self.unseen)

    def replies(self, card: Card) -> dict[Card, Cards]:
        """The captures open to the opponent after this card: one for each rank it may hold."""
        after = self.after(card)
        return {answer: taken for answer in self._answers if (taken := after.takes(answer))}

    def risk(self, card: Card, feared: Callable[[Cards], bool]) -> int:
        """The chance in per cent that the opponent holds such a reply, by cards seen and call."""
        ranks = {rank_of(answer) for answer, taken in self.replies(card).items() if feared(taken)}
        held = sum(ways for hand, ways in self._hands.items() if not ranks.isdisjoint(hand))
        chance = held / sum(self._hands.values())
        # 0 and 100 are kept for what is certain.
        return round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)
