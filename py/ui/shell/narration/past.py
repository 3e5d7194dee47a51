"""What a round's public events tell about the moment on show."""

from typing import TypeVar

from ronda.events import Events, Swept
from ronda.view import View

T = TypeVar("T")


def latest(history: Events, kind: type[T]) -> T | None:
    return next((event for event in reversed(history) if isinstance(event, kind)), None)


def captures(view: View) -> list[int]:
    """The cards that each seat has taken by its own plays, without what it has swept."""
    taken = list(view.captured)
    if swept := latest(view.history, Swept):
        taken[swept.seat] -= len(swept.cards)
    return taken
