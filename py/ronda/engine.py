"""The rules at work: pure functions from one state of a round to the next."""

from typing import TypeVar

from ronda.cards import Card, Cards
from ronda.errors import IllegalMove
from ronda.events import CallPaid, CardsPaid, Dealt, Played, RoundEnded, Swept
from ronda.rules import (
    CALL_OF_COPIES,
    CALL_POINTS,
    CARD_POINTS,
    CARDS_WITHOUT_POINTS,
    ESTE_POINTS,
    HAND_SIZE,
    MESA_POINTS,
    TABLE_SIZE,
    Rules,
)
from ronda.state import Called, Score, State

T = TypeVar("T")


def open_round(rules: Rules, deck: Cards, players: int, leader: int) -> State:
    first_hands = players * HAND_SIZE
    return _deal(
        State(
            rules=rules,
            leader=leader,
            turn=leader,
            stock=deck[:first_hands] + deck[first_hands + TABLE_SIZE :],
            table=rules.opening_table(deck, players),
            hands=((),) * players,
            captured=(0,) * players,
            scores=(Score(),) * players,
        )
    )


def play(state: State, card: Card) -> State:
    """Play a card for the seat in turn, and settle the deal or round if that ends it."""
    seat = state.turn
    if seat is None:
        raise IllegalMove(f"{card} cannot be played: the round is over")
    if card not in state.hands[seat]:
        raise IllegalMove(f"{card} is not in the hand of seat {seat}, whose turn it is")

    state = _put_down(state, seat, card)
    if any(state.hands):
        return state
    state = _pay_calls(state)
    if state.deal < state.rules.deals:
        return _deal(state)
    return _end_round(_pay_cards(_sweep(state)))


def _deal(state: State) -> State:
    players = len(state.hands)
    starts = ((seat - state.leader) % players * HAND_SIZE for seat in range(players))
    hands = tuple(state.stock[start : start + HAND_SIZE] for start in starts)
    calls = tuple(call_of(hand) if state.rules.points else None for hand in hands)
    kinds = tuple(called.call if called else None for called in calls)
    return state._replace(
        deal=state.deal + 1,
        turn=state.leader,
        stock=state.stock[players * HAND_SIZE :],
        hands=hands,
        calls=calls,
        dropped=None,
        history=(*state.history, Dealt(state.deal + 1, state.table, kinds)),
    )


def call_of(hand: Cards) -> Called | None:
    ranks = [card.rank for card in hand]
    rank = max(ranks, key=ranks.count)
    call = CALL_OF_COPIES.get(ranks.count(rank))
    return Called(call, rank) if call else None


def _put_down(state: State, seat: int, card: Card) -> State:
    rules = state.rules
    hands = _with(state.hands, seat, tuple(held for held in state.hands[seat] if held != card))
    taken = rules.capture(state.table, card)
    table = tuple(c for c in state.table if c not in taken) if taken else (*state.table, card)
    is_last_card = state.deal == rules.deals and not any(hands)
    este = rules.points and state.dropped is not None and state.dropped.rank == card.rank
    mesa = rules.points and not table and not is_last_card
    played = Played(seat, card, taken, este, mesa)
    score = state.scores[seat]
    score = score._replace(
        este=score.este + ESTE_POINTS * este, mesa=score.mesa + MESA_POINTS * mesa
    )
    return state._replace(
        turn=(seat + 1) % len(hands),
        hands=hands,
        table=table,
        captured=_with(state.captured, seat, state.captured[seat] + played.captured),
        scores=_with(state.scores, seat, score),
        dropped=None if taken else card,
        last_capturer=seat if taken else state.last_capturer,
        history=(*state.history, played),
    )


def _pay_calls(state: State) -> State:
    """The best call takes the worth of all calls, and equal calls share it."""
    calls = {seat: called for seat, called in enumerate(state.calls) if called}
    if not calls:
        return state
    pot = sum(CALL_POINTS[called.call] for called in calls.values())
    best = max(calls.values(), key=lambda called: (CALL_POINTS[called.call], called.rank))
    winners = [seat for seat, called in calls.items() if called == best]
    share = pot // len(winners)
    for seat in winners:
        score = state.scores[seat]
        state = state._replace(
            scores=_with(state.scores, seat, score._replace(calls=score.calls + share)),
            history=(*state.history, CallPaid(seat, best.call, best.rank, share)),
        )
    return state


def _sweep(state: State) -> State:
    seat = state.last_capturer if state.rules.last_capturer_sweeps else _most_captures(state)
    if seat is None or not state.table:
        return state
    return state._replace(
        table=(),
        captured=_with(state.captured, seat, state.captured[seat] + len(state.table)),
        history=(*state.history, Swept(seat, state.table)),
    )


def _pay_cards(state: State) -> State:
    seat = _most_captures(state)
    points = CARD_POINTS * (state.captured[seat] - CARDS_WITHOUT_POINTS)
    if not state.rules.points or points <= 0:
        return state
    return state._replace(
        scores=_with(state.scores, seat, state.scores[seat]._replace(cards=points)),
        history=(*state.history, CardsPaid(seat, state.captured[seat], points)),
    )


def _end_round(state: State) -> State:
    standings = list(zip(map(sum, state.scores), state.captured, strict=True))
    best = max(standings)
    drawn = state.rules.draws and standings.count(best) > 1
    winner = None if drawn else standings.index(best)
    level = state.rules.points and len({points for points, _ in standings}) == 1
    return state._replace(
        turn=None,
        calls=(None,) * len(state.hands),
        dropped=None,
        winner=winner,
        history=(*state.history, RoundEnded(winner, on_cards=level and not drawn)),
    )


def _most_captures(state: State) -> int:
    return state.captured.index(max(state.captured))


def _with(per_seat: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*per_seat[:seat], value, *per_seat[seat + 1 :])
