"""Each card's worth, as a mark that lies on it in the hand."""

from collections.abc import Mapping

from ronda.cards import Card, Cards
from ronda.coach.advice import Advice, in_halves
from ui.kit.frames import NOTHING
from ui.kit.nodes import Child, Node, el
from ui.kit.words import Words, number, with_halves
from ui.shell.faces import Faces
from ui.shell.scene import Hand


def options(faces: Faces, advice: Advice, hand: Hand, tags: Mapping[Card, str] = NOTHING) -> Node:
    """A tag is one more word about its card."""
    marks = (
        _mark(faces, advice, card, tags.get(card)) if card else el("li", aria_hidden="true")
        for card in hand.places
    )
    return el("ol.on-hand", *marks, id="options")


def hidden_options(advice: Advice, hand: Cards) -> Node:
    """They are empty, so that no reader of the page meets the answer."""
    marks = (el("li", data_option=card, data_worth=_worth(advice, card)) for card in hand)
    return el("ol", *marks, id="options", hidden=True)


def cost(points: float) -> Child:
    """A loss in whole and half points, with its minus sign."""
    return number(f"−{with_halves(points)}")


def in_words(words: Words, points: float) -> str:
    """Whole and half points, without the signs that a voice spells out badly."""
    return words("count.and_a_half" if points % 1 else "count.points", count=int(points))


def _mark(faces: Faces, advice: Advice, card: Card, tag: str | None) -> Node:
    words, loss = faces.words, in_halves(advice.option(card).loss)
    shown: Child
    if card == advice.best:
        shown = heard = words("option.best")
    elif loss:
        shown = el("span", cost(loss), " ", el("small", words("option.points")))
        heard = words("option.worse", points=in_words(words, loss))
    else:
        shown = heard = words("option.as_good" if advice.is_right(card) else "option.close")
    told = words.listed(filter(None, (tag, heard)))
    return el(
        "li",
        el("span.for-readers", f"{faces.name(card)}: {told}. "),
        el("b", tag, aria_hidden="true") if tag else None,
        el("b", shown, aria_hidden="true"),
        data_option=card,
        data_worth=_worth(advice, card),
        data_best=card == advice.best,
    )


def _worth(advice: Advice, card: Card) -> str:
    return f"{round(-advice.option(card).loss, 3) + 0:g}"
