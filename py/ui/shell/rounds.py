"""A match's finished rounds as a row of tiles, each of which opens its review if it has one."""

from ui.kit.nodes import Child, Node, el
from ui.shell.match.saved import SavedMatch
from ui.shell.tab import Tab
from ui.shell.wishes import LookAt


def tiles(tab: Tab, held: SavedMatch, name: str) -> Node:
    """`name` is the row's id. It starts scrolled to the latest round."""
    game, words = held.game, tab.words
    row = []
    for number, (points, captured, winner) in enumerate(game.match.results, 1):
        opens = tab.way_to(LookAt(held.finished_round(number))) if game.classic else None
        is_mine = None if winner is None or not game.seats.is_solo else game.seats.is_person(winner)
        tile = el(
            "button.tile" if opens else "div.tile",
            el("span", words("round.number", number=number)),
            el("b", " ", *_score(points if game.classic else captured, winner), " "),
            None
            if is_mine is None
            else el("span.for-readers", words("result.won" if is_mine else "result.lost")),
            id=f"{name}-{number}",
            data_round=number if opens else None,
            data_mine={True: "won", False: "lost", None: None}[is_mine],
            on=opens,
        )
        row.append(tile)
    return el(
        "div.rounds", el("div", *row), id=name, tabindex=None if game.classic or not row else 0
    )


def _score(totals: tuple[int, ...], winner: int | None) -> list[Child]:
    """In the direction of the text, as the score boxes are. The winner's number stands out."""
    parts: list[Child] = []
    for seat, total in enumerate(totals):
        parts += [" : ", el("em", str(total)) if seat == winner else str(total)]
    return parts[1:]
