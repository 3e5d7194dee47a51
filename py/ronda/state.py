"""The whole truth about a round, hidden cards included. Players get a `View` instead."""

from typing import NamedTuple

from ronda.cards import Card, Cards
from ronda.events import Events
from ronda.rules import Call, Rules


class Score(NamedTuple):
    """One seat's points in this round, by where they came from."""

    calls: int = 0
    este: int = 0
    mesa: int = 0
    cards: int = 0


class Called(NamedTuple):
    call: Call
    rank: int


class State(NamedTuple):
    rules: Rules
    leader: int
    turn: int | None
    stock: Cards
    table: Cards
    hands: tuple[Cards, ...]
    captured: tuple[int, ...]
    scores: tuple[Score, ...]
    deal: int = 0
    calls: tuple[Called | None, ...] = ()
    dropped: Card | None = None  # by the play just before, in this deal
    last_capturer: int | None = None
    winner: int | None = None
    history: Events = ()
