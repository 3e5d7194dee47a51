"""A board on the felt: the hand that everybody was dealt, and a row for each result."""

from ronda.coach.rivals import PERSON
from ronda.rules import HAND_SIZE
from ui.features.challenge import looking, scores
from ui.features.challenge.board import Board, Row
from ui.features.challenge.memory import Memory
from ui.features.challenge.pair import Comparing, Pair
from ui.kit.actions import Action, do
from ui.kit.nodes import Node, el
from ui.shell.dialogs import go
from ui.shell.faces import BACK
from ui.shell.tab import Tab


def draw(tab: Tab, memory: Memory, board: Board, is_open: bool, *under: Node | None) -> Node:
    """Its cards show, and its rows lead on, only if it `is_open` to the reader."""
    faces, dealt = tab.faces, board.dealt.dealt(1, PERSON)
    # Not `faces.face`, whose `data-card` on the felt marks a card that can be taken.
    shown = (faces.picture(card, role="img", aria_label=faces.name(card)) for card in dealt)
    hand = [*shown] if is_open else [BACK] * HAND_SIZE
    rows = (
        el("li", _row(tab, board, row, _way_from(tab, memory, board, row) if is_open else None))
        for row in board.rows
    )
    key = "challenge.legend" if board.level else "challenge.for_two_text"
    return el(
        "div",
        el("div.dealt", *hand),
        el("p.small", tab.words(key)) if board.rows or not board.level else None,
        el("ol", *rows) if board.rows else None,
        *under,
        id="ranking",
        tabindex=None if any(under) else 0,  # so that keys can scroll it
    )


def _row(tab: Tab, board: Board, row: Row, way: Action | None) -> Node:
    words, (own, other, _) = tab.words, row.outcome
    place = words("challenge.place", number=row.place)
    name = el("b", el("bdi", scores.player(words, board, row)))
    return el(
        "button" if way else "div",
        el("span.place", str(row.place), role="img", aria_label=place),
        " ",
        el("span.who", name, " ", scores.aid_mark(words, row.game)),
        " ",
        # In the direction of the text, as the score boxes are.
        el("span.small", f"{own} : {other}"),
        " ",
        el("strong", scores.margin(row)),
        id=f"result-{board.rows.index(row) + 1}" if way else None,
        data_result=row.place,
        data_name=row.game.name,
        data_won=row.place == 1,
        data_own=row.is_own,
        data_aided=bool(row.game.aids),
        on=way,
    )


def _way_from(tab: Tab, memory: Memory, board: Board, row: Row) -> Action | None:
    if board.own and row != board.own:
        return do(go, Comparing(memory, Pair.of(board, board.own, row), row))
    return looking.review(tab, memory, looking.round_of(tab.words, board, row))
