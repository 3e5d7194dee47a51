"""The Classic cards that this browser has played or watched, which it cannot play afresh."""

import zlib
from collections.abc import Callable, Iterable

from ronda.cards import notation
from ronda.record import Round
from ui.kit.storage import Store, StoredText

SEEN_KEY = "ronda.seen"
MOST_ROUNDS = 200
WATCHED = "watched"
_LINK = " #round="  # where an earlier release kept a result


class Seen:
    """A line for each round: its deck's checksum, and then its moves, an aid or "watched"."""

    def __init__(self, store: Store) -> None:
        self._text = StoredText(store, SEEN_KEY)

    def spoils(self, played: Round, aids: Iterable[str] = ()) -> bool:
        """Whether more of a round's cards has been seen here than its own moves and marks show."""
        deck = _checksum(played)
        shown = (_progress(played), *(deck + aid for aid in aids))
        same_cards = (line for line in self._text.lines() if line.startswith(deck))
        return any(not any(each.startswith(line) for each in shown) for line in same_cards)

    def note_watched(self, dealt: Round) -> None:
        self._add([_checksum(dealt) + WATCHED])

    def note_aided(self, dealt: Round, aids: Iterable[str]) -> None:
        self._add([_checksum(dealt) + aid for aid in aids])

    def note_played(self, rounds: Iterable[Round]) -> None:
        """One in which the player has not moved is left out."""
        moved_in = [played for played in rounds if len(played.moves) > played.leader]
        self._add([_progress(played) for played in moved_in[-MOST_ROUNDS:]])

    def old_results(self) -> list[str]:
        return [line.partition(" ")[2] for line in self._text.lines() if _LINK in line]

    def drop_old_results(self, is_dropped: Callable[[str], bool]) -> None:
        """Their cards stay seen."""

        def without_result(line: str) -> str:
            deck, _, link = line.partition(" ")
            return f"{deck} {WATCHED}" if _LINK in line and is_dropped(link) else line

        self._text.edit_lines(lambda lines: [*dict.fromkeys(map(without_result, lines))])

    def _add(self, news: list[str]) -> None:
        def added(lines: list[str]) -> list[str]:
            """Lines of less progress give way, and then the oldest. A result never does."""
            fresh = [line for line in news if line not in lines]
            old = [line for line in lines if not any(now.startswith(line) for now in fresh)]
            every = [*old, *fresh]
            return [line for line in every[:-MOST_ROUNDS] if _LINK in line] + every[-MOST_ROUNDS:]

        self._text.edit_lines(added)


def _checksum(played: Round) -> str:
    return f"{zlib.crc32(notation(played.deck).encode()):08x} "


def _progress(played: Round) -> str:
    return _checksum(played) + notation(played.moves)
