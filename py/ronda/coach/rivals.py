"""Two finished solo games of the same cards: which went better, and where they parted."""

from collections.abc import Iterator
from typing import NamedTuple

from ronda.position import position_of
from ronda.record import Round
from ronda.rules import CARD_POINTS
from ronda.state import State

PERSON = 0
Games = tuple[Round, Round]


class Parting(NamedTuple):
    """A stretch of moves over which two games stood in different positions."""

    move: int  # the choice that opened it, counted from 1
    seat: int  # who made that choice
    until: int | None  # the moves played when the games met again, or None if they never did
    gain: float  # in points, for the better game


class Outcome(NamedTuple):
    """How a solo game ended."""

    own: int
    other: int
    result: int  # 1 for a win, 0 for a draw and -1 for a loss

    @property
    def margin(self) -> int:
        return self.own - self.other

    @property
    def worth(self) -> tuple[int, int]:
        """What ranks games: the margin, then the result, since cards decide a level round."""
        return self.margin, self.result


def outcome(played: Round) -> Outcome:
    end = played.last_state()
    own, other = map(sum, end.scores)
    return Outcome(own, other, 0 if end.winner is None else 1 if end.winner == PERSON else -1)


def better(games: Games) -> int | None:
    first, second = (outcome(played).worth for played in games)
    return None if first == second else int(second > first)


def same_game(games: Games) -> bool:
    """Whether the same ranks were played throughout."""
    first, second = ([card.rank for card in played.moves] for played in games)
    return first == second


def parting(games: Games) -> Parting | None:
    """The stretch that gave the better game most, and the earliest of equal ones.

    None in a tie, and when cards broke a tie in which no stretch gave the winner anything.
    """
    winner = better(games)
    if winner is None:
        return None
    gainful = (each for each in _stretches(games[winner], games[1 - winner]) if each.gain > 0)
    return max(gainful, key=lambda stretch: stretch.gain, default=None)


def other_answer(games: Games) -> int | None:
    """The first move at which the computer answered otherwise in a position reached otherwise."""
    for move, seat, *_ in _stretches(*games):
        if seat != PERSON and not same_game((games[0].up_to(move - 1), games[1].up_to(move - 1))):
            return move
    return None


def _stretches(winner: Round, loser: Round) -> Iterator[Parting]:
    """Between stretches both games score alike, so the gains add up to the final gap."""
    pairs = list(zip(winner.states(), loser.states(), strict=True))
    gaps = [_margin(won) - _margin(lost) for won, lost in pairs]
    # Any two finished games have empty hands and an empty table, which is no meeting.
    together = [position_of(won) == position_of(lost) for won, lost in pairs[:-1]]
    for done in range(len(together) - 1):
        if together[done] and not together[done + 1]:
            meetings = (later for later in range(done + 1, len(together)) if together[later])
            until = next(meetings, None)
            gap_after = gaps[-1] if until is None else gaps[until]
            seat = (winner.leader + done) % winner.players
            yield Parting(done + 1, seat, until, gap_after - gaps[done])


def _margin(state: State) -> float:
    """The person's lead in points, counting the captures so far as the round's end will."""
    own, other = (
        sum(score) - score.cards + CARD_POINTS * captured / 2
        for score, captured in zip(state.scores, state.captured, strict=True)
    )
    return own - other
