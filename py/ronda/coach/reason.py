"""Why one card beats another, as a fact that any language can word. See docs/coach.md."""

from typing import Literal, NamedTuple

from ronda.cards import Card, Cards
from ronda.events import Played

Kind = Literal[
    # No more than the worths say.
    "same",  # the hand holds one rank
    "equal",  # every card is as good as the best
    "estimate",  # only the search says so; `figure` is 0 if close, 1 if not, 2 in the sixth deal
    # Deals one to five.
    "takes",  # `card` makes `capture`, and `other` only `lesser`
    "fewer",  # `figure` unseen cards can hit `card`, and `other_figure` can hit `other`
    "cheaper",  # an Este on `card` makes only `lesser`, and one on `other` makes `capture`
    "last_play",  # if their last card is like `other`, they drop it and `other` makes `capture`
    "uncalled",  # they played `figure` of the rank of `shown`, and their call allows no more
    "called",  # they still hold a call of `figure` cards, and too few like `card` are unseen
    "paired",  # they called `figure` of a rank and played `shown`, whose twin would hit `other`
    "opens",  # after `other`, a card like `shown` makes `capture`; else none takes over `figure`
    "clears",  # likewise, but `capture` is a Mesa, and `card` leaves none
    "builds",  # after `card`, `shown` takes `figure` cards if they take none
    "both",  # `card` then `shown` take `figure` cards; two turns from `other` take `other_figure`
    "first",  # `figure` unseen cards can steal `shown` from `card`, and `other_figure` rob `other`
    "wait",  # nobody can steal what `other` takes, and a card like `shown` would add to it
    # The sixth deal. What follows `card` holds in whatever order they play, after any `given`.
    "punished",  # `theirs` answers `other` with `capture`; after `card` it makes `lesser` at most
    "later",  # likewise, but later in the deal
    "choice",  # after `other`, `theirs` makes `capture` and they capture last; else never both
    "trap",  # after `card` they drop `theirs`, and `shown` makes `capture`
    "gains",  # after `card`, `shown` makes `capture`
    "last_capture",  # after `card` the player captures last; after `other`, `theirs` can
]

FlawKind = Literal[
    "open",  # it lets their next card make `capture`
    # Deals one to five.
    "less",  # it makes only `capture`, which may be a drop
    "hit",  # `figure` unseen cards can hit it
    "twin",  # they made a call and played its rank, so may hold another
    "slow",  # with the next card it takes only `figure` cards from this table
    "exposes",  # it leaves another capture where it can be stolen
    "early",  # nobody can steal its capture, which may grow
    "worse",  # only the search says so
    # The sixth deal, with both sides at their best.
    "feeds",  # a later card of theirs makes `capture`
    "last",  # they capture last
    "costs",  # it loses `figure` points, or with 0 the tie-break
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
    "cheaper": "open",
    "opens": "open",
    "clears": "open",
    "builds": "order",
    "both": "order",
    "first": "order",
    "wait": "order",
    "punished": "last-deal",
    "later": "last-deal",
    "choice": "last-deal",
    "trap": "last-deal",
    "gains": "last-deal",
    "last_capture": "count",
}


class Flaw(NamedTuple):
    """What is wrong with one card. It never tells which card is right."""

    kind: FlawKind
    play: Played
    at_risk: Cards = ()  # on the table that it leaves
    capture: Played | None = None
    figure: int = 0
    reply: Played | None = None  # their best answer, in the sixth deal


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
    given: Cards = ()  # their next plays, if the fact depends on them
    flaw: Flaw | None = None  # of `other`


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
