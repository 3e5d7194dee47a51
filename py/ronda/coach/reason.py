"""Why one card beats another, as a fact that any language can word. See docs/coach.md."""

from typing import Literal, NamedTuple

from ronda.cards import Card, Cards
from ronda.events import Played

Kind = Literal[
    # No more than the worths say.
    "same",  # the hand holds one rank
    "equal",  # every card is as good as the best
    "estimate",  # only the search says so; `figure` is 0 if the cards are close, else 1
    # Deals one to five.
    "takes",  # `card` makes `capture`, and `other` only `lesser`
    "fewer",  # `figure` unseen cards can hit `card`, and `other_figure` can hit `other`
    "last_play",  # `other` can be the deal's last card, which nobody can hit
    "uncalled",  # they played `figure` of the rank of `shown`, and their call allows no more
    "called",  # they still hold a call of `figure` cards, and too few like `card` are unseen
    "paired",  # they called `figure` of a rank and played `shown`, whose twin would hit `other`
    "opens",  # after `other`, any card of the rank of `shown` makes `capture`
    "builds",  # after `card`, `shown` makes `capture`, and otherwise only `lesser`
    "both",  # `card` then `shown` take `figure` cards; two turns from `other` take `other_figure`
    "first",  # `figure` unseen cards can steal `shown` from `card`, and fewer can rob `other`
    "wait",  # only `figure` unseen cards can steal `shown`, and `other_figure` can add to it
    # The sixth deal, with both sides at their best.
    "punished",  # `theirs` answers `other` with `capture`; after `card` it makes only `lesser`
    "forced",  # likewise, but later in the deal, and the capture takes `shown` once it is dropped
    "later",  # likewise, but later in the deal
    "scores",  # after `other`, `theirs` gets no more cards, but a Mesa if `figure`, else an Este
    "trap",  # after `card` they drop `theirs`, and `shown` makes `capture`; else only `lesser`
    "gains",  # after `card`, against the hand `theirs`, `shown` makes `capture`; else `lesser`
    "last_capture",  # after `card`, `shown` captures last; after `other`, `theirs` does
]

Topic = Literal[
    "match", "run", "este", "mesa", "calls", "count", "safe", "order", "open", "read", "last-deal"
]

TOPICS: dict[Kind, Topic] = {
    "same": "match",
    "equal": "order",
    "estimate": "order",
    "fewer": "safe",
    "last_play": "safe",
    "uncalled": "read",
    "called": "read",
    "paired": "read",
    "opens": "open",
    "builds": "order",
    "both": "order",
    "first": "order",
    "wait": "order",
    "punished": "last-deal",
    "forced": "last-deal",
    "later": "last-deal",
    "scores": "last-deal",
    "trap": "last-deal",
    "gains": "last-deal",
    "last_capture": "count",
}


class Reason(NamedTuple):
    """A number of cards taken always includes the card that takes them."""

    kind: Kind
    card: Card  # the one to play
    other: Card
    figure: int = 0
    other_figure: int = 0
    shown: Card | None = None
    capture: Played | None = None
    lesser: Played | None = None  # the play that `capture` is set against, which may be a drop
    theirs: Cards = ()  # cards that the opponent is known to hold
    ranks: tuple[int, ...] = ()  # the slots of the table that show it
    third: "Reason | None" = None  # against the hand's third card, if this fact leaves it in doubt


# A reason, after what it is roughly worth in points.
Fact = tuple[float, Reason]


def topic_of(reason: Reason) -> Topic:
    """The lesson that teaches this reason."""
    if reason.kind != "takes":
        return TOPICS[reason.kind]
    capture, lesser = reason.capture, reason.lesser
    assert capture
    assert lesser
    if capture.mesa and not lesser.mesa:
        return "mesa"
    if capture.este:
        return "este"
    return "run" if len(capture.taken) > 1 else "match"


def ranks_of(cards: Cards) -> tuple[int, ...]:
    return tuple(card.rank for card in cards)
