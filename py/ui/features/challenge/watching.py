"""Opening a game's review, which shows its cards."""

from collections.abc import Sequence

from ronda.cards import Card
from ronda.link import Shared
from ronda.players import HARD
from ui.features.challenge.memory import Memory
from ui.kit.actions import Action, do
from ui.kit.nodes import Child
from ui.shell.match.saved import FinishedRound
from ui.shell.seats import Seats
from ui.shell.tab import Tab
from ui.shell.wishes import LookAt


def watching(
    tab: Tab,
    memory: Memory,
    game: Shared,
    player: str,
    move: int | None = None,
    remark: Sequence[Child] = (),
    tags: Sequence[tuple[Card, str]] = (),
) -> Action | None:
    """`player` names whoever played it solo, and is empty for the reader."""
    seats = Seats("solo", game.level, (player,)) if game.level else Seats("local", HARD)
    way = tab.way_to(LookAt(FinishedRound(game.round, seats, game.aids), move, remark, tags))
    return do(_watch, memory, game, way) if way else None


def _watch(tab: Tab, memory: Memory, game: Shared, way: Action) -> None:
    memory.seen.note_watched(game.round)
    way.run(tab)
