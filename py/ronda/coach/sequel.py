"""What followed a marked move. Only this looks at hidden cards, and it has no say in the marks."""

from collections.abc import Callable, Sequence
from functools import reduce
from itertools import permutations
from typing import Literal, NamedTuple

from ronda import engine
from ronda.bots.compact import CARD
from ronda.cards import Card
from ronda.events import Played
from ronda.state import State

Harm = Literal["este", "mesa", "took"]

HARMS: dict[Harm, Callable[[Played], int]] = {
    "mesa": lambda play: play.mesa,
    "este": lambda play: play.este,
    "took": lambda play: play.captured,
}


class Sequel(NamedTuple):
    kind: Harm | Literal["harmless"]
    play: Played | None = None  # the opponent's, which did the harm


def sequel_of(before: State, real: Sequence[Card], better: Sequence[Card]) -> Sequel | None:
    """`real` and `better` each run from the marked move to the end of its deal.

    A harm is told only if, after the better card, no order of the opponent's cards could have done
    it. None means that the better card did better, but through no single play.
    """
    real_end = _replayed(before, real)
    if _margin(before, _replayed(before, better)) <= _margin(before, real_end):
        return Sequel("harmless")
    possible: list[Played] = []
    for order in permutations(better[1::2]):
        line = list(better)
        line[1::2] = order
        possible += plays_between(before, _replayed(before, line))[1::2]
    for harm, size in HARMS.items():
        worst = max(plays_between(before, real_end)[1::2], key=size)
        if size(worst) > max(map(size, possible)):
            return Sequel(harm, worst)
    return None


def plays_between(start: State, end: State) -> tuple[Played, ...]:
    return tuple(event for event in end.history[len(start.history) :] if isinstance(event, Played))


def _replayed(state: State, moves: Sequence[Card]) -> State:
    return reduce(engine.play, moves, state)


def _margin(before: State, end: State) -> float:
    """For the seat that was in turn. Calls are left out, as no choice changes them."""
    gains = [s.este + s.mesa + CARD * n for s, n in zip(end.scores, end.captured, strict=True)]
    return gains[0] - gains[1] if before.turn == 0 else gains[1] - gains[0]
