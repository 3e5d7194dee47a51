"""Opening a game's review, which shows every card."""

from ronda.link import Shared
from ui.shell.places import Review
from ui.shell.tab import Tab


def is_in_play(tab: Tab, game: Shared) -> bool:
    """Watching it then would show the computer's hand."""
    held = tab.session.held
    return bool(held and not held.game.over and held.game.match.round.same_cards(game.round))


def watch(tab: Tab, game: Shared, player: str, move: int | None = None) -> None:
    """`player` names whoever played it solo, and is empty for the reader."""
    tab.session.seen.note_watched(game.round)
    names = (player, tab.words("player.name", "computer")) if game.level else None
    tab.places.open(Review(game, None, move, names))
