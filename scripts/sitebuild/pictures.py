"""Draws cards of the Spanish deck as pictures that stand alone, for the menu and the manual."""

import re
from xml.etree import ElementTree

from sitebuild.colours import colours
from sitebuild.tools import ROOT

SPRITE = ROOT / "py/ui/shell/deck.svg"
CARD_WIDTH, CARD_HEIGHT = 61, 95
# Each card of Classic's fan, with its angle in degrees.
FAN = {"11s": -16, "12h": 0, "1d": 16}


def menu_picture() -> bytes:
    """Classic's fan, 157 by 111, and to its right the ace that stands for the Spanish deck.

    They are one file since they share the ace. The styles show one part or the other.
    """
    paper = f'fill="{colours()["paper"]}" stroke="#0006" stroke-width=".6"'
    fan = "".join(
        f'<g transform="rotate({angle} 30.5 170)">{card(name, paper)}</g>'
        for name, angle in FAN.items()
    )
    ace = f'<g transform="translate(128.7 -3) scale(1.168)">{card("1d", paper)}</g>'
    picture = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-48 -3 248 111">'
        f"<defs>{definitions_for(fan)}</defs>{fan}{ace}</svg>"
    )
    return re.sub(r"\s+(?=<|/>)", "", picture).encode()


def card(name: str, paper: str) -> str:
    """At the origin. `paper` has the attributes of the rectangle under the drawing."""
    size = f'width="{CARD_WIDTH}" height="{CARD_HEIGHT}"'
    return f'<rect {size} rx="5" {paper}/><use href="#card-{name}" {size}/>'


def definitions_for(body: str) -> str:
    """The parts of the sprite that a picture uses. An image cannot refer to another file."""
    sprite = ElementTree.fromstring(SPRITE.read_text("utf-8").replace(" xmlns=", " data-xmlns="))
    by_id = {part.get("id"): part for part in sprite.iter()}
    used: dict[str, str] = {}
    waiting = list(ElementTree.fromstring(f"<g>{body}</g>").iter("use"))
    for use in waiting:
        name = use.attrib["href"].removeprefix("#")
        if name not in used:
            used[name] = ElementTree.tostring(by_id[name], "unicode").strip()
            waiting += by_id[name].iter("use")
    return "\n".join(used.values())
