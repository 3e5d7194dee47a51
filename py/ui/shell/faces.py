"""Cards as markup, and by name. Cached, since each play redraws most of them."""

import pkgutil
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any, NamedTuple

from ronda.cards import Card
from ui.kit.nodes import Node, el
from ui.kit.words import Words

SPANISH, FRENCH = "spanish", "french"
BACK = el("span.back")

_OUTLINES = {
    "s": "M50 2C40 20 7 38 7 61c0 21 26 27 39 10-1 12-5 20-13 27h34c-8-7-12-15-13-27 13 17 39 11 "
    "39-10C93 38 60 20 50 2z",
    "h": "M50 96C40 77 4 58 4 31 4 3 41-2 50 25 59-2 96 3 96 31c0 27-36 46-46 65z",
    "d": "M50 1q17 28 39 49Q67 71 50 99 33 71 11 50 33 29 50 1z",
    "c": "M50 3a21 21 0 0 0-14 37 21 21 0 1 0 10 30c-1 13-5 21-13 28h34c-8-7-12-15-13-28a21 21 0 "
    "1 0 10-30A21 21 0 0 0 50 3z",
}


class Faces(NamedTuple):
    """One deck, in one language."""

    words: Words
    deck: str

    def name(self, card: Card) -> str:
        return _name(self, card)

    def names(self, cards: Iterable[Card]) -> str:
        return self.words.listed(map(self.name, cards))

    def ranks(self, cards: Iterable[Card]) -> str:
        """For the ear, since suits never matter."""
        return self.words.listed(str(card.rank) for card in cards)

    def picture(self, card: Card, small: bool = False, **attributes: Any) -> Node:
        """A card with no name. A small one, under about 40 px wide, has a rank and one sign."""
        return picture(self.deck, card, small, **attributes)

    def face(self, card: Card, small: bool = False, **attributes: Any) -> Node:
        """A card lying face up."""
        label = self.name(card)
        return self.picture(card, small, role="img", aria_label=label, data_card=card, **attributes)

    def button(self, card: Card, **attributes: Any) -> Node:
        named = {"aria_label": self.name(card), "data_card": card}
        return _drawn(self.deck, card, "button.card", False, **named, **attributes)

    def chip(self, card: Card) -> Node:
        """A card inside a sentence."""
        return _drawn(self.deck, card, "span.chip", True, role="img", aria_label=self.name(card))

    def backs(self, count: int) -> Node:
        """A hand, face down."""
        label = self.words("count.held", count=count)
        return el("span.backs", *[BACK] * count, role="img", aria_label=label, data_held=count)


def picture(deck: str, card: Card, small: bool = False, **attributes: Any) -> Node:
    """A card that needs no language, since it has no name."""
    return _drawn(deck, card, "span.card", small, **attributes)


def sprite() -> str:
    """The Spanish deck's drawings, which the page holds once."""
    return (pkgutil.get_data("ui.shell", "deck.svg") or b"").decode()


@cache
def _name(faces: Faces, card: Card) -> str:
    words = faces.words
    rank = words("card.rank", count=card.rank) if faces.deck == SPANISH else card.rank
    return words(f"card.{faces.deck}_{card.suit}", rank=rank)


@lru_cache(maxsize=512)
def _drawn(deck: str, card: Card, tag: str, small: bool, /, **attributes: Any) -> Node:
    """The paper is CSS and the ink is not, so a browser that darkens the page recolours both."""
    rank = el("b", str(card.rank))
    if deck == FRENCH:
        path = el("path", d=_OUTLINES[card.suit])
        sign = el("svg", path, viewBox="0 0 100 100", aria_hidden="true")
        return el(f"{tag}.suit-{card.suit}", rank, sign, **attributes)
    if small:
        return el(f"{tag}.signed", rank, _symbol(f"sign-{card.suit}"), **attributes)
    return el(f"{tag}.printed", _symbol(f"card-{card}"), **attributes)


def _symbol(name: str) -> Node:
    return el("svg", el("use", href=f"#{name}"), aria_hidden="true")
