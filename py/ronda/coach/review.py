"""The costliest choices of a Classic round, each judged on what its player could know."""

from functools import reduce
from typing import Literal, NamedTuple

from ronda import engine
from ronda.bots.calibration import SMALLEST_LOSS
from ronda.bots.expert import appraise
from ronda.bots.forecast import Ending, forecasts
from ronda.cards import Card
from ronda.coach.advice import Advice, advice_against, in_points, is_exact
from ronda.coach.sequel import Sequel, sequel_of
from ronda.events import Played
from ronda.record import Round
from ronda.slices import Work
from ronda.state import State
from ronda.view import View, view_of

VERDICTS_PER_SEAT = 3
LOSS, DRAW, WIN = range(3)


class Verdict(NamedTuple):
    move: int  # counted from 1
    seat: int
    played: Card
    advice: Advice  # its reason compares the best card with the one played
    loss: float
    sequel: Sequel
    line: tuple[Played, ...]  # in the sixth deal, the better card's best line to the round's end
    outcome: Literal["win", "draw"] | None  # what that line makes of a round that ended worse


class Review(NamedTuple):
    verdicts: tuple[Verdict, ...]  # by seat, and for each seat the costliest first
    given_away: tuple[float, ...]  # for each seat, the sum of all losses large enough to trust


class _Slip(NamedTuple):
    move: int
    loss: float
    changes_result: bool


def review(played: Round) -> Work[Review]:
    slips: list[list[_Slip]] = [[] for _ in range(played.players)]
    states: list[State] = []
    for state in played.states():
        states.append(state)
        yield
    for move, (card, state) in enumerate(zip(played.moves, states, strict=False), 1):
        view = _view(state)
        loss = in_points(view, (yield from appraise(view)).losses[card])
        yield
        changes_result = is_exact(view) and (yield from _changes_result(state, card))
        if changes_result or (loss > 0 if is_exact(view) else loss >= SMALLEST_LOSS):
            slips[view.seat].append(_Slip(move, loss, changes_result))
        yield

    verdicts = []
    for own in slips:
        for place, slip in enumerate(sorted(own, key=lambda slip: -slip.loss)):
            if place < VERDICTS_PER_SEAT or slip.changes_result:
                verdicts.append((yield from _verdict(states, played.moves[slip.move - 1], slip)))
                yield
    return Review(tuple(verdicts), tuple(sum((slip.loss for slip in own), 0.0) for own in slips))


def _changes_result(state: State, card: Card) -> Work[bool]:
    view = _view(state)
    found = yield from forecasts(view)
    yield
    ends = (_end(state, found[first].ending) for first in (next(iter(found)), card))
    best, chosen = (_result(end, view.seat) for end in ends)
    return best > chosen


def _verdict(states: list[State], card: Card, slip: _Slip) -> Work[Verdict]:
    state, real_end = states[slip.move - 1], states[-1]
    view = _view(state)
    found = yield from forecasts(view)
    yield
    advice = yield from advice_against(view, found, card)
    yield
    better = advice.options[0].card
    end = _end(state, found[better].ending)
    line = tuple(e for e in end.history[len(state.history) :] if isinstance(e, Played))

    outcome: Literal["win", "draw"] | None = None
    result = _result(end, view.seat)
    # If the opponent handed the result back, the better card would have changed nothing.
    if slip.changes_result and (real_end.turn is not None or _result(real_end, view.seat) < result):
        outcome = "win" if result == WIN else "draw"
    sequel = sequel_of(state, better, real_end, end if line else None)
    return Verdict(slip.move, view.seat, card, advice, slip.loss, sequel, line, outcome)


def _view(state: State) -> View:
    assert state.turn is not None
    return view_of(state, state.turn, (0, 0))


def _end(state: State, ending: Ending | None) -> State:
    return reduce(engine.play, ending.line if ending else (), state)


def _result(end: State, seat: int) -> int:
    return DRAW if end.winner is None else WIN if end.winner == seat else LOSS
