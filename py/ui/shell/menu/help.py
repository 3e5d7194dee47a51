"""Classic's help in pictures, drawn only while it is open."""

from ronda.cards import RANKS, Card
from ui.kit.nodes import Node, el
from ui.kit.words import number
from ui.shell.faces import SPANISH, Faces
from ui.shell.language import POINTS, TERMS
from ui.shell.terms.buttons import explained
from ui.shell.terms.meanings import EXAMPLES, picture

FIGURES = (Card(10, "h"), Card(11, "s"), Card(12, "d"))


def pictures(faces: Faces) -> list[Node]:
    words = faces.words
    figures = el("ul.court", *(_figure(faces, card) for card in FIGURES))
    return [
        explained(el("ul.terms", *(_term(faces, term) for term in TERMS)), "help"),
        el("p", words("menu.help_calls")),
        el("p", words("menu.help_end")),
        el("h3", words("menu.help_deck")),
        el("ul.deck", *(_suit(faces, suit) for suit in "dhsc")),
        *([figures] if faces.deck == SPANISH else []),
    ]


def _term(faces: Faces, term: str) -> Node:
    points = POINTS.get(f"{term}_points")
    worth = el("em", number(f"+{points}")) if points else None
    name = el("b", el("span", faces.words(f"word.{term}").capitalize(), data_word=term), " ", worth)
    return el("li", name, picture(faces, EXAMPLES[term], term == "este"))


def _suit(faces: Faces, suit: str) -> Node:
    cards = [Card(rank, suit) for rank in RANKS]
    fan = el("div.fan", *map(faces.picture, cards), role="img", aria_label=faces.names(cards))
    return el("li", el("p", faces.words(f"menu.{faces.deck}_{suit}")), fan)


def _figure(faces: Faces, card: Card) -> Node:
    name = el("p", faces.words("card.rank", count=card.rank))
    return el("li", faces.picture(card, aria_hidden="true"), name)
