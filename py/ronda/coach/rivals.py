"""Two solo games of the same cards: which went better, and the choice that mattered most."""

from itertools import pairwise
from typing import NamedTuple

from ronda.cards import Card
from ronda.coach.calibration import SMALLEST_LOSS
from ronda.record import Round
from ronda.rules import CARD_POINTS, HAND_SIZE
from ronda.slices import Work
from ronda.state import State
from ronda.view import view_of

PERSON = 0
MOVES_PER_DEAL = 2 * HAND_SIZE
Games = tuple[Round, Round]


class Choice(NamedTuple):
    move: int  # counted from 1
    game: int  # the one that lost ground by it


def better(games: Games) -> int | None:
    """By the margin of points, then by the result, since cards decide a round that is level."""
    ends = [[*played.states()][-1] for played in games]
    first, second = ((_lead(end), end.winner == PERSON, end.winner is None) for end in ends)
    return None if first == second else int(second > first)


def differences(games: Games) -> list[int]:
    """The person's moves, counted from 0, at which the ranks differ. Suits never matter."""
    first, second = games
    own = range(first.leader, len(first.moves), 2)
    return [move for move in own if first.moves[move].rank != second.moves[move].rank]


def decisive(games: Games) -> Work[Choice | None]:
    """None if both chose the same ranks throughout.

    Each turning point answers for what happened from its deal until the next turning point's.
    """
    winner = better(games)
    loser = 0 if winner == 1 else 1
    states = [list(played.states()) for played in games]
    yield
    turns: dict[int, int] = {}  # moves from 0, by the first move of their deal
    for move in differences(games):
        start = move - move % MOVES_PER_DEAL
        before, card = states[loser][move], games[loser].moves[move]
        is_fork = not turns or _ranks(before) == _ranks(states[1 - loser][move])
        # From different positions, different cards may both be right: then only a slip counts.
        if start not in turns and (is_fork or (yield from _is_slip(before, card))):
            turns[start] = move

    gaps = [_lead(states[1 - loser][at]) - _lead(states[loser][at]) for at in (*turns, -1)]
    lost = dict(zip(turns.values(), (new - old for old, new in pairwise(gaps)), strict=True))
    if not lost:
        return None
    move = max(lost, key=lambda move: abs(lost[move]) if winner is None else lost[move])
    return Choice(move + 1, loser if lost[move] >= 0 else 1 - loser)


def _is_slip(before: State, card: Card) -> Work[bool]:
    from ronda.bots.expert import appraise  # noqa: PLC0415 - the scores show without waiting for it

    yield
    appraisal = yield from appraise(view_of(before, PERSON, (0, 0)))
    return appraisal.losses[card] >= SMALLEST_LOSS


def _ranks(state: State) -> list[list[int]]:
    return [sorted(card.rank for card in cards) for cards in (state.table, state.hands[PERSON])]


def _lead(state: State) -> float:
    """The person's margin of points, counting the captures so far as the round's end will."""
    own, other = (
        sum(score) - score.cards + CARD_POINTS * captured / 2
        for score, captured in zip(state.scores, state.captured, strict=True)
    )
    return own - other
