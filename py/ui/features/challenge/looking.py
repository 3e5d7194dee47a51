"""The ways to see a game's cards. Each notes that they have been seen."""

from collections.abc import Sequence

from ronda.cards import Card
from ronda.link import Shared
from ronda.players import HARD
from ronda.record import Round
from ui.features.challenge import scores
from ui.features.challenge.board import Board, Row
from ui.features.challenge.memory import Memory
from ui.kit.actions import Action, do
from ui.kit.nodes import Child
from ui.kit.words import Words
from ui.shell.match.saved import FinishedRound
from ui.shell.seats import Seats
from ui.shell.tab import Tab
from ui.shell.wishes import LookAt


def round_of(words: Words, board: Board, row: Row) -> FinishedRound:
    """With its player's name in the person's seat, unless that is the reader."""
    name = "" if row.is_own else scores.player(words, board, row)
    seats = Seats("solo", row.game.level or HARD, (name,))
    return FinishedRound(row.game.round, seats, row.game.aids)


def round_for_two(game: Shared) -> FinishedRound:
    return FinishedRound(game.round, Seats("local", HARD), game.aids)


def review(
    tab: Tab,
    memory: Memory,
    played: FinishedRound,
    move: int | None = None,
    remark: Sequence[Child] = (),
    tags: Sequence[tuple[Card, str]] = (),
) -> Action | None:
    way = tab.way_to(LookAt(played, move, remark, tags))
    return do(look, memory, played.round, way) if way else None


def look(tab: Tab, memory: Memory, dealt: Round, way: Action) -> None:
    # Another tab may have begun these cards meanwhile.
    if not tab.session.in_play(dealt):
        if not tab.session.finished_rounds(dealt):
            memory.seen.note_watched(dealt)
        way.run(tab)
