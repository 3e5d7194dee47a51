"""Who was ahead after each move, and the deal that decided the round."""

from collections.abc import Sequence

from ronda.rules import CARD_POINTS, HAND_SIZE
from ronda.state import State

DEAL_MOVES = 2 * HAND_SIZE
# More points than this are a clear lead, and so is a third of the final one.
CLEAR_LEAD = 4


def lead_of(state: State) -> float:
    """Seat 0's, in points plus half the cards. At the round's end that is the final margin."""
    own, other = (
        sum(score) - score.cards + CARD_POINTS * captured / 2
        for score, captured in zip(state.scores, state.captured, strict=True)
    )
    return own - other


def deciding_deal(leads: Sequence[float], winner: int) -> int:
    """The winner's best, from when they were last behind until they were clearly ahead for good."""
    own = [-lead if winner else lead for lead in leads]
    ends = own[::DEAL_MOVES]
    last_behind = max((move for move, lead in enumerate(own) if lead < 0), default=0)
    clearly = min(CLEAR_LEAD, ends[-1] / 3)
    first = 1 + last_behind // DEAL_MOVES
    last = 1 + max(deal for deal, lead in enumerate(ends[:-1]) if lead <= clearly)
    latest_first = range(max(first, last), first - 1, -1)
    return max(latest_first, key=lambda deal: ends[deal] - ends[deal - 1])
