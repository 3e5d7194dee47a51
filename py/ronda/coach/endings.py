"""Fresh sixth deals to practise on, each from a round that was really played."""

import random
from collections.abc import Iterator

from ronda import engine
from ronda.bots.expert import appraise
from ronda.cards import DECK, Card, Cards
from ronda.coach.advice import advise
from ronda.coach.review import view_in_turn
from ronda.record import Round
from ronda.rules import CLASSIC, HAND_SIZE
from ronda.slices import Work
from ronda.state import State
from ronda.view import View

PERSON, PLAYERS = 0, 2
CARDS_IN_A_DEAL = PLAYERS * HAND_SIZE
MOVES_BEFORE = (CLASSIC.deals - 1) * CARDS_IN_A_DEAL
SMALLEST_GAP = 2  # points between the best rank and the next
# Playing five deals costs more than solving the sixth, so its cards are dealt several times over.
DEALINGS = 6
# The reasons that a newcomer can see coming from the two hands and the table.
PLAIN_KINDS = {"punished", "trap", "last_capture"}


def find_ending(chance: random.Random, tricky: bool) -> Work[Round]:
    """A round up to the person's first move of the sixth deal, where one rank is clearly best.

    If `tricky`, some wrong card takes more cards at once than the best does.
    """
    while True:
        played, before_last = yield from _five_deals(chance)
        for candidate, view in _sixth_deals(played, before_last, chance):
            yield
            if (yield from _is_good_question(view, tricky)):
                return candidate


def _five_deals(chance: random.Random) -> Work[tuple[Round, State]]:
    """A fresh round, and its state, with one card of the fifth deal still to be played."""
    deck: Cards = ()
    while not deck or not CLASSIC.can_open(deck, PLAYERS):
        deck = tuple(chance.sample(DECK, len(DECK)))
    leader = chance.randrange(PLAYERS)
    state, moves = engine.open_round(CLASSIC, deck, PLAYERS, leader), []
    for _ in range(MOVES_BEFORE - 1):
        moves.append(_greediest(state))
        state = engine.play(state, moves[-1])
        yield
    return Round(CLASSIC, PLAYERS, leader, deck, tuple(moves)), state


def _sixth_deals(
    played: Round, before_last: State, chance: random.Random
) -> Iterator[tuple[Round, View]]:
    """The round with its last six cards shuffled anew, and played on to the person's turn."""
    for _ in range(DEALINGS):
        stock = tuple(chance.sample(before_last.stock, CARDS_IN_A_DEAL))
        state, moves = before_last._replace(stock=stock), list(played.moves)
        while state.deal < CLASSIC.deals or state.turn != PERSON:
            moves.append(_greediest(state))
            state = engine.play(state, moves[-1])
        deck = played.deck[:-CARDS_IN_A_DEAL] + stock
        yield played._replace(deck=deck, moves=tuple(moves)), view_in_turn(state)


def _greediest(state: State) -> Card:
    assert state.turn is not None
    return max(state.hands[state.turn], key=lambda card: len(CLASSIC.capture(state.table, card)))


def _is_good_question(view: View, tricky: bool) -> Work[bool]:
    taken = {card: len(view.takes(card)) for card in view.hand}
    most = max(taken.values())
    if tricky and min(taken.values()) == most:
        return False
    best, losses = yield from appraise(view)
    gaps = [losses[card] for card in view.hand if card.rank != best.rank]
    if min(gaps, default=0) < SMALLEST_GAP or (tricky and taken[best] == most):
        return False
    advice = yield from advise(view)
    return all(advice.against(card).kind in PLAIN_KINDS for card in view.hand)
