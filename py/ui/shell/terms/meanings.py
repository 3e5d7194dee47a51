"""What each word means: one sentence, and a picture in cards that the rules themselves mark."""

from ronda.cards import Card, as_card
from ronda.rules import CLASSIC
from ui.kit.actions import do
from ui.kit.frames import Frame
from ui.kit.nodes import Node, el
from ui.shell.dialogs import close, panel
from ui.shell.faces import Faces
from ui.shell.tab import Tab

# A card and the table that it is played on, or a hand.
EXAMPLES = {
    "run": "6h > 1c 6s 7d 10c 12h",
    "este": "4d > 2c 4s 11h",
    "mesa": "2s > 2h 3c",
    "ronda": "5d 5s 11h",
    "tringla": "3d 3h 3c",
}


def view(tab: Tab, term: str) -> Frame:
    words = tab.words
    title = words(f"word.{term}").capitalize()
    sentence = el("p", words(f"terms.{term}"), id="term-text")
    frame = panel(tab, "term", title, picture(tab.faces, EXAMPLES[term], term == "este"), sentence)
    # A tap anywhere does what its cross does.
    attributes = frame.node.attributes | {"aria-describedby": "term-text", "data-on": ""}
    return frame._replace(node=frame.node._replace(attributes=attributes, on=do(close)))


def picture(faces: Faces, example: str, just_dropped: bool = False, small: bool = False) -> Node:
    """Draws an example, with rings on what its card takes or what its hand calls."""
    played, _, others = example.rpartition(">")
    cards = tuple(map(as_card, others.split()))
    ranks = [card.rank for card in cards]
    ringed: tuple[Card, ...] = tuple(card for card in cards if ranks.count(card.rank) > 1)
    lead = []
    if played:
        card = as_card(played.strip())
        ringed = CLASSIC.capture(cards, card)
        lead = [faces.picture(card, small), el("span.arrow")]
    lying = (
        faces.picture(
            each, small, data_run=each in ringed, data_new=just_dropped and each in ringed
        )
        for each in cards
    )
    return el("span.example", *lead, *lying, aria_hidden="true")
