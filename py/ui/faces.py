"""Cards as markup, and by name. Cached, since each play redraws most of them."""

from collections.abc import Iterable
from functools import cache

from ronda.cards import Card
from ui.nodes import Node, el
from ui.words import Words


@cache
def name(words: Words, card: Card) -> str:
    return words(f"card.{card.suit}", rank=card.rank)


def names(words: Words, cards: Iterable[Card]) -> str:
    return words("list.separator").join(name(words, card) for card in cards)


def picture(card: Card, tag: str = "span.card", /, **attributes: object) -> Node:
    return el(f"{tag}.suit-{card.suit}", el("b", str(card.rank)), el("i"), **attributes)


@cache
def face(words: Words, card: Card, note: str = "", **attributes: object) -> Node:
    """A card lying face up. `note` says in words what its marks show."""
    label = words("list.separator").join(filter(None, [name(words, card), note]))
    return picture(card, role="img", aria_label=label, data_card=card, **attributes)


def button(words: Words, card: Card, **attributes: object) -> Node:
    label = name(words, card)
    return picture(card, "button.card", aria_label=label, data_card=card, **attributes)


@cache
def chip(words: Words, card: Card) -> Node:
    """A card inside a sentence."""
    return picture(card, "span.chip", role="img", aria_label=name(words, card))


@cache
def backs(count: int, **attributes: object) -> Node:
    return el("span.backs", *[el("span.back")] * count, **attributes)
