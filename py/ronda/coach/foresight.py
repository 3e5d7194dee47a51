"""What a player can work out from their own view: a card's play, the replies to it, the ending."""

from typing import NamedTuple

from ronda import engine
from ronda.bots.compact import CARD, rank_of
from ronda.bots.counting import counted_hands
from ronda.bots.expert import appraise
from ronda.cards import Card
from ronda.events import Played
from ronda.slices import finish
from ronda.state import State
from ronda.view import View, view_of


class Threat(NamedTuple):
    """A capture that the opponent can make with any card of one rank."""

    reply: Played
    chance: float  # that it holds one, by the unseen cards and its call

    @property
    def cost(self) -> float:
        return self.chance * gain(self.reply)


Threats = dict[int, Threat]  # by rank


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


def gain(play: Played) -> float:
    """In points of margin, as the expert counts them."""
    return CARD * play.captured + sum(play.bonuses.values())


def threats(view: View, card: Card) -> Threats:
    """Each capture that the opponent may be able to make straight after this card."""
    hands, theirs = counted_hands(view), after(view, card)._replace(seat=1 - view.seat)
    found = {}
    for answer in {unseen.rank: unseen for unseen in view.unseen if theirs.takes(unseen)}.values():
        rank = rank_of(answer)
        if holding := sum(ways for hand, ways in hands.items() if rank in hand):
            found[answer.rank] = Threat(play_of(theirs, answer), holding / sum(hands.values()))
    return found


def best_ending(view: View, card: Card) -> State:
    """The last deal played out from this card, with both sides at their best. Calls are unpaid."""
    capturers = [event.seat for event in view.history if isinstance(event, Played) and event.taken]
    state = State(
        rules=view.rules,
        leader=view.leader,
        turn=view.seat,
        stock=(),
        table=view.table,
        hands=(view.unseen, view.hand) if view.seat else (view.hand, view.unseen),
        captured=view.captured,
        scores=view.scores,
        deal=view.deal,
        dropped=view.dropped,
        last_capturer=capturers[-1],
        history=view.history,
    )
    return played_out(engine.play(state, card))


def played_out(state: State) -> State:
    """The end of the last deal, with both sides at their best."""
    while state.turn is not None:
        state = engine.play(state, finish(appraise(view_of(state, state.turn, (0, 0)))).best)
    return state
