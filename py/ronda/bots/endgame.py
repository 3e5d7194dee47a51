"""The sixth deal, solved exactly: the unseen cards are the opponent's hand."""

from typing import NamedTuple

from ronda.bots.compact import (
    CARD,
    ESTE,
    MESA,
    NO_RANK,
    Hand,
    hand_of,
    outcomes,
    rank_of,
    table_of,
    without,
)
from ronda.bots.counting import counted_hands
from ronda.events import Played
from ronda.view import View


class Result(NamedTuple):
    """What the rest of the round brings the searching seat. Compared field by field."""

    margin: float  # against the best defence
    cards: int  # likewise; more cards win a round that is level on points
    hope: float  # the margin if the opponent slips


class _Position(NamedTuple):
    table: int
    dropped: int
    hand: Hand  # of the side to play
    other_hand: Hand
    side: int  # +1 for the searching seat, -1 for its opponent
    sweeper: int


def solve(view: View) -> dict[int, Result]:
    """The result of playing each rank in hand."""
    (theirs,) = counted_hands(view)
    capturers = [e.seat for e in view.history if isinstance(e, Played) and e.taken]
    sweeper = 1 if capturers[-1] == view.seat else -1
    hand = hand_of(view.hand)
    position = _Position(table_of(view.table), rank_of(view.dropped), hand, theirs, 1, sweeper)
    return {rank: _play(position, rank) for rank in hand}


def _play(position: _Position, rank: int) -> Result:
    before, este_rank, hand, other_hand, side, sweeper = position
    table, gain, dropped = outcomes(before)[rank]
    gain += ESTE * (rank == este_rank)
    cards = 0
    if dropped == NO_RANK:
        sweeper = side
        cards = (before ^ table).bit_count() + 1

    if other_hand:
        following = _Position(table, dropped, other_hand, without(hand, rank), -side, sweeper)
        rest = _best(following)
    else:
        gain -= MESA * (not table)
        swept = sweeper * table.bit_count()
        rest = Result(CARD * swept, swept, CARD * swept)
    return Result(rest.margin + side * gain, rest.cards + side * cards, rest.hope + side * gain)


def _best(position: _Position) -> Result:
    results = [_play(position, rank) for rank in dict.fromkeys(position.hand)]
    if position.side > 0:
        return max(results)
    return min(results)._replace(hope=sum(result.hope for result in results) / len(results))
