"""Why one card beats another, as a fact that any language can word. See docs/coach.md."""

from typing import Literal, NamedTuple

from ronda.cards import Card
from ronda.events import Played

Kind = Literal[
    "same",  # the hand holds one rank
    "equal",  # the two cards are worth the same
    "takes",  # `card` makes `capture`, and `other` takes only `other_figure` cards
    "fewer",  # `figure` unseen cards can hit `card`, and `other_figure` can hit `other`
    "uncalled",  # they played `shown` and called nothing, so they cannot hit `card`
    "held",  # they must hold `shown`, which hits `other`
    "opens",  # after `other`, any card of the rank of `shown` makes `capture`
    "first",  # `figure` unseen cards can steal `shown` from `card`, and fewer can rob `other`
    "wait",  # only `figure` unseen cards can steal `shown`, and `other_figure` can add to it
    "builds",  # after `card`, `shown` makes `capture`, and otherwise takes `other_figure` cards
    "both",  # `card` then `other` take `figure` cards, and the other order `other_figure`
    "last_play",  # `other` can be the deal's last card, which nobody can hit
    "last_capture",  # after `card`, `shown` captures last and so wins `figure` cards left over
    "ending",  # `card` leads to `figure` of the remaining cards, and `other` to `other_figure`
    "estimate",  # the search says so, and no plain fact does
]


class Reason(NamedTuple):
    """A number of cards taken always includes the card that takes them."""

    kind: Kind
    card: Card  # the one to play
    other: Card
    figure: int = 0
    other_figure: int = 0
    shown: Card | None = None
    capture: Played | None = None
    ranks: tuple[int, ...] = ()  # the slots of the table that show it
