"""Opening a game's review, which shows every card."""

from ronda.link import Shared
from ui.shell.places import Review
from ui.shell.tab import Tab


def watch(tab: Tab, game: Shared, player: str, move: int | None = None) -> None:
    """`player` names whoever played it solo, and is empty for the reader."""
    tab.session.seen.note_watched(game.round)
    names = (player, tab.words("player.name", "computer")) if game.level else None
    tab.places.open(Review(game, None, move, names))
