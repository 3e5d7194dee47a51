"""A match's finished rounds as a row of tiles, each of which opens its review if it has one."""

from ui.kit.nodes import Child, Node, el
from ui.shell.match.saved import SavedMatch
from ui.shell.tab import Tab
from ui.shell.wishes import LookAt


def tiles(tab: Tab, match: SavedMatch, name: str) -> Node:
    """`name` is the row's id. It starts scrolled to the latest round."""
    game, words = match.game, tab.words
    row = []
    for number, (points, captured, winner) in enumerate(game.match.results, 1):
        opens = tab.way_to(LookAt(match.finished_round(number))) if game.classic else None
        fate = game.seats.fate(winner)
        heard = words("result.won" if fate == "won" else "result.lost")
        tile = el(
            "button.tile" if opens else "div.tile",
            el("span", words("round.number", number=number)),
            el("b", " ", *_score(points if game.classic else captured, winner), " "),
            el("span.for-readers", heard) if fate else None,
            id=f"{name}-{number}",
            data_round=number if opens else None,
            data_mine=fate,
            on=opens,
        )
        row.append(tile)
    return el(
        "div.rounds.scroller",
        el("div", *row),
        id=name,
        tabindex=None if game.classic or not row else 0,
    )


def _score(totals: tuple[int, ...], winner: int | None) -> list[Child]:
    """In the direction of the text, as the score boxes are. The winner's number stands out."""
    parts: list[Child] = []
    for seat, total in enumerate(totals):
        parts += [" : ", el("em", str(total)) if seat == winner else str(total)]
    return parts[1:]
