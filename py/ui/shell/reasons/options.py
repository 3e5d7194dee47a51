"""Each card's worth, as a mark that lies on it in the hand."""

from ronda.coach.advice import Advice, Option, in_halves
from ui.kit.nodes import Child, Node, el
from ui.kit.words import Words, number, with_halves
from ui.shell.faces import Faces
from ui.shell.scene import Hand


def options(faces: Faces, advice: Advice, hand: Hand, hidden: bool = False) -> Node:
    """Hidden marks are empty, so that no reader of the page comes upon the answer."""
    marks = (
        _mark(faces, advice, advice.option(card), hidden) if card else el("li", aria_hidden="true")
        for card in hand.places
    )
    return el("ol.on-hand", *marks, id="options", hidden=hidden)


def cost(points: float) -> Child:
    """A loss in whole and half points, with its minus sign."""
    return number(f"−{with_halves(points)}")


def in_words(words: Words, points: float) -> str:
    """Whole and half points, without the signs that a voice spells out badly."""
    return words("count.and_a_half" if points % 1 else "count.points", count=int(points))


def _mark(faces: Faces, advice: Advice, option: Option, hidden: bool) -> Node:
    words, card, loss = faces.words, option.card, in_halves(option.loss)
    worth = f"{round(-option.loss, 3) + 0:g}"
    if hidden:
        return el("li", data_option=card, data_worth=worth)
    shown: Child
    if card == advice.best:
        shown = heard = words("option.best")
    elif loss:
        shown = el("span", cost(loss), " ", el("small", words("option.points")))
        heard = words("option.worse", points=in_words(words, loss))
    else:
        shown = heard = words("option.as_good" if advice.is_right(card) else "option.close")
    return el(
        "li",
        el("span.for-readers", f"{faces.name(card)}: {heard}. "),
        el("b", shown, aria_hidden="true"),
        data_option=card,
        data_worth=worth,
        data_best=card == advice.best,
    )
