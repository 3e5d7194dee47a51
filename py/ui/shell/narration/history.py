"""What a round's public events tell about the moment on show."""

from typing import NamedTuple, TypeVar

from ronda.events import CallPaid, Dealt, Events, Played
from ronda.rules import HAND_SIZE
from ronda.view import View

T = TypeVar("T")


class Showdown(NamedTuple):
    """How the calls of one deal were paid."""

    paid: tuple[CallPaid, ...]  # two for equal Rondas
    beaten: CallPaid | None  # with no points


def latest(history: Events, kind: type[T]) -> T | None:
    return next((event for event in reversed(history) if isinstance(event, kind)), None)


def last_plays(view: View) -> dict[int, Played]:
    """Each seat's latest play, the newest first."""
    found: dict[int, Played] = {}
    for event in reversed(view.history):
        if isinstance(event, Played):
            if event.seat in found:
                break
            found[event.seat] = event
    return found


def is_fresh_deal(view: View) -> bool:
    """A deal is fresh until every seat has played, so the computer's quick lead hides nothing."""
    return view.turn is not None and max(view.hand_sizes) == HAND_SIZE


def showdown(history: Events) -> Showdown | None:
    """How the calls of the last finished deal were paid, if it had any."""
    paid: list[CallPaid] = []
    ranks: dict[int, list[int]] = {}
    ends = [place for place, event in enumerate(history) if not isinstance(event, Played)]
    for event in reversed(history[: ends[-1]]):
        if isinstance(event, CallPaid):
            paid.insert(0, event)
        elif isinstance(event, Played):
            ranks.setdefault(event.seat, []).append(event.card.rank)
        elif isinstance(event, Dealt):
            winners = [each.seat for each in paid]
            beaten = (
                CallPaid(seat, call, max(ranks[seat], key=ranks[seat].count), 0)
                for seat, call in enumerate(event.calls)
                if call and seat not in winners
            )
            return Showdown(tuple(paid), next(beaten, None)) if paid else None
    return None
