"""What must agree for two games of one deck to stand in the same position."""

from typing import NamedTuple

from ronda.cards import Cards
from ronda.state import State

Ranks = tuple[int, ...]


class Position(NamedTuple):
    """All that shapes the rest of a round. Suits, captured piles and points so far do not."""

    deal: int  # which, with the sizes of the hands, gives the move
    hands: tuple[Ranks, ...]
    table: Ranks
    dropped: int | None
    last_capturer: int | None


def position_of(state: State) -> Position:
    return Position(
        deal=state.deal,
        hands=tuple(map(_sorted_ranks, state.hands)),
        table=_sorted_ranks(state.table),
        dropped=state.dropped.rank if state.dropped else None,
        last_capturer=state.last_capturer,
    )


def _sorted_ranks(cards: Cards) -> Ranks:
    return tuple(sorted(card.rank for card in cards))
