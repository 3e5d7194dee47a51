"""Each card's worth, as a mark that lies on it in the hand."""

from ronda.coach.advice import Advice, Option, in_halves
from ui.kit.nodes import Child, Node, el
from ui.kit.words import number, with_halves
from ui.shell.faces import Faces
from ui.shell.scene import Hand


def options(faces: Faces, advice: Advice, hand: Hand, hidden: bool = False) -> Node:
    marks = (
        _mark(faces, advice, advice.option(card)) if card else el("li", aria_hidden="true")
        for card in hand.places
    )
    return el("ol.on-hand", *marks, id="options", hidden=hidden)


def cost(points: float) -> Child:
    """A loss in whole and half points, with its minus sign."""
    return number(f"−{with_halves(points)}")


def _mark(faces: Faces, advice: Advice, option: Option) -> Node:
    words, card = faces.words, option.card
    loss, is_best = in_halves(option.loss), card == advice.best
    shown: Child
    if is_best:
        shown = words("option.best")
    elif loss:
        shown = el("span", cost(loss), " ", el("small", words("option.points")))
    else:
        shown = words("option.as_good" if advice.is_right(card) else "option.close")
    return el(
        "li",
        el("span.for-readers", faces.name(card), ": "),
        el("b", shown, " "),
        data_option=card,
        data_worth=f"{round(-option.loss, 3) + 0:g}",
        data_best=is_best,
    )
