"""Draw the positions that the manual shows, with the game's own Spanish cards."""

from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree
from xml.sax.saxutils import escape

ROOT = Path(__file__).parents[1]
SPRITE = ROOT / "py/ui/shell/deck.svg"
CARD_WIDTH, CARD_HEIGHT = 61, 95
CARD_GAP, GROUP_GAP, MARGIN, LABEL_HEIGHT, LETTER_WIDTH = 6, 34, 20, 24, 7.5
FELT, PAPER, GOLD = "#0b3a1f", "#fffdf6", "#f0cb68"


class Group(NamedTuple):
    label: str
    cards: str  # such as "7s 12d* back": a star rings the card in gold


# Each picture is rows of groups, and is written to docs/ under its name.
PICTURES: dict[str, list[list[Group]]] = {
    "computer.svg": [
        [
            Group("The table when the deal began", "1h 2d 3s 12c"),
            Group("You played", "3c"),
            Group("It played", "1d"),
            Group("You dropped", "7h"),
        ],
        [
            Group("The table now", "12c 7h"),
            Group("The expert's hand", "2c* 5d"),
            Group("Your last card", "back"),
        ],
        [Group("The seven cards that the expert has not seen", "2s 2h 5h 7c 10h 10d 10c")],
    ],
    "coach.svg": [
        [Group("The table", "2d 3d 10s 11h")],
        [Group("Your hand", "2h 3s* 5c"), Group("Theirs, hidden from you", "10c 6d 4h")],
    ],
}


def draw(rows: list[list[Group]]) -> str:
    parts: list[str] = []
    width, y = 0.0, MARGIN
    for row in rows:
        x: float = MARGIN
        for label, cards in row:
            parts.append(f'<text x="{x:g}" y="{y + 14}" fill="{PAPER}">{escape(label)}</text>')
            label_end = x + LETTER_WIDTH * len(label)
            for card in cards.split():
                parts.append(draw_card(card, x, y + LABEL_HEIGHT))
                x += CARD_WIDTH + CARD_GAP
            x = max(x - CARD_GAP, label_end) + GROUP_GAP
        width = max(width, x - GROUP_GAP + MARGIN)
        y += LABEL_HEIGHT + CARD_HEIGHT + MARGIN
    body = "\n".join(parts)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}" height="{y}" '
        f'viewBox="0 0 {width:g} {y}" font-family="sans-serif" font-size="14">\n'
        f"<defs>{definitions_for(body)}</defs>\n"
        f'<rect width="100%" height="100%" rx="12" fill="{FELT}"/>\n{body}\n</svg>\n'
    )


def draw_card(card: str, x: float, y: float) -> str:
    box = f'x="{x:g}" y="{y:g}" width="{CARD_WIDTH}" height="{CARD_HEIGHT}"'
    ring = f' stroke="{GOLD}" stroke-width="9" paint-order="stroke"' if card.endswith("*") else ""
    return f'<rect {box} rx="4" fill="{PAPER}"{ring}/><use href="#card-{card.rstrip("*")}" {box}/>'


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


if __name__ == "__main__":
    for name, rows in PICTURES.items():
        (ROOT / "docs" / name).write_text(draw(rows), "utf-8")
        print(f"Wrote docs/{name}")
