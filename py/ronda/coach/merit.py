"""Where two games parted: was the winner's card the better play, or only the luckier one?"""

from typing import Literal, NamedTuple

from ronda.coach.advice import Advice, advise
from ronda.coach.calibration import SMALLEST_LOSS
from ronda.coach.review import view_in_turn
from ronda.record import Round
from ronda.slices import Work


class Merit(NamedTuple):
    """The winner's card against the loser's, on what the players could know."""

    kind: Literal["better", "even", "worse"]
    is_best_found: bool  # by either of them


def merit(winner: Round, loser: Round, move: int) -> Work[Merit]:
    """Each game is judged on its own past, as its review is, and a claim must hold in both."""
    ranks = winner.moves[move - 1].rank, loser.moves[move - 1].rank
    advices = []
    for played in (winner, loser):
        state = played.up_to(move - 1).last_state()
        advices.append((yield from advise(view_in_turn(state))))
    own = advices[0]
    is_found = own.is_right(winner.moves[move - 1]) or own.best.rank in ranks
    if all(_beats(advice, *ranks) for advice in advices):
        return Merit("better", is_found)
    if all(_beats(advice, *ranks[::-1]) for advice in advices):
        return Merit("worse", is_found)
    return Merit("even", is_found)


def _beats(advice: Advice, rank: int, other_rank: int) -> bool:
    options = {option.card.rank: option for option in advice.options}
    one, other = options[rank], options[other_rank]
    wins_tie_break = advice.exact and one.as_good and not other.as_good
    return wins_tie_break or other.loss - one.loss >= SMALLEST_LOSS
