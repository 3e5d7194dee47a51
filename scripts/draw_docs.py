"""Draw the positions that the manual shows, with the game's own Spanish cards."""

from typing import NamedTuple
from xml.sax.saxutils import escape

from sitebuild.colours import colours
from sitebuild.pictures import CARD_HEIGHT, CARD_WIDTH, card, definitions_for
from sitebuild.tools import ROOT

CARD_GAP, GROUP_GAP, MARGIN, LABEL_HEIGHT, LETTER_WIDTH = 6, 34, 20, 24, 7.5
FELT, PAPER, GOLD = (colours()[name] for name in ("felt", "paper", "gold"))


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
            for name in cards.split():
                parts.append(draw_card(name, x, y + LABEL_HEIGHT))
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


def draw_card(name: str, x: float, y: float) -> str:
    ring = f' stroke="{GOLD}" stroke-width="9" paint-order="stroke"' if name.endswith("*") else ""
    if name == "back":
        drawn = f'<rect width="{CARD_WIDTH}" height="{CARD_HEIGHT}" rx="5" fill="{GOLD}"/>'
    else:
        drawn = card(name.rstrip("*"), f'fill="{PAPER}"{ring}')
    return f'<g transform="translate({x:g} {y:g})">{drawn}</g>'


if __name__ == "__main__":
    for name, rows in PICTURES.items():
        (ROOT / "docs" / name).write_text(draw(rows), "utf-8")
        print(f"Wrote docs/{name}")
