"""What a player can work out from their own view: a card's play, and the replies to it."""

from typing import NamedTuple

from ronda.bots.compact import CARD, rank_of
from ronda.bots.counting import counted_hands, holding_chances
from ronda.cards import Card, Cards
from ronda.events import Played
from ronda.rules import HAND_SIZE
from ronda.view import View


class Threat(NamedTuple):
    """A capture that the opponent can make with any card of one rank."""

    reply: Played
    chance: float  # that it holds one, by the unseen cards and its call

    @property
    def cost(self) -> float:
        return self.chance * gain(self.reply)


Threats = dict[int, Threat]  # by rank


class Prospects:
    """What each card in hand does, now and next turn, and what it lays open to the opponent."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.unseen = view.unseen
        self.faced = played_in_deal(view, 1 - view.seat)
        self._chances = holding_chances(counted_hands(view))
        self.plays = {card: play_of(view, card) for card in view.hand}
        self.threats = {card: self._threats(card) for card in view.hand}

    def copies(self, rank: int) -> int:
        """The unseen cards of this rank."""
        return sum(card.rank == rank for card in self.unseen)

    def chance(self, card: Card) -> float:
        """That the opponent holds this card's rank, by the unseen cards and its call."""
        return self._chances[rank_of(card)]

    def next_turn(self, first: Card) -> dict[Card, Played]:
        """What each card kept would do after `first`, if the opponent left the table alone."""
        later = after(self.view, first)._replace(dropped=None)
        return {kept: play_of(later, kept) for kept in self.view.hand if kept != first}

    def two_turns(self, first: Card) -> int:
        """The most cards that `first` and one more can take, if the table is left alone."""
        later = (play.captured for play in self.next_turn(first).values())
        return self.plays[first].captured + max(later)

    def _threats(self, card: Card) -> Threats:
        theirs = after(self.view, card)._replace(seat=1 - self.view.seat)
        answers = {unseen.rank: unseen for unseen in self.unseen}
        return {
            rank: Threat(play_of(theirs, answer), self.chance(answer))
            for rank, answer in answers.items()
            if self.chance(answer) and theirs.takes(answer)
        }


def is_exact(view: View) -> bool:
    """In the last deal the unseen cards are the other hand, so nothing is a guess."""
    return view.deal == view.rules.deals


def play_of(view: View, card: Card) -> Played:
    taken = view.takes(card)
    is_last_card = is_exact(view) and sum(view.hand_sizes) == 1
    mesa = bool(taken) and len(taken) == len(view.table) and not is_last_card
    return Played(view.seat, card, taken, view.dropped in taken[:1], mesa)


def after(view: View, card: Card) -> View:
    """The view with the table that this card leaves."""
    taken = view.takes(card)
    table = tuple(lying for lying in view.table if lying not in taken)
    return view._replace(table=table if taken else (*table, card), dropped=None if taken else card)


def reply_to(view: View, card: Card, answer: Card) -> Played:
    """What the opponent's `answer` would do straight after this card."""
    return play_of(after(view, card)._replace(seat=1 - view.seat), answer)


def gain(play: Played) -> float:
    """In points of margin, as the expert counts them."""
    return CARD * play.captured + sum(play.bonuses.values())


def played_in_deal(view: View, seat: int) -> Cards:
    """The cards that this seat has played from its present hand."""
    played = [e.card for e in view.history if isinstance(e, Played) and e.seat == seat]
    return tuple(played[(view.deal - 1) * HAND_SIZE :])
