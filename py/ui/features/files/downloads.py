"""Which match the menu gives out, and under what name."""

import zlib

from ronda.cards import notation
from ui.kit.effects import Download
from ui.shell.match.keys import naming
from ui.shell.match.saved import SavedMatch
from ui.shell.tab import Tab


def on_offer(tab: Tab) -> SavedMatch | None:
    """The chosen one. A challenge that was played last stands for it, until a choice changes."""
    key = tab.session.last_key
    last = tab.session.match(key) if key else None
    return last if last and last.choices == naming(tab.settings) else tab.chosen_match


def as_download(match: SavedMatch) -> Download:
    """Its first deck tells it from an earlier match under the same key."""
    kind = [match.claim.kind, match.game.seats.level] if match.claim else match.choices.values()
    checksum = zlib.crc32(f"{match.key} {notation(match.game.match.rounds[0].deck)}".encode())
    return Download(f"ronda-{'-'.join(kind)}-{checksum:08x}.json", match.to_file())
