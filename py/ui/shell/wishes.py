"""How one feature leads to another without knowing it. `tab.way_to(wish)` gives the action."""

from collections.abc import Sequence
from typing import NamedTuple

from ronda.cards import Card
from ui.kit.nodes import Child
from ui.shell.match.saved import FinishedRound


class LookAt(NamedTuple):
    """Go through a round. With a move, start there, and say `remark` about it."""

    played: FinishedRound
    move: int | None = None  # counted from 1
    remark: Sequence[Child] = ()
    tags: Sequence[tuple[Card, str]] = ()  # a word to pin on each of these cards of the hand


class PassOn(NamedTuple):
    """Send a round to a friend."""

    played: FinishedRound


class Learn(NamedTuple):
    """Practise one of the coach's topics."""

    topic: str


Wish = LookAt | PassOn | Learn
