"""Cards as markup, and by name. Cached, since each play redraws most of them."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

from ronda.cards import Card
from ui.kit.nodes import Node, el
from ui.kit.words import Words

_OUTLINES = {
    "s": "M50 2C40 20 7 38 7 61c0 21 26 27 39 10-1 12-5 20-13 27h34c-8-7-12-15-13-27 13 17 39 11 "
    "39-10C93 38 60 20 50 2z",
    "h": "M50 96C40 77 4 58 4 31 4 3 41-2 50 25 59-2 96 3 96 31c0 27-36 46-46 65z",
    "d": "M50 1q17 28 39 49Q67 71 50 99 33 71 11 50 33 29 50 1z",
    "c": "M50 3a21 21 0 0 0-14 37 21 21 0 1 0 10 30c-1 13-5 21-13 28h34c-8-7-12-15-13-28a21 21 0 "
    "1 0 10-30A21 21 0 0 0 50 3z",
}
# Filled shapes, which a browser that darkens the page recolours as it does the rank's text.
_SUITS = {
    suit: el("svg", el("path", d=outline), viewBox="0 0 100 100", aria_hidden="true")
    for suit, outline in _OUTLINES.items()
}


@cache
def name(words: Words, card: Card) -> str:
    return words(f"card.{card.suit}", rank=card.rank)


def names(words: Words, cards: Iterable[Card]) -> str:
    return words("list.separator").join(name(words, card) for card in cards)


@lru_cache(maxsize=512)
def picture(card: Card, tag: str = "span.card", /, **attributes: Any) -> Node:
    return el(f"{tag}.suit-{card.suit}", el("b", str(card.rank)), _SUITS[card.suit], **attributes)


@lru_cache(maxsize=256)
def face(words: Words, card: Card, note: str = "", **attributes: Any) -> Node:
    """A card lying face up. `note` says in words what its marks show."""
    label = words("list.separator").join(filter(None, [name(words, card), note]))
    return picture(card, role="img", aria_label=label, data_card=card, **attributes)


def button(words: Words, card: Card, **attributes: Any) -> Node:
    label = name(words, card)
    return picture(card, "button.card", aria_label=label, data_card=card, **attributes)


@cache
def chip(words: Words, card: Card) -> Node:
    """A card inside a sentence."""
    return picture(card, "span.chip", role="img", aria_label=name(words, card))


@cache
def backs(words: Words, count: int) -> Node:
    label = words("count.held", count=count)
    return el("span.backs", *[el("span.back")] * count, role="img", aria_label=label)
