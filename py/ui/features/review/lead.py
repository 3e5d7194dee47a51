"""Who was ahead after each move, and the deal that decided the round."""

from collections.abc import Sequence

from ronda.rules import CARD_POINTS, HAND_SIZE
from ronda.state import State

DEAL_MOVES = 2 * HAND_SIZE
# More points than this are a clear lead, and so is a third of the final one.
CLEAR_LEAD = 2.5


def lead_of(state: State) -> float:
    """Seat 0's, in points plus half the cards. At the round's end that is the final margin."""
    own, other = (
        sum(score) - score.cards + CARD_POINTS * captured / 2
        for score, captured in zip(state.scores, state.captured, strict=True)
    )
    return own - other


def deciding_deal(leads: Sequence[float], winner: int) -> int:
    """The one in which the winner went clearly ahead, to stay so at the end of every later deal."""
    ends = [-lead if winner else lead for lead in leads[::DEAL_MOVES]]
    clearly = min(CLEAR_LEAD, ends[-1] / 3)
    return 1 + max(deal for deal, lead in enumerate(ends[:-1]) if lead <= clearly)
