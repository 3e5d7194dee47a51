"""What happens in a round, as facts that every seat may know."""

from dataclasses import dataclass

from ronda.cards import Card, Cards
from ronda.rules import ESTE_POINTS, MESA_POINTS, Call


@dataclass(frozen=True)
class Dealt:
    """New hands. Everyone hears each seat's kind of call, and nobody its rank."""

    deal: int
    table: Cards
    calls: tuple[Call | None, ...]


@dataclass(frozen=True)
class Played:
    """`taken` holds the table cards that `card` captured; it is empty for a drop."""

    seat: int
    card: Card
    taken: Cards
    este: bool
    mesa: bool

    @property
    def captured(self) -> int:
        return len(self.taken) + 1 if self.taken else 0

    @property
    def bonuses(self) -> dict[str, int]:
        """The points that it earned at once, under "este" and "mesa"."""
        earned = {"este": ESTE_POINTS * self.este, "mesa": MESA_POINTS * self.mesa}
        return {name: points for name, points in earned.items() if points}


@dataclass(frozen=True)
class CallPaid:
    """The deal is over, so the rank is no secret any more."""

    seat: int
    call: Call
    rank: int
    points: int


@dataclass(frozen=True)
class Swept:
    seat: int
    cards: Cards


@dataclass(frozen=True)
class CardsPaid:
    seat: int
    captured: int
    points: int


@dataclass(frozen=True)
class RoundEnded:
    """`winner` is None for a draw. `on_cards` is for a win with the points level."""

    winner: int | None
    on_cards: bool = False


Event = Dealt | Played | CallPaid | Swept | CardsPaid | RoundEnded
Events = tuple[Event, ...]
