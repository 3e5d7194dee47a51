"""The costliest choices of a Classic round, each judged on what its player could know."""

from typing import NamedTuple

from ronda.bots.expert import appraise
from ronda.cards import Card
from ronda.record import Round
from ronda.slices import Work
from ronda.view import View, view_of

# Smaller differences say more about the expert's model than about the play.
SMALLEST_LOSS = 0.25
VERDICTS_PER_SEAT = 3


class Verdict(NamedTuple):
    move: int  # counted from 1
    seat: int
    played: Card
    better: Card
    loss: float  # expected points of margin


def judge(view: View, played: Card, move: int) -> Work[Verdict | None]:
    best, losses = yield from appraise(view)
    if losses[played] < SMALLEST_LOSS:
        return None
    return Verdict(move, view.seat, played, best, losses[played])


def review(played: Round) -> Work[list[Verdict]]:
    """By seat, and for each seat the costliest first."""
    found: list[list[Verdict]] = [[] for _ in range(played.players)]
    no_wins = (0,) * played.players
    for move, (card, state) in enumerate(zip(played.moves, played.states(), strict=False), 1):
        assert state.turn is not None
        if verdict := (yield from judge(view_of(state, state.turn, no_wins), card, move)):
            found[verdict.seat].append(verdict)
        yield
    return [
        verdict
        for verdicts in found
        for verdict in sorted(verdicts, key=lambda verdict: -verdict.loss)[:VERDICTS_PER_SEAT]
    ]
