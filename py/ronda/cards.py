"""The 40 cards and their notation: rank, then suit letter, as in `7s` or `12h`."""

from collections.abc import Iterable
from dataclasses import dataclass

from ronda.errors import quoted

RANKS = (1, 2, 3, 4, 5, 6, 7, 10, 11, 12)
SUITS = ("s", "h", "d", "c")


@dataclass(frozen=True, order=True, repr=False)
class Card:
    rank: int
    suit: str

    def __post_init__(self) -> None:
        if type(self.rank) is not int or self.rank not in RANKS or self.suit not in SUITS:
            raise ValueError(f"no card has rank {quoted(self.rank)} and suit {quoted(self.suit)}")

    @property
    def id(self) -> str:
        return f"{self.rank}{self.suit}"

    def __str__(self) -> str:
        return self.id

    def __repr__(self) -> str:
        return f"Card({self.rank}, {self.suit!r})"


Cards = tuple[Card, ...]

DECK: Cards = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)
_BY_ID = {card.id: card for card in DECK}


def as_card(value: object) -> Card:
    """Take a card or its notation, in either case."""
    if isinstance(value, Card):
        return value
    if isinstance(value, str) and (card := _BY_ID.get(value.strip().lower())):
        return card
    raise ValueError(f"{quoted(value)} is not a card; write rank and suit, such as 7s or 12h")


def notation(cards: Iterable[Card]) -> str:
    return " ".join(card.id for card in cards)
